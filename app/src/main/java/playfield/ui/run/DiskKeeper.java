package playfield.ui.run;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import playfield.documents.FileNames;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Choice;
import playfield.workspace.launch.Launch;

/** What a program writes to its disk stays in memory. This saves it when asked, and asks before it would be lost. */
final class DiskKeeper {
    private final Workbench bench;
    private final Runner runner;
    private Optional<Path> file = Optional.empty();
    private byte[] saved = {};

    DiskKeeper(Workbench bench, Runner runner) {
        this.bench = bench;
        this.runner = runner;
        bench.commands()
                .add("Save Disk…", this::saveIfChanged)
                .menu(MenuName.MACHINE, 50)
                .enabledWhen(runner.hasAtari());
        bench.addCloseGuard(this::beforeLosing);
    }

    /** Notes that a new machine has started, from a file or not. */
    void inserted(Optional<Path> medium) {
        file = medium.filter(path -> FileNames.extension(FileNames.of(path)).equals("atr"));
        saved = new byte[0];
    }

    /** Runs an action that ends the machine, once any change to its disk is saved or given up. */
    void beforeLosing(Runnable action) {
        withUnsaved(unsaved -> unsaved.ifPresentOrElse(image -> ask(image, action), action));
    }

    private void ask(byte[] image, Runnable then) {
        bench.dialogs()
                .ask(
                        "Save the changed disk?",
                        "The Atari has written to "
                                + source().map(FileNames::of).orElse("its disk") + ". The changes are only in memory.",
                        new Choice("Save Disk", () -> save(image, source().or(this::chooseFile), then)),
                        new Choice("Save As…", () -> save(image, chooseFile(), then)),
                        new Choice("Discard", then),
                        Choice.CANCEL);
    }

    private void saveIfChanged() {
        withUnsaved(unsaved -> unsaved.ifPresentOrElse(
                image -> ask(image, () -> {}), () -> bench.dialogs().notice("The disk has no changes to save.")));
    }

    private void withUnsaved(Consumer<Optional<byte[]>> action) {
        if (!runner.status().getValue().isOn()) {
            action.accept(Optional.empty());
            return;
        }
        runner.whenDone(
                "read the disk",
                runner.session().query(debugger -> Launch.changedDisk(debugger.machine())),
                answer -> action.accept(answer.flatMap(image -> image).filter(image -> !Arrays.equals(image, saved))));
    }

    /** A saved state brings a disk of its own, which must not be written over the one that was started. */
    private Optional<Path> source() {
        return file.filter(path -> !runner.status().getValue().restored());
    }

    private Optional<Path> chooseFile() {
        return bench.chooseToSave("Save Disk", source().map(FileNames::of).orElse("disk.atr"));
    }

    private void save(byte[] image, Optional<Path> where, Runnable then) {
        where.ifPresent(path -> RunFiles.write(bench, path, image, () -> {
            saved = image;
            then.run();
        }));
    }
}

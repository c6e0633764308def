package playfield.ui.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import playfield.emulator.input.InputRecording;
import playfield.emulator.input.RecordingException;
import playfield.emulator.machine.Machine;
import playfield.ui.frame.Commands;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.workspace.capture.Screenshot;
import playfield.workspace.launch.HexImage;
import playfield.workspace.launch.InputFiles;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.session.Status;

/** The files that go into a machine and come out of it: media, save states, input recordings and screenshots. */
final class MachineFiles {
    private static final List<String> MEDIA = List.of("xex", "obx", "com", "exe", "atr", "car", "rom", "bin");
    private static final String STATE = "pfstate";
    private static final int MAX_STATE_SIZE = 64 << 20;

    private final Workbench bench;
    private final Runner runner;
    private final Launcher launcher;
    private final DiskKeeper disk;

    MachineFiles(Workbench bench, Runner runner, Launcher launcher, DiskKeeper disk) {
        this.bench = bench;
        this.runner = runner;
        this.launcher = launcher;
        this.disk = disk;
    }

    void install() {
        bench.addOpener(MEDIA, launcher::runFile);
        bench.addOpener(HexImage.EXTENSIONS, launcher::runFile);
        bench.addOpener(List.of(STATE), this::loadState);
        Commands commands = bench.commands();
        commands.add("Run a File…", () -> bench.chooseToOpen("Run a File").ifPresent(launcher::runFile))
                .menu(MenuName.RUN, 60);
        commands.add("Start with No Program", launcher::runNothing).menu(MenuName.RUN, 60);
        commands.add("Save State…", () -> save("State", STATE, Machine::saveState))
                .menu(MenuName.MACHINE, 40)
                .enabledWhen(runner.when(Status::isOn));
        commands.add("Load State…", () -> bench.chooseToOpen("Load State").ifPresent(this::loadState))
                .menu(MenuName.MACHINE, 40);
        commands.add("Save Input Recording…", this::saveRecording)
                .menu(MenuName.MACHINE, 40)
                .enabledWhen(runner.hasScreen());
        commands.add(
                        "Replay Input Recording…",
                        () -> bench.chooseToOpen("Replay Input Recording").ifPresent(this::replay))
                .menu(MenuName.MACHINE, 40)
                .enabledWhen(launcher.canRun());
        commands.add(
                        "Save Screenshot…",
                        () -> save(
                                "Screenshot",
                                "png",
                                machine -> Screenshot.png(machine.video().orElseThrow())))
                .icon(MaterialDesignC.CAMERA_OUTLINE)
                .key("Alt+F10")
                .menu(MenuName.MACHINE, 50)
                .enabledWhen(runner.hasScreen());
    }

    /** Takes the bytes first, so that the file holds the moment of the command and not that of the dialog's end. */
    private void save(String what, String ending, Function<Machine, byte[]> take) {
        runner.whenDone(
                "save",
                runner.session().query(debugger -> take.apply(debugger.machine())),
                bytes -> bytes.ifPresent(content -> write(what, ending, content)));
    }

    private void saveRecording() {
        runner.whenDone(
                "save",
                runner.session().recording(),
                recording -> recording.ifPresentOrElse(
                        inputs ->
                                write("Input Recording", "input", inputs.text().getBytes(UTF_8)),
                        () -> bench.dialogs()
                                .notice(
                                        "A recording runs from the program's start, and a state has been loaded since. Restart to record.")));
    }

    private void write(String what, String ending, byte[] content) {
        bench.chooseToSave("Save " + what, launcher.name() + "." + ending)
                .ifPresent(file -> RunFiles.write(bench, file, content, () -> {}));
    }

    private void loadState(Path file) {
        RunFiles.read(bench, file, path -> InputFiles.read(path, MAX_STATE_SIZE, "any save state"), state -> {
            if (runner.status().getValue().isOn()) {
                disk.beforeLosing(
                        () -> runner.whenDone("load " + file, runner.session().loadState(state), status -> {}));
            } else {
                launcher.restart((session, launch) -> session.startFromState(launch, state));
            }
        });
    }

    private void replay(Path file) {
        RunFiles.read(
                bench,
                file,
                MachineFiles::readRecording,
                recording -> launcher.restart((session, launch) -> session.startReplay(launch, recording)));
    }

    private static InputRecording readRecording(Path file) throws LaunchException, RecordingException {
        return InputRecording.parse(
                new String(InputFiles.read(file, InputRecording.MAX_FILE_SIZE, "any recording"), UTF_8));
    }
}

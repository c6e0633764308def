package playfield.ui.files;

import java.nio.file.Path;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import playfield.assembler.result.Build;
import playfield.assembler.result.OutputFile;
import playfield.assembler.source.Notation;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.documents.FileNames;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.workspace.files.AtomicFile;

/** Writes the built file where the user says. */
public final class Export {
    private Export() {}

    public static void install(Workbench bench) {
        bench.commands()
                .add("Export…", () -> bench.projects().withFreshBuild(build -> export(bench, build)))
                .icon(MaterialDesignE.EXPORT)
                .key("Shortcut+E")
                .menu(MenuName.BUILD, 20)
                .enabledWhen(bench.projects().isOpen());
    }

    private static void export(Workbench bench, Build build) {
        if (build.outputs().isEmpty()) {
            bench.commands().named("Show Problems").run();
            bench.dialogs().notice("Nothing was exported, because the build has errors.");
            return;
        }
        for (OutputFile output : build.outputs()) {
            bench.chooseToSave("Export " + output.name(), output.name())
                    .ifPresent(file -> write(bench, build, output, file));
        }
    }

    private static void write(Workbench bench, Build build, OutputFile output, Path file) {
        if (build.files().stream().map(SourceFile::id).anyMatch(new SourceId.OnDisk(file)::equals)) {
            bench.dialogs().error("Nothing was exported: " + FileNames.of(file) + " is one of the project's sources.");
            return;
        }
        bench.disk()
                .run(
                        () -> AtomicFile.write(file, output.bytes().toArray()),
                        () -> bench.dialogs()
                                .notice("Exported "
                                        + Notation.count(output.bytes().size(), "byte") + " to " + file + "."),
                        reason -> bench.dialogs().error("Could not write " + file + ": " + reason + "."));
    }
}

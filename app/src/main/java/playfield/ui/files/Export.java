package playfield.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import playfield.assembler.burn.FormatChoice;
import playfield.assembler.finding.Finding;
import playfield.assembler.result.Build;
import playfield.assembler.result.OutputFile;
import playfield.assembler.source.Notation;
import playfield.assembler.targetfile.Encoding;
import playfield.assembler.targetfile.TargetFormat;
import playfield.documents.FileNames;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Choice;
import playfield.ui.widgets.Form;
import playfield.workspace.fault.Unexpected;
import playfield.workspace.files.AtomicFile;

/** Writes the built files where the user says. */
public final class Export {
    private Export() {}

    public static void install(Workbench bench) {
        bench.commands()
                .add("Export…", () -> bench.projects().withFreshBuild(build -> export(bench, build)))
                .icon(MaterialDesignE.EXPORT)
                .key("Shortcut+E")
                .menu(MenuName.FILE, 35)
                .enabledWhen(bench.projects().isOpen());
        var format = Stored.choice(bench.settings(), "export.format", TargetFormat.INT);
        var length = new SimpleIntegerProperty(Encoding.USUAL_LINE);
        bench.commands()
                .add("Export as Target File…", () -> askForFormat(bench, format, length))
                .menu(MenuName.FILE, 35)
                .enabledWhen(bench.projects().isOpen());
    }

    private static void askForFormat(Workbench bench, Property<TargetFormat> format, IntegerProperty length) {
        var form = new Form();
        form.choice("Format", List.of(TargetFormat.values()), each -> each.title() + " (" + each.word() + ")", format);
        form.number("Bytes a line", Encoding.SHORTEST_LINE, Encoding.LONGEST_LINE, length);
        var export = new Choice(
                "Export…",
                () -> exportAs(bench, new FormatChoice(Optional.of(format.getValue()), OptionalInt.of(length.get()))));
        bench.dialogs().show("Export as Target File", form, new SimpleBooleanProperty(true), export, Choice.CANCEL);
    }

    /** The Problems pane does not show this build, so what only the format causes is told here. */
    private static void exportAs(Workbench bench, FormatChoice format) {
        bench.projects()
                .withFreshBuild(own -> bench.projects().current().getValue().ifPresent(project -> {
                    var unused = project.buildAs(format)
                            .thenAcceptAsync(
                                    build -> {
                                        Set<String> known = own.findings().stream()
                                                .map(Finding::message)
                                                .collect(Collectors.toSet());
                                        build.findings().stream()
                                                .map(Finding::message)
                                                .filter(message -> !known.contains(message))
                                                .forEach(bench.dialogs()::error);
                                        export(bench, build);
                                    },
                                    Platform::runLater)
                            .exceptionally(fault -> {
                                Unexpected.report(fault);
                                return null;
                            });
                }));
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
        if (build.inputs().contains(file.toAbsolutePath().normalize())) {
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

package playfield.ui.breakpoints;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFile;
import playfield.settings.Store;
import playfield.ui.editor.Editor;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.workspace.debug.Breakpoint;
import playfield.workspace.debug.SourceLine;

/** Joins the breakpoints to the editors, the project and the machine. */
public final class BreakpointFeature {
    private final Workbench bench;
    private final Runner runner;
    private final RunningText running;
    private final Breakpoints breakpoints = new Breakpoints();
    private final List<BreakpointColumn> columns = new ArrayList<>();

    private BreakpointFeature(Workbench bench, Runner runner, RunningText running) {
        this.bench = bench;
        this.runner = runner;
        this.running = running;
    }

    public static void install(Workbench bench, Runner runner, RunningText running) {
        new BreakpointFeature(bench, runner, running).install();
    }

    private void install() {
        bench.projects().onOpened(project -> breakpoints.follow(bench.projects().state()));
        bench.projects().onClosing(() -> {
            columns.forEach(BreakpointColumn::returnToSavedText);
            breakpoints.follow(Store.inMemory());
        });
        bench.editors().addFeature(this::decorate);
        runner.launch().subscribe(launch -> send());
        // Lines that only move with an edit are still the same lines of the running build.
        breakpoints.lines().subscribe((before, now) -> {
            if (before.size() != now.size()) {
                send();
            }
        });
        bench.commands()
                .add(
                        "Toggle Breakpoint",
                        bench.editors()
                                .onActive(
                                        editor -> breakpoints.toggle(new SourceLine(editor.id(), editor.caretLine()))))
                .icon(MaterialDesignC.CIRCLE_MEDIUM)
                .key("F9")
                .menu(MenuName.RUN, 40)
                .editorMenu(60)
                .enabledWhen(bench.editors()
                        .active()
                        .map(editor -> editor.filter(Editor::isModule).isPresent()));
        bench.commands()
                .add("Remove All Breakpoints", breakpoints::clear)
                .key("Shortcut+Shift+F9")
                .menu(MenuName.RUN, 40)
                .enabledWhen(breakpoints.lines().map(lines -> !lines.isEmpty()));
    }

    private void decorate(Editor editor) {
        if (editor.isModule()) {
            var column = new BreakpointColumn(editor, breakpoints, line -> whyUnbound(editor, line));
            column.install();
            columns.add(column);
            editor.onClose(() -> columns.remove(column));
            editor.watch(bench.projects().build(), build -> editor.refresh());
        }
    }

    private void send() {
        runner.launch()
                .getValue()
                .ifPresent(launch -> runner.session()
                        .setBreakpoints(breakpoints.lines().getValue().stream()
                                .flatMap(line -> running.lineAsBuilt(line, launch).stream())
                                .map(line -> Breakpoint.on(new Breakpoint.Line(line)))
                                .toList()));
    }

    /** Why a line's breakpoint can never stop, by the latest build. */
    private Optional<String> whyUnbound(Editor editor, int line) {
        return bench.projects().build().getValue().filter(Build::succeeded).flatMap(build -> {
            Optional<SourceFile> built = build.files().stream()
                    .filter(file -> file.id().equals(editor.id()))
                    .findFirst();
            // The OS's files are in no project's build, and a line just typed is in none yet.
            OptionalInt asBuilt = built.map(file -> editor.lineIn(file, line))
                    .orElse(editor.path().isPresent() ? OptionalInt.of(line) : OptionalInt.empty());

            return asBuilt.stream()
                    .filter(at -> build.code().startsOfLine(editor.id(), at).isEmpty())
                    .mapToObj(at -> "The program cannot stop here: this line makes no code, or nothing uses its code.")
                    .findFirst();
        });
    }
}

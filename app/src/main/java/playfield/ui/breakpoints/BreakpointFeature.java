package playfield.ui.breakpoints;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import playfield.assembler.source.SourceId;
import playfield.settings.Store;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Commands;
import playfield.ui.frame.Dock;
import playfield.ui.frame.DockedPane;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.navigation.Renaming;
import playfield.ui.run.CaretSymbol;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.workspace.debug.Breakpoint;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.session.EditedLines;

/** Joins the breakpoints to the editors, the project and the machine. */
public final class BreakpointFeature {
    private final Workbench bench;
    private final Runner runner;
    private final Renaming renaming;
    private final Breakpoints breakpoints = new Breakpoints();
    private final Binding binding;
    private final BreakpointForm form;
    private final List<BreakpointColumn> columns = new ArrayList<>();

    private BreakpointFeature(Workbench bench, Runner runner, Renaming renaming) {
        this.bench = bench;
        this.runner = runner;
        this.renaming = renaming;
        binding = new Binding(bench, runner, breakpoints);
        form = new BreakpointForm(bench.dialogs(), breakpoints);
    }

    public static Breakpoints install(Workbench bench, Runner runner, RunningText running, Renaming renaming) {
        var installed = new BreakpointFeature(bench, runner, renaming);
        installed.follow();
        installed.addCommands();
        installed.addPane(running);
        return installed.breakpoints;
    }

    private void follow() {
        breakpoints.onChanged(this::send);
        bench.projects().onOpened(project -> breakpoints.follow(bench.projects().state()));
        bench.projects().onClosing(() -> {
            columns.forEach(BreakpointColumn::returnToSavedText);
            breakpoints.follow(Store.inMemory());
        });
        bench.editors().onRenamed(breakpoints::renameFile);
        renaming.onRespelt(breakpoints::respell);
        renaming.renames().subscribe((before, now) -> send());
        bench.editors().addFeature(this::decorate);
        runner.launch().subscribe(launch -> send());
        binding.onProblemsChanged(() -> columns.forEach(BreakpointColumn::redraw));
    }

    private void addCommands() {
        ObservableValue<Boolean> inCode = bench.editors()
                .active()
                .map(editor -> editor.filter(Editor::hasCode).isPresent());
        Commands commands = bench.commands();
        commands.add("Toggle Breakpoint", atCaret(breakpoints::toggle))
                .icon(MaterialDesignR.RECORD_CIRCLE_OUTLINE)
                .key("F9")
                .menu(MenuName.DEBUG, 40)
                .editorMenu(60)
                .enabledWhen(inCode);
        commands.add("Breakpoint Condition…", atCaret(form::open))
                .key("Alt+F9")
                .menu(MenuName.DEBUG, 40)
                .editorMenu(60)
                .enabledWhen(inCode);
        commands.add("Add Breakpoint…", () -> form.open(new Breakpoint.Access("", 1, false, true)))
                .icon(MaterialDesignP.PLUS)
                .key("Shortcut+Alt+B")
                .menu(MenuName.DEBUG, 40);
        commands.add("Remove All Breakpoints", breakpoints::clear)
                .key("Shortcut+Shift+F9")
                .menu(MenuName.DEBUG, 40)
                .enabledWhen(breakpoints.entries().map(entries -> !entries.isEmpty()));
        CaretSymbol.addCommand(
                bench,
                "Break on a Write to This",
                symbol -> breakpoints.addAndShow(new Breakpoint.Access(symbol.name(), symbol.size(), false, true)));
    }

    private Runnable atCaret(Consumer<Breakpoint.Trigger> action) {
        return bench.editors()
                .onActive(
                        editor -> action.accept(new Breakpoint.Line(new SourceLine(editor.id(), editor.caretLine()))));
    }

    private void addPane(RunningText running) {
        DockedPane pane = bench.addLivePane(
                "Breakpoints",
                Dock.RIGHT_BOTTOM,
                showing -> new BreakpointsPane(bench, runner, running, breakpoints, binding).view(showing, form));
        pane.command().icon(MaterialDesignR.RECORD_CIRCLE_OUTLINE);
        breakpoints.onShowList(pane::show);
        Runnable warn = () -> pane.badge()
                .set(
                        breakpoints.entries().getValue().stream()
                                        .anyMatch(
                                                entry -> binding.problem(entry).isPresent())
                                ? "!"
                                : "");
        binding.onProblemsChanged(warn);
        breakpoints.entries().subscribe(entries -> warn.run());
    }

    private void decorate(Editor editor) {
        if (editor.hasCode()) {
            var column = new BreakpointColumn(editor, breakpoints, binding, form);
            column.install();
            columns.add(column);
            editor.onClose(() -> columns.remove(column));
        }
    }

    private void send() {
        breakpoints.send(enabled -> {
            Map<SourceId, String> texts = new HashMap<>();
            enabled.stream()
                    .flatMap(entry -> entry.line().stream())
                    .flatMap(line -> bench.editors().find(line.file()).stream())
                    .forEach(editor -> texts.computeIfAbsent(
                            editor.id(), file -> editor.area().getText()));
            runner.session()
                    .setBreakpoints(
                            enabled.stream().map(Entry::breakpoint).toList(),
                            new EditedLines(texts),
                            renaming.renames().getValue());
        });
    }
}

package playfield.ui.breakpoints;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import playfield.assembler.result.Emitted;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.widgets.LiveList;
import playfield.ui.widgets.Widgets;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.debug.SourceMap;

/** The list of breakpoints, over what they have logged. */
final class BreakpointsPane {
    private final Workbench bench;
    private final Runner runner;
    private final RunningText running;
    private final Breakpoints breakpoints;
    private final Binding binding;

    private record Row(Entry entry, Optional<String> problem, long hits) {
        String detail() {
            return problem.map(why -> "Cannot stop: " + why).orElseGet(entry::qualifiers);
        }
    }

    private record Message(long moment, String text, String place, Optional<Span> source) {}

    BreakpointsPane(Workbench bench, Runner runner, RunningText running, Breakpoints breakpoints, Binding binding) {
        this.bench = bench;
        this.runner = runner;
        this.running = running;
        this.breakpoints = breakpoints;
        this.binding = binding;
    }

    Node view(ObservableValue<Boolean> showing, BreakpointForm form) {
        var list = new LiveList<Row>(
                "Breakpoints",
                "F9 sets a breakpoint on a line. Add one here for a write, a read, the beam or an interrupt.",
                this::node,
                row -> row.entry().title() + (row.entry().enabled() ? " " : ", off ") + row.detail());
        Runnable refresh = () -> {
            if (showing.getValue()) {
                list.setRows(breakpoints.entries().getValue().stream()
                        .map(entry -> new Row(entry, binding.problem(entry), binding.hits(entry)))
                        .toList());
            }
        };
        showing.subscribe(on -> refresh.run());
        breakpoints.entries().subscribe(entries -> refresh.run());
        binding.onProblemsChanged(refresh);
        binding.onHitsChanged(refresh);
        list.onActivated(row -> row.entry().line().ifPresentOrElse(this::reveal, () -> form.open(row.entry())));
        HBox bar = new HBox(
                bench.commands().named("Add Breakpoint…").asButton(),
                list.button(MaterialDesignP.PENCIL_OUTLINE, "Change", "F2", row -> form.open(row.entry())),
                list.button(
                        MaterialDesignC.CIRCLE_OFF_OUTLINE,
                        "Switch off or on",
                        "Space",
                        row -> breakpoints.toggleEnabled(row.entry())),
                list.button(MaterialDesignC.CLOSE, "Remove", "Delete", row -> breakpoints.remove(row.entry())));
        return Widgets.styled(
                new VBox(Widgets.styled(bar, "pane-bar"), Widgets.styled(list.node(), "breakpoint-list"), log(showing)),
                "breakpoints",
                "debug-pane");
    }

    private void reveal(SourceLine line) {
        bench.editors().reveal(line.file()).ifPresent(editor -> {
            int start = editor.lineStart(Math.min(line.line(), editor.lineCount()));
            editor.select(start, start);
        });
    }

    private Node node(Row row) {
        var dot = new Dot();
        dot.show(Optional.of(row.entry()), row.problem().isPresent());
        dot.setOnMousePressed(event -> breakpoints.toggleEnabled(row.entry()));
        String hits = row.hits() == 0 ? "" : Notation.count(row.hits(), "hit");
        var box = new VBox(Widgets.styled(
                new HBox(dot, Widgets.label(row.entry().title()), Widgets.spring(), Widgets.whole(hits, "detail")),
                "row"));
        if (!row.detail().isEmpty()) {
            Label detail = Widgets.label(row.detail(), row.problem().isPresent() ? "fault" : "detail", "second-line");
            Widgets.explain(detail, row::detail);
            box.getChildren().add(detail);
        }
        return box;
    }

    private Node log(ObservableValue<Boolean> showing) {
        var list = new LiveList<Message>(
                "Logged messages",
                "",
                message -> Widgets.styled(
                        new HBox(
                                Widgets.label(message.text(), "mono"),
                                Widgets.spring(),
                                running.renumbering(Widgets.whole(message.place(), "detail"))),
                        "row"),
                Message::text);
        ObservableValue<List<Message>> messages =
                runner.watch(showing, BreakpointsPane::messages).map(answer -> answer.orElse(List.of()));
        messages.subscribe(now -> {
            list.setRows(now);
            list.node().scrollTo(now.size() - 1);
        });
        list.onChosen(message -> message.source().ifPresent(running::peek));
        list.onActivated(message -> runner.session().goToMoment(message.moment()));
        return Widgets.shownWhen(Widgets.styled(list.node(), "log"), messages.map(now -> !now.isEmpty()));
    }

    private static List<Message> messages(Debugger debugger) {
        SourceMap source = debugger.source();
        return debugger.breakpoints().log().stream()
                .map(logged -> new Message(
                        logged.moment(),
                        logged.text(),
                        source.under(logged.mapping()).placeOf(logged.address()),
                        source.under(logged.mapping()).codeAt(logged.address()).map(Emitted::span)))
                .toList();
    }
}

package playfield.ui.timeline;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import playfield.assembler.result.Emitted;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.emulator.machine.Register;
import playfield.ui.frame.Dock;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.run.WhileOn;
import playfield.ui.widgets.Column;
import playfield.ui.widgets.DataTable;
import playfield.ui.widgets.Widgets;
import playfield.workspace.inspect.Labels;
import playfield.workspace.inspect.PastStep;
import playfield.workspace.inspect.RecentSteps;

/** The timeline, over the instructions that led to the stop. Choosing one shows its line; Enter goes back to it. */
public final class HistoryPane {
    private final Runner runner;
    private final RunningText running;

    /** A row, whose words are worked out only if it comes into view. */
    private record Line(RecentSteps.Row row, RecentSteps of) {
        PastStep step() {
            return row.step();
        }

        String unlessFolded(Function<PastStep, String> words) {
            return row.turns() > 0 ? "" : words.apply(step());
        }

        String text() {
            return row.turns() > 0
                    ? String.format(Locale.ROOT, "… %,d more turn%s", row.turns(), row.turns() == 1 ? "" : "s")
                    : step().text(new Labels(of.source()));
        }

        String registers(PastStep step) {
            var words = new StringJoiner(" ");
            for (int index = 0; index < of.registers().size(); index++) {
                Register register = of.registers().get(index);
                if (!register.name().equals("pc")) {
                    words.add(register.name().toUpperCase(Locale.ROOT) + "="
                            + Notation.hex(step.registers().get(index), register.digits())
                                    .substring(1));
                }
            }
            return words.toString();
        }

        Optional<Span> source() {
            return of.source().under(step().mapping()).codeAt(step().address()).map(Emitted::span);
        }

        String style() {
            return row.turns() > 0 ? "faint" : step().instruction().isEmpty() ? "costly" : "";
        }
    }

    private HistoryPane(Runner runner, RunningText running) {
        this.runner = runner;
        this.running = running;
    }

    public static void install(Workbench bench, Runner runner, RunningText running) {
        bench.addLivePane("History", Dock.BOTTOM, showing -> {
                    var content = new VBox(
                            new TimelineBar(runner, showing).node(bench.commands()),
                            new HistoryPane(runner, running).table(showing));
                    return Widgets.styled(
                            WhileOn.show(
                                    runner, content, "Once a program runs, you can go back to any moment of it here."),
                            "history",
                            "debug-pane");
                })
                .command()
                .icon(MaterialDesignH.HISTORY);
    }

    private Node table(ObservableValue<Boolean> showing) {
        var table = new DataTable<Line>("Instructions that have run", "The last instructions show here at a stop.");
        table.add(
                column("Time", 80, line -> line.unlessFolded(HistoryPane::time)).styled(line -> "faint"));
        table.add(column(
                "Line",
                130,
                line -> line.unlessFolded(step -> running.renumber(
                        line.of().source().under(step.mapping()).placeOf(step.address())))));
        table.add(column("Instruction", 190, Line::text).styled(Line::style));
        table.add(column(
                "Data",
                190,
                line -> line.unlessFolded(
                        step -> step.effect(new Labels(line.of().source())))));
        table.add(column("Registers after", 220, line -> line.unlessFolded(line::registers)));
        table.node().getColumns().forEach(column -> column.setSortable(false));
        running.renumberings().subscribe(table.node()::refresh);
        table.onChosen(line -> line.source().ifPresent(running::peek));
        table.onActivated(line -> runner.session().goToMoment(line.step().moment()));
        runner.watchStops(showing, RecentSteps::of).subscribe(recent -> {
            List<Line> lines = recent.stream()
                    .flatMap(steps -> steps.rows().stream().map(row -> new Line(row, steps)))
                    .toList();
            table.setRows(lines);
            if (!lines.isEmpty()) {
                // Until it is laid out, the table does not know how many rows it has.
                table.node().applyCss();
                table.node().layout();
                table.node().scrollTo(lines.size() - 1);
            }
        });
        return Widgets.growing(table.node());
    }

    private static Column<Line> column(String title, int width, Function<Line, String> text) {
        return Column.words(title, width, text).styled(line -> "mono");
    }

    /** The beam's line and cycle, or on a machine with no beam the cycle since power-on. */
    private static String time(PastStep step) {
        return step.beam()
                .map(beam -> String.format(Locale.ROOT, "%3d:%3d", beam.line(), beam.cycle()))
                .orElseGet(() -> Long.toString(step.cycle()));
    }
}

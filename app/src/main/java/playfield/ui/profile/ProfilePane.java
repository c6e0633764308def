package playfield.ui.profile;

import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import playfield.ui.profile.ProfileReading.Row;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.widgets.Column;
import playfield.ui.widgets.DataTable;
import playfield.ui.widgets.Widgets;
import playfield.workspace.map.Amounts;
import playfield.workspace.profile.Cost;
import playfield.workspace.profile.Meter;
import playfield.workspace.profile.Scope;

/** The time by Proc and by context. */
final class ProfilePane {
    private final DataTable<Row> table = new DataTable<>("Profile", "Run a program to see where its cycles go");
    private final ShareBar shares = new ShareBar();
    private final Label caption = Widgets.label("", "muted");
    private final Button worst;
    private final BorderPane content = Widgets.styled(new BorderPane(table.node()), "profile");

    ProfilePane(
            Runner runner,
            RunningText running,
            ObservableValue<Boolean> showing,
            ObjectProperty<Scope> scope,
            Actions actions,
            Node stopwatch) {
        ObservableValue<Optional<ProfileReading>> reading =
                runner.watch(showing, scope, (debugger, wanted) -> ProfileReading.of(Meter.in(debugger), wanted));
        worst = Widgets.button("", actions.goToWorstFrame(), "small");
        Button reset = Widgets.button("Reset", actions.reset(), "small");
        addColumns(running);
        running.renumberings().subscribe(table.node()::refresh);
        table.onChosen(row -> row.proc().source().ifPresent(running::peek));
        table.onActivated(row -> row.proc().source().ifPresent(running::reveal));
        var bar = new HBox(
                Widgets.segments(List.of(Scope.values()), Scope::title, scope),
                caption,
                Widgets.spring(),
                worst,
                reset);
        var head = new VBox(Widgets.styled(bar, "pane-bar"), shares.node());
        content.setTop(new VBox(Widgets.shownWhen(head, reading.map(Optional::isPresent)), stopwatch));
        reading.subscribe(now -> now.ifPresentOrElse(this::show, () -> table.setRows(List.of())));
    }

    record Actions(Runnable goToWorstFrame, Runnable reset) {}

    Node node() {
        return content;
    }

    private void addColumns(RunningText running) {
        table.add(Column.words("Proc", 180, row -> row.proc().name()));
        table.add(Column.words("Runs in", 70, row -> row.proc().context().title()));
        table.add(figures("Calls", Cost::runs));
        table.add(figures("Work", Cost::busy));
        table.add(figures("Waiting", Cost::waiting).styled(row -> "faint"));
        table.add(figures("Stolen", Cost::stolen).styled(row -> "faint"));
        table.add(Column.figures(
                "Of all time", 90, Row::share, row -> row.proc().cost().elapsed()));
        table.add(Column.<Row>words(
                        "Line",
                        150,
                        row -> row.proc().source().map(running::placeOf).orElse(""))
                .styled(row -> "faint"));
    }

    private static Column<Row> figures(String title, ToLongFunction<Cost> count) {
        ToLongFunction<Row> value = row -> count.applyAsLong(row.proc().cost());
        return Column.figures(title, 90, row -> row.figure(value.applyAsLong(row)), value);
    }

    private void show(ProfileReading reading) {
        Row chosen = table.node().getSelectionModel().getSelectedItem();
        table.setRows(reading.rows());
        if (chosen != null) {
            table.select(chosen::isSameAs);
        }
        caption.setText(reading.caption());
        shares.show(reading);
        worst.setVisible(reading.worst().isPresent());
        worst.setManaged(worst.isVisible());
        reading.worst().ifPresent(frame -> worst.setText("Go to Worst: Frame " + Amounts.number(frame.number())));
    }
}

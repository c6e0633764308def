package playfield.ui.graphics;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import playfield.assembler.source.Notation;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.screen.Screen;
import playfield.ui.widgets.Column;
import playfield.ui.widgets.DataTable;
import playfield.ui.widgets.Widgets;
import playfield.workspace.beam.Band;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.chips.Meanings;
import playfield.workspace.graphics.ListRow;

/** The display list as ANTIC ran it. A row and its band on the screen select one another. */
final class DisplayListView {
    private final DataTable<ListRow> table = new DataTable<>("Display list", "ANTIC fetches no display list");
    private final Label summary = Widgets.label("", "muted");
    private final BandsOverlay bands = new BandsOverlay();
    private List<ListRow> rows = List.of();

    DisplayListView(Runner runner, RunningText text, Screen screen, ObservableValue<Boolean> showing) {
        addColumns(text);
        text.renumberings().subscribe(table.node()::refresh);
        runner.watch(showing, debugger -> Frame.current(debugger).map(ListRow::in))
                .subscribe(answer -> show(answer.flatMap(found -> found).orElse(List.of())));
        table.onChosen(row -> row.source().ifPresent(text::peek));
        table.onActivated(row -> row.source().ifPresent(text::reveal));
        table.node().getSelectionModel().selectedItemProperty().subscribe(row -> bands.select(selected()));
        bands.visibleProperty().bind(showing);
        screen.addOverlay(bands);
        screen.onPixel(MouseEvent.MOUSE_MOVED, pixel -> {
            if (showing.getValue()) {
                table.select(row -> row.band().holds(Raster.FIRST_LINE + pixel.y()));
            }
        });
    }

    Node node() {
        return table.node();
    }

    Node summary() {
        return summary;
    }

    private void addColumns(RunningText text) {
        table.add(Column.figures(
                "Lines", 70, row -> row.band().lines(), row -> row.band().firstLine()));
        table.add(Column.figures(
                "Address",
                66,
                row -> Notation.address(row.band().address()),
                row -> row.band().address()));
        table.add(Column.<ListRow>words("Bytes", 88, row -> row.band().bytes()).styled(row -> "mono"));
        table.add(Column.words("Instruction", 230, ListRow::words));
        table.add(Column.<ListRow>words(
                        "Options",
                        170,
                        row -> Meanings.join(
                                Meanings.options(row.band().instruction())
                                        + (row.handler().isEmpty() ? "" : ": " + row.handler()),
                                row.warning()))
                .styled(row -> row.warning().isEmpty() ? "" : "costly"));
        table.add(Column.words("Screen", 140, ListRow::screen).styled(row -> "mono"));
        table.add(Column.<ListRow>words(
                        "Source", 100, row -> row.source().map(text::placeOf).orElse(""))
                .sortedBy(Comparator.comparingInt(row -> row.band().address()))
                .styled(row -> "faint"));
    }

    private Optional<Band> selected() {
        return Optional.ofNullable(table.node().getSelectionModel().getSelectedItem())
                .map(ListRow::band);
    }

    private void show(List<ListRow> found) {
        if (found.equals(rows)) {
            return;
        }
        rows = found;
        Optional<Band> before = selected();
        table.setRows(rows);
        before.ifPresent(band -> table.select(row -> row.band().holds(band.firstLine())));
        List<Band> all = rows.stream().map(ListRow::band).toList();
        bands.show(all);
        summary.setText(
                all.isEmpty()
                        ? ""
                        : Notation.count(all.stream().mapToInt(Band::count).sum(), "instruction") + ", "
                                + Notation.count(
                                        all.stream().filter(Band::interrupts).count(), "DLI"));
    }
}

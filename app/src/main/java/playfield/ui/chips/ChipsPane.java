package playfield.ui.chips;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import playfield.ui.frame.Dock;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.widgets.Bitmaps;
import playfield.ui.widgets.Widgets;
import playfield.workspace.chips.Chip;
import playfield.workspace.chips.Origin;
import playfield.workspace.chips.Reading;
import playfield.workspace.chips.Readings;

/** One chip's readings. A value that has just changed stands out, and a name goes to the line that last set it. */
public final class ChipsPane {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");

    private final Workbench bench;
    private final Runner runner;
    private final RunningText text;
    private final VBox list = Widgets.styled(new VBox(), "readings");
    private final List<Row> rows = new ArrayList<>();

    private ChipsPane(Workbench bench, Runner runner, RunningText text) {
        this.bench = bench;
        this.runner = runner;
        this.text = text;
    }

    public static void install(Workbench bench, Runner runner, RunningText text) {
        bench.addLivePane("Chips", Dock.RIGHT_BOTTOM, showing -> new ChipsPane(bench, runner, text).content(showing))
                .command()
                .icon(MaterialDesignC.CHIP);
    }

    private Node content(ObservableValue<Boolean> showing) {
        ObjectProperty<Chip> chip = Stored.choice(bench.settings(), "chips.chip", Chip.ANTIC);
        runner.watch(showing, chip, Readings::of).subscribe(readings -> show(readings.orElse(List.of())));
        ScrollPane scroller = Widgets.growing(Widgets.styled(new ScrollPane(list), "plain-scroller"));
        scroller.setFitToWidth(true);
        chip.subscribe(() -> scroller.setVvalue(0));
        HBox bar = Widgets.styled(
                new HBox(Widgets.segments(List.of(Chip.values()), Chip::name, chip)), "pane-bar", "view-bar");
        return Widgets.styled(new VBox(bar, scroller), "chips");
    }

    private void show(List<Reading> readings) {
        if (readings.isEmpty()) {
            rows.clear();
            list.getChildren().setAll(Widgets.label("No Atari is running", "muted"));
            return;
        }
        if (rows.isEmpty() || !rows.get(0).shown.name().equals(readings.get(0).name())) {
            rows.clear();
            readings.forEach(reading -> rows.add(new Row(reading)));
            list.getChildren().setAll(rows.stream().map(row -> row.node).toList());
        }
        for (int n = 0; n < rows.size(); n++) {
            rows.get(n).show(readings.get(n));
        }
    }

    private void goToWriter(String name, int register) {
        runner.whenDone(
                "find who wrote " + name,
                runner.session()
                        .query(debugger -> Origin.ofRegister(
                                debugger, register, debugger.history().moment())),
                found -> found.ifPresent(origins -> reveal(name, origins)));
    }

    /** The program's write to a shadow says more than the OS's copy of it. */
    private void reveal(String name, List<Origin> origins) {
        origins.stream()
                .map(Origin::source)
                .flatMap(Optional::stream)
                .reduce((copy, shadow) -> shadow)
                .ifPresentOrElse(text::reveal, () -> bench.dialogs().notice(name + ": " + origins.get(0) + "."));
    }

    private final class Row {
        final Label value = Widgets.label("", "value");
        final Rectangle swatch = Widgets.styled(new Rectangle(22, 11), "colour-swatch");
        final Label meaning = Widgets.growing(Widgets.paragraph("", "muted"));
        final Node node;
        Reading shown;

        Row(Reading first) {
            shown = first;
            Node name = first.register().isPresent()
                    ? Widgets.named(
                            Widgets.link(
                                    first.name(),
                                    () -> goToWriter(
                                            first.name(), first.register().getAsInt())),
                            "Go to the line that last wrote " + first.name())
                    : Widgets.label(first.name());
            meaning.setGraphic(first.colour().isPresent() ? swatch : null);
            node = Widgets.styled(new HBox(Widgets.styled(name, "name"), value, meaning), "reading");
        }

        void show(Reading now) {
            value.pseudoClassStateChanged(CHANGED, !now.value().equals(shown.value()));
            shown = now;
            value.setText(now.value());
            meaning.setText(now.meaning());
            now.colour().ifPresent(argb -> swatch.setFill(Bitmaps.colour(argb)));
        }
    }
}

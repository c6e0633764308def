package playfield.ui.map;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import playfield.assembler.result.Layout;
import playfield.ui.widgets.Widgets;
import playfield.workspace.map.Amounts;
import playfield.workspace.map.MemoryMap;
import playfield.workspace.map.Spot;
import playfield.workspace.map.Zoom;

/** The row above the map: the choice of view, what is left, what has grown, the search field and the zoom. */
final class MapBar {
    private final Picking picking;
    private final MapModel model;
    private final TextField find = Widgets.styled(Widgets.field("Name or $address"), "map-find");
    private final HBox bar = Widgets.styled(new HBox(), "pane-bar", "map-bar");

    MapBar(Picking picking, ObjectProperty<MapPane.Face> face, BooleanProperty live) {
        this.picking = picking;
        model = picking.model();
        ToggleButton overlay =
                Widgets.iconToggle(MaterialDesignP.PULSE, "Show what the running machine reads, writes and runs");
        overlay.selectedProperty().bindBidirectional(live);
        HBox faces = Widgets.segments(List.of(MapPane.Face.values()), MapPane.Face::title, face);
        Widgets.shownWhen(faces.getChildren().get(faces.getChildren().size() - 1), model.hasOverlays());
        bar.getChildren()
                .addAll(
                        faces,
                        meter("Zero page", map -> map.build().layout().zeroPage()),
                        meter("RAM", MemoryMap::ram),
                        meter("ROM", map -> map.build().layout().rom()),
                        misfits(),
                        growth(),
                        Widgets.spring(),
                        find,
                        Widgets.shownWhen(zoomButtons(), face.isEqualTo(MapPane.Face.PICTURE)),
                        overlay);
        find.textProperty().subscribe((before, query) -> model.find(query).ifPresent(this::found));
        find.setOnAction(event -> picking.goToSource());
        Widgets.onKey(find, "Esc", find::clear);
    }

    Node node() {
        return bar;
    }

    ObservableValue<String> query() {
        return find.textProperty();
    }

    /** Half a name is no reason to open a file, so the source waits for Enter. */
    private void found(Spot spot) {
        model.select(Optional.of(spot));
        picking.link().chose(Optional.empty());
    }

    private Node meter(String pool, Function<MemoryMap, Layout.Usage> usageOf) {
        ObservableValue<Layout.Usage> usage =
                model.map().map(map -> map.map(usageOf).orElse(new Layout.Usage(0, 0)));
        Label words = Widgets.label("", "muted");
        var level = new ProgressBar();
        level.setMaxWidth(Double.MAX_VALUE);
        usage.subscribe(now -> {
            words.setText(pool + " " + Amounts.number(Math.max(0, now.size() - now.used())) + " free");
            level.setProgress(now.used() / Math.max(1.0, now.size()));
        });
        VBox meter = Widgets.styled(new VBox(words, level), "meter");
        Widgets.explain(
                meter,
                () -> Amounts.number(usage.getValue().used()) + " of "
                        + Amounts.bytes(usage.getValue().size()) + " are taken");
        return Widgets.shownWhen(meter, usage.map(now -> now.size() > 0));
    }

    private Node misfits() {
        Button button = Widgets.button(
                "",
                () -> picking.choose(model.map()
                        .getValue()
                        .flatMap(map -> map.misfits().blocks().stream().findFirst())
                        .map(Spot::new)),
                "chip",
                "kind-misfit");
        ObservableValue<Integer> count = model.map()
                .map(map -> map.map(it -> it.misfits().blocks().size()).orElse(0));
        button.textProperty().bind(count.map(now -> now + " did not fit"));
        return Widgets.shownWhen(button, count.map(now -> now > 0));
    }

    private Node growth() {
        Button button = Widgets.button("", picking::chooseNothing, "chip");
        Widgets.explain(button, () -> "Since the last build of another size. Click to list the changes.");
        model.map().subscribe(map -> {
            int total = map.map(it -> it.growth().total()).orElse(0);
            button.setText(total == 0 ? "±0 B" : Amounts.change(total) + " B");
            button.getStyleClass().removeAll("grown", "shrunk");
            button.getStyleClass().add(total > 0 ? "grown" : "shrunk");
        });
        return Widgets.shownWhen(
                button,
                model.map()
                        .map(map -> map.filter(it -> !it.growth().changes().isEmpty())
                                .isPresent()));
    }

    private Node zoomButtons() {
        return new HBox(
                Widgets.iconButton(
                        MaterialDesignM.MAGNIFY_MINUS_OUTLINE,
                        "Zoom out (−)",
                        () -> model.magnify(1 / StripView.ZOOM_STEP)),
                Widgets.iconButton(
                        MaterialDesignM.MAGNIFY_PLUS_OUTLINE, "Zoom in (+)", () -> model.magnify(StripView.ZOOM_STEP)),
                Widgets.iconButton(MaterialDesignF.FIT_TO_PAGE_OUTLINE, "Fit the program (Home)", model::frameProgram),
                Widgets.iconButton(
                        MaterialDesignA.ARROW_EXPAND_HORIZONTAL,
                        "Show all 64 KB (End)",
                        () -> model.changeZoom(zoom -> Zoom.ALL)));
    }
}

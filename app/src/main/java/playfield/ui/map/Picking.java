package playfield.ui.map;

import java.util.Optional;
import java.util.function.BiFunction;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import playfield.assembler.source.Notation;
import playfield.ui.frame.CaretLink;
import playfield.ui.widgets.Painting;
import playfield.ui.widgets.Widgets;
import playfield.workspace.map.Activity;
import playfield.workspace.map.Amounts;
import playfield.workspace.map.Spot;

/** What every view of the map does with a spot: select it, show its source, and describe it under the mouse. */
final class Picking {
    private final MapModel model;
    private final CaretLink link;
    private final ObservableValue<Optional<Activity>> activity;

    Picking(MapModel model, CaretLink link, ObservableValue<Optional<Activity>> activity) {
        this.model = model;
        this.link = link;
        this.activity = activity;
    }

    MapModel model() {
        return model;
    }

    CaretLink link() {
        return link;
    }

    /** Empty unless the overlay is on and a machine is. */
    ObservableValue<Optional<Activity>> activity() {
        return activity;
    }

    void choose(Optional<Spot> spot) {
        if (spot.isPresent()) {
            model.select(spot);
            link.chose(model.selectedSource());
        }
    }

    void chooseNothing() {
        model.select(Optional.empty());
        link.chose(Optional.empty());
    }

    void goToSource() {
        model.selectedSource().ifPresent(link::goTo);
    }

    /** Gives a picture the focus, the keys and the tooltip that both have, and paints it again as the map changes. */
    void install(Painting picture, String name, BiFunction<Double, Double, Optional<Spot>> spotAt) {
        picture.repaintOn(model.map(), model.selection(), activity, picture.focusedProperty());
        picture.setFocusTraversable(true);
        picture.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        picture.accessibleTextProperty()
                .bind(model.selection()
                        .map(spot -> name + spot.map(it -> ": " + describe(it)).orElse("")));
        picture.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> picture.requestFocus());
        Widgets.onKey(picture, "Enter", this::goToSource);
        Widgets.onKey(picture, "Esc", this::chooseNothing);

        Tooltip tooltip = Widgets.tooltip("");
        picture.addEventHandler(MouseEvent.MOUSE_MOVED, event -> {
            Optional<Spot> spot = spotAt.apply(event.getX(), event.getY());
            if (spot.isEmpty()) {
                Tooltip.uninstall(picture, tooltip);
                tooltip.hide();
                tooltip.setText("");
            } else {
                if (tooltip.getText().isEmpty()) {
                    Tooltip.install(picture, tooltip);
                }
                tooltip.setText(describe(spot.get()));
                tooltip.setAnchorX(event.getScreenX() + 10);
            }
        });
    }

    private String describe(Spot spot) {
        var text =
                new StringBuilder(spot.block().fullName() + "\n" + spot.block().summary());
        spot.part().ifPresent(bytes -> text.append("\nat ").append(Notation.address(bytes.first())));
        activity.getValue().ifPresent(recent -> {
            for (Activity.Use use : Activity.Use.values()) {
                int peak = model.map()
                        .getValue()
                        .map(map -> recent.peak(use, map, spot))
                        .orElse(0);
                if (peak > 0) {
                    String most = spot.range().size() > 1 ? "up to " : "";
                    text.append("\n%s: %s%s× in 0.1 s".formatted(use.title(), most, Amounts.number(peak)));
                }
            }
        });
        return text.toString();
    }
}

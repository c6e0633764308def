package playfield.ui.editor;

import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import playfield.ui.widgets.Widgets;

/** The labels of the remarks in view. They are used again as the text scrolls. */
final class Remarks extends Region {
    private static final double GAP = 24;
    private static final double LEAST_WIDTH = 40;

    private int used;

    Remarks() {
        setManaged(false);
        setPickOnBounds(false);
    }

    void begin() {
        used = 0;
    }

    void place(Remark remark, double textEnd, double y, double height) {
        double room = getWidth() - textEnd - GAP;
        if (room < LEAST_WIDTH) {
            return;
        }
        if (used == getChildren().size()) {
            getChildren().add(newLabel());
        }
        var label = (Label) getChildren().get(used++);
        label.setVisible(true);
        label.setText(remark.text());
        if (!label.getStyleClass().contains(remark.styleClass())) {
            label.getStyleClass().setAll("label", "remark", remark.styleClass());
            label.applyCss();
        }
        label.resizeRelocate(Math.max(0, textEnd + GAP), y, Math.min(room, Math.ceil(label.prefWidth(-1))), height);
        label.layout();
    }

    void end() {
        getChildren().subList(used, getChildren().size()).forEach(label -> label.setVisible(false));
    }

    private static Label newLabel() {
        var label = new Label();
        label.setManaged(false);
        Widgets.explain(label, label::getText);
        return label;
    }
}

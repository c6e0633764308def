package playfield.ui.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import playfield.ui.widgets.Widgets;

/** One row of bytes. */
final class MemoryRow extends HBox {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final Label address = Widgets.whole("", "address");
    private final List<Label> bytes = new ArrayList<>();
    private final Label characters = Widgets.whole("", "characters");
    private final Label names = Widgets.label("", "names");
    private int start;

    MemoryRow(IntConsumer choose) {
        getStyleClass().add("address-row");
        for (int index = 0; index < MemoryModel.ROW_SIZE; index++) {
            int offset = index;
            Label cell = Widgets.whole("", "byte");
            cell.setOnMousePressed(event -> choose.accept(start + offset));
            bytes.add(cell);
        }
        HBox.setMargin(bytes.get(MemoryModel.ROW_SIZE / 2), new Insets(0, 0, 0, 8));
        getChildren().add(address);
        getChildren().addAll(bytes);
        getChildren().addAll(characters, names);
    }

    void show(MemoryModel.Row row) {
        start = row.address();
        address.setText("%04X".formatted(start));
        for (int index = 0; index < bytes.size(); index++) {
            MemoryModel.Cell cell = row.cells().get(index);
            bytes.get(index).setText(cell.text());
            bytes.get(index).pseudoClassStateChanged(CHANGED, cell.changed());
            bytes.get(index).pseudoClassStateChanged(CHOSEN, cell.chosen());
        }
        characters.setText(row.characters());
        names.setText(row.names());
    }
}

package playfield.ui.unfolding;

import javafx.css.PseudoClass;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import playfield.themes.Icons;
import playfield.ui.editor.GutterColumn;
import playfield.ui.widgets.Widgets;

/** An arrow beside each line that unfolds. */
final class ChevronColumn implements GutterColumn {
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");

    private final Unfolding unfolding;

    ChevronColumn(Unfolding unfolding) {
        this.unfolding = unfolding;
    }

    @Override
    public double width() {
        return 2;
    }

    @Override
    public GutterCell newCell() {
        var arrow = Icons.of(MaterialDesignC.CHEVRON_RIGHT, "unfold-arrow");
        var cell = Widgets.styled(new StackPane(arrow), "unfold-cell");
        cell.setMinSize(0, 0);
        cell.setAccessibleText("Unfold instructions");
        return new GutterCell(cell, line -> {
            boolean open = unfolding.isUnfolded(line);
            boolean offered = open || unfolding.canUnfold(line);
            arrow.setVisible(offered);
            arrow.pseudoClassStateChanged(OPEN, open);
            cell.setMouseTransparent(!offered);
            cell.setOnMouseClicked(event -> unfolding.toggle(line));
        });
    }
}

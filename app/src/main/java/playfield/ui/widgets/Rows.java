package playfield.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Cell;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.control.TreeCell;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** List and tree cells that show a node made from their item, and never grow wider than their view. */
public final class Rows {
    private Rows() {}

    /** Whether a click was on a row, and not on a scroll bar or the blank below the rows. */
    public static boolean isOnRow(MouseEvent event) {
        for (Node at = event.getPickResult().getIntersectedNode(); at != null; at = at.getParent()) {
            if (at instanceof Cell<?> cell) {
                return !cell.isEmpty() && event.getButton() == MouseButton.PRIMARY;
            }
        }
        return false;
    }

    /** Whether the whole of a row of a list, a tree or a table is in view. */
    public static boolean isInView(Node view, int row) {
        return flowOf(view)
                .map(flow -> flow.getVisibleCell(row))
                .filter(cell -> cell.getLayoutY() >= 0
                        && cell.getLayoutY() + cell.getHeight()
                                <= flowOf(view).orElseThrow().getHeight())
                .isPresent();
    }

    /**
     * Gives a view other rows. If they end before those in view, it goes back to the top: left past its end, JavaFX
     * takes the row number for a count of pixels, and logs a fault.
     */
    public static <T> void replace(Node view, ObservableList<T> shown, List<T> rows) {
        if (rows.size() < shown.size()) {
            flowOf(view)
                    .filter(flow -> flow.getLastVisibleCell() != null
                            && flow.getLastVisibleCell().getIndex() >= rows.size() - 1)
                    .ifPresent(flow -> flow.setPosition(0));
        }
        shown.setAll(rows);
    }

    private static Optional<VirtualFlow<?>> flowOf(Node view) {
        return view.lookup(".virtual-flow") instanceof VirtualFlow<?> flow ? Optional.of(flow) : Optional.empty();
    }

    /** Runs an action when the user presses a row, or moves to one with the keys. */
    static void onChosen(Node view, Runnable action) {
        view.addEventHandler(MouseEvent.ANY, event -> {
            // New rows may come before the button is let go, and take the selection. A finger selects only as it lifts.
            var selecting = event.isSynthesized() ? MouseEvent.MOUSE_CLICKED : MouseEvent.MOUSE_PRESSED;
            if (event.getEventType().equals(selecting) && event.getClickCount() == 1 && isOnRow(event)) {
                action.run();
            }
        });
        view.addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode().isNavigationKey()) {
                action.run();
            }
        });
    }

    /** Runs an action on a double click on a row, or Enter. */
    static void onActivated(Node view, Runnable action) {
        view.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getClickCount() == 2 && isOnRow(event)) {
                action.run();
            }
        });
        Widgets.onKey(view, "Enter", action);
    }

    private static <T> void fill(Cell<T> cell, @Nullable T item, Function<T, Node> row, Function<T, String> name) {
        cell.setGraphic(item == null ? null : row.apply(item));
        cell.setAccessibleText(item == null ? null : name.apply(item));
    }

    /** A cell of a ListView. */
    public static final class InList<T> extends ListCell<T> {
        private final Function<T, Node> row;
        private final Function<T, String> name;

        public InList(Function<T, Node> row, Function<T, String> accessibleName) {
            this.row = row;
            this.name = accessibleName;
            setPrefWidth(0);
            setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        }

        @Override
        protected void updateItem(@Nullable T item, boolean empty) {
            super.updateItem(item, empty);
            fill(this, empty ? null : item, row, name);
        }
    }

    /** A cell of a TreeView. */
    public static final class InTree<T> extends TreeCell<T> {
        private final Function<T, Node> row;
        private final Function<T, String> name;

        public InTree(Function<T, Node> row, Function<T, String> accessibleName) {
            this.row = row;
            this.name = accessibleName;
            setPrefWidth(0);
            setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        }

        @Override
        protected void updateItem(@Nullable T item, boolean empty) {
            super.updateItem(item, empty);
            fill(this, empty ? null : item, row, name);
        }
    }
}

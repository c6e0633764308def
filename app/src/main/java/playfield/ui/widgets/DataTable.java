package playfield.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.SortedList;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** A dense table that sorts by any column, and tells the user's choice of a row from the program's. */
public final class DataTable<T> {
    private final ObservableList<T> rows = FXCollections.observableArrayList();
    private final TableView<T> table = Widgets.styled(new TableView<>(), "data-table");

    public DataTable(String name, String whenEmpty) {
        var sorted = new SortedList<>(rows);
        sorted.comparatorProperty().bind(table.comparatorProperty());
        table.setItems(sorted);
        table.setAccessibleText(name);
        table.setPlaceholder(Widgets.label(whenEmpty, "muted"));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    }

    public TableView<T> node() {
        return table;
    }

    public void add(Column<T> column) {
        var added = new TableColumn<T, T>(column.title());
        added.setPrefWidth(column.width());
        if (column.figures()) {
            added.getStyleClass().add("figures");
        }
        added.setReorderable(false);
        added.setComparator(column.order());
        added.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        added.setCellFactory(owner -> new TextCell<>(column));
        table.getColumns().add(added);
    }

    public void setRows(List<T> changed) {
        Rows.replace(table, rows, changed);
    }

    /** Selects the first row that passes a test, and scrolls to it if it is out of view. With none, nothing is selected. */
    public void select(Predicate<T> wanted) {
        if (selected().filter(wanted).isPresent()) {
            return;
        }
        table.getSelectionModel().clearSelection();
        for (int row = 0; row < table.getItems().size(); row++) {
            if (wanted.test(table.getItems().get(row))) {
                table.getSelectionModel().select(row);
                scrollTo(row);
                return;
            }
        }
    }

    /** Hears of the row that the user clicks, or moves to with the keys. */
    public void onChosen(Consumer<T> action) {
        Rows.onChosen(table, () -> selected().ifPresent(action));
    }

    /** Hears of a double click on a row, or Enter. */
    public void onActivated(Consumer<T> action) {
        Rows.onActivated(table, () -> selected().ifPresent(action));
    }

    private Optional<T> selected() {
        return Optional.ofNullable(table.getSelectionModel().getSelectedItem());
    }

    private void scrollTo(int row) {
        // The table's own scrollTo puts a row at the top even when it is in view.
        if (!Rows.isInView(table, row)) {
            table.scrollTo(Math.max(0, row - 1));
        }
    }

    private static final class TextCell<T> extends TableCell<T, T> {
        private final Column<T> column;
        private List<String> styles = List.of();

        TextCell(Column<T> column) {
            this.column = column;
            Widgets.explain(this, () -> isCutShort() ? getText() : "");
        }

        private boolean isCutShort() {
            return getText() != null
                    && lookup(".text") instanceof Text shown
                    && !shown.getText().equals(getText());
        }

        @Override
        protected void updateItem(@Nullable T row, boolean empty) {
            super.updateItem(row, empty);
            setText(empty || row == null ? null : column.text().apply(row));
            List<String> wanted =
                    empty || row == null ? List.of() : column.styles().apply(row);
            if (!wanted.equals(styles)) {
                getStyleClass().removeAll(styles);
                getStyleClass().addAll(wanted);
                styles = wanted;
            }
        }
    }
}

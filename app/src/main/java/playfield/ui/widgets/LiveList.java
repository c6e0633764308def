package playfield.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import org.kordamp.ikonli.Ikon;

/** A list whose rows change several times a second, and which keeps its selection and its scroll meanwhile. */
public final class LiveList<T> {
    private final ListView<T> list = Widgets.growing(new ListView<>());

    public LiveList(String name, String whenEmpty, Function<T, Node> row, Function<T, String> spoken) {
        list.setAccessibleText(name);
        list.setPlaceholder(Widgets.paragraph(whenEmpty, "muted", "when-empty"));
        list.setCellFactory(view -> new Rows.InList<>(row, spoken));
    }

    public ListView<T> node() {
        return list;
    }

    public void setRows(List<T> rows) {
        int selected = list.getSelectionModel().getSelectedIndex();
        ObservableList<T> shown = list.getItems();
        if (shown.size() != rows.size()) {
            Rows.replace(list, shown, rows);
        }
        for (int index = 0; index < rows.size(); index++) {
            if (!shown.get(index).equals(rows.get(index))) {
                shown.set(index, rows.get(index));
            }
        }
        list.getSelectionModel().select(Math.min(selected, rows.size() - 1));
    }

    public Optional<T> selected() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
    }

    /** A button for the selected row. The key does the same in the list. */
    public Button button(Ikon icon, String name, String key, Consumer<T> action) {
        Button button = Widgets.iconButton(
                icon, name + " (" + key + ")", () -> selected().ifPresent(action));
        button.disableProperty()
                .bind(list.getSelectionModel().selectedItemProperty().isNull());
        button.setFocusTraversable(false);
        Widgets.onKey(list, key, button::fire);
        return button;
    }

    /** Hears of the row that the user clicks, or moves to with the keys. */
    public void onChosen(Consumer<T> action) {
        Rows.onChosen(list, () -> selected().ifPresent(action));
    }

    /** Hears of a double click on a row, or Enter. */
    public void onActivated(Consumer<T> action) {
        Rows.onActivated(list, () -> selected().ifPresent(action));
    }
}

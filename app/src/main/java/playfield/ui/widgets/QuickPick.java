package playfield.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import playfield.themes.Icons;

/** A list that narrows as the user types: the command palette, Go to File and the like. */
public final class QuickPick extends VBox {
    private static final int ROW_HEIGHT = 28;
    private static final int MAX_ROWS = 12;

    /** A row. Only its name is searched; its detail follows the name, and its key stands at the right. */
    public record Item(
            String name,
            String detail,
            String key,
            @Nullable Ikon icon,
            Runnable action) {
        public Item(String name, String detail, Runnable action) {
            this(name, detail, "", null, action);
        }
    }

    private final ListView<Item> list = new ListView<>();

    public QuickPick(String prompt, List<Item> items, Consumer<Item> chosen) {
        TextField query = Widgets.field(prompt);
        getStyleClass().addAll("card", "quick-pick");
        getChildren().addAll(query, list);
        setMaxHeight(USE_PREF_SIZE);
        list.setAccessibleText(prompt);
        list.setFocusTraversable(false);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPlaceholder(Widgets.label("Nothing matches", "muted"));
        list.setCellFactory(view -> new Rows.InList<>(QuickPick::row, Item::name));
        query.textProperty().subscribe(text -> {
            list.getItems().setAll(Fuzzy.filter(items, Item::name, text));
            list.setPrefHeight(
                    ROW_HEIGHT * Math.max(1, Math.min(MAX_ROWS, list.getItems().size())) + 2);
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });
        Runnable choose = () ->
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(chosen);
        list.setOnMouseClicked(event -> {
            if (Rows.isOnRow(event)) {
                choose.run();
            }
        });
        Widgets.onKey(this, "Enter", choose);
        Widgets.onKey(this, "Down", () -> move(1));
        Widgets.onKey(this, "Up", () -> move(-1));
        Widgets.onKey(this, "Page Down", () -> move(MAX_ROWS));
        Widgets.onKey(this, "Page Up", () -> move(-MAX_ROWS));
    }

    private void move(int rows) {
        int index = Math.max(
                0, Math.min(list.getItems().size() - 1, list.getSelectionModel().getSelectedIndex() + rows));
        list.getSelectionModel().select(index);
        list.scrollTo(Math.max(0, index - MAX_ROWS / 2));
    }

    private static Node row(Item item) {
        Label name = Widgets.whole(item.name());
        var icon = Widgets.styled(new StackPane(), "row-icon");
        if (item.icon() != null) {
            icon.getChildren().add(Icons.of(item.icon()));
        }
        var row = new HBox(icon, name, Widgets.label(item.detail(), "muted"), Widgets.spring());
        if (!item.key().isEmpty()) {
            row.getChildren().add(Widgets.whole(item.key(), "key-cap"));
        }
        return Widgets.styled(row, "row");
    }
}

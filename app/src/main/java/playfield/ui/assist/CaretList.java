package playfield.ui.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.kordamp.ikonli.Ikon;
import playfield.ui.editor.Editor;
import playfield.ui.widgets.Widgets;

/** A short list at the caret, worked by the editor's keys. It has a fixed set of rows, so that a key makes no nodes. */
final class CaretList {
    private static final int ROWS = 9;
    private static final double TEXT_INDENT = 31;
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final VBox card = Widgets.styled(new VBox(), "card", "caret-list");
    private final Floating floating = new Floating(card);
    private final List<RowView> views = new ArrayList<>();
    private final Label about = Widgets.paragraph("", "muted", "caret-about");
    private final IntConsumer clicked;
    private IntFunction<Row> rows = index -> {
        throw new IndexOutOfBoundsException(index);
    };
    private int count;
    private int top;
    private int selected = -1;

    /** @param about a sentence that is shown under the list while the row is selected */
    record Row(Ikon icon, String iconClass, String text, String detail, String about) {}

    CaretList(String styleClass, IntConsumer clicked) {
        this.clicked = clicked;
        card.getStyleClass().add(styleClass);
        card.setAccessibleRole(AccessibleRole.LIST_VIEW);
        card.setOnScroll(event -> {
            top = Math.max(0, Math.min(count - ROWS, top - (int) Math.signum(event.getDeltaY())));
            draw();
        });
    }

    boolean aimAt(Editor editor, int start, int end) {
        return floating.aimAt(editor, start, end);
    }

    /** Shows so many rows, with one of them selected or with -1 for none. */
    void show(int rowCount, IntFunction<Row> rowAt, int toSelect) {
        count = rowCount;
        rows = rowAt;
        selected = toSelect;
        top = 0;
        draw();
    }

    void hide() {
        floating.hide();
    }

    boolean isShowing() {
        return floating.isShowing();
    }

    int selected() {
        return selected;
    }

    /** Moves the selection if a key is one that does, and says whether it was. */
    boolean move(KeyEvent key) {
        if (key.isAltDown() || key.isShiftDown() || key.isShortcutDown()) {
            return false;
        }
        switch (key.getCode()) {
            case DOWN -> selected = (selected + 1) % count;
            case UP -> selected = selected <= 0 ? count - 1 : selected - 1;
            case PAGE_DOWN -> selected = Math.min(count - 1, selected + ROWS);
            case PAGE_UP -> selected = Math.max(0, selected - ROWS);
            default -> {
                return false;
            }
        }
        top = Math.max(Math.min(top, selected), selected - ROWS + 1);
        draw();
        return true;
    }

    private void draw() {
        if (views.isEmpty()) {
            IntStream.range(0, ROWS).mapToObj(RowView::new).forEach(views::add);
            card.getChildren().addAll(views);
            card.getChildren().add(Widgets.shownWhen(about, about.textProperty().isNotEmpty()));
        }
        views.forEach(RowView::fill);
        about.setText(selected < 0 ? "" : rows.apply(selected).about());
        floating.show(false, TEXT_INDENT);
    }

    private final class RowView extends HBox {
        private final int place;
        private final Text icon = Widgets.styled(new Text(), "icon", "");
        private final Label text = Widgets.whole("", "caret-text");
        private final Label detail = Widgets.growing(Widgets.label("", "caret-detail"));

        RowView(int place) {
            this.place = place;
            getStyleClass().add("row");
            getChildren().addAll(icon, text, detail);
            setAccessibleRole(AccessibleRole.LIST_ITEM);
            setOnMouseClicked(event -> clicked.accept(top + place));
        }

        void fill() {
            int index = top + place;
            setVisible(index < count);
            setManaged(index < count);
            if (index < count) {
                Row row = rows.apply(index);
                icon.setText(Character.toString(row.icon().getCode()));
                if (!icon.getStyleClass().contains(row.iconClass())) {
                    icon.getStyleClass().setAll("icon", row.iconClass());
                }
                text.setText(row.text());
                detail.setText(row.detail());
                setAccessibleText(row.text());
                pseudoClassStateChanged(SELECTED, index == selected);
            }
        }
    }
}

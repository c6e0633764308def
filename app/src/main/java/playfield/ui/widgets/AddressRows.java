package playfield.ui.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/** As many rows of an address space as fit, with a scroll bar over all of it. Only those rows have nodes. */
public final class AddressRows<R extends Node> extends Region {
    private static final double ROW_HEIGHT = 18;
    private static final int WHEEL_ROWS = 3;

    private final Supplier<R> newRow;
    private final List<R> rows = new ArrayList<>();
    private final ScrollBar bar = new ScrollBar();
    private boolean following;

    public AddressRows(AddressCursor cursor, Supplier<R> newRow) {
        this.newRow = newRow;
        getStyleClass().add("address-rows");
        setFocusTraversable(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        var clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        heightProperty().subscribe(() -> cursor.setRows((int) (getHeight() / ROW_HEIGHT)));
        addScrollBar(cursor);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
        setOnScroll(event -> cursor.scrollBy((int) (-Math.signum(event.getDeltaY()) * WHEEL_ROWS)));
        Widgets.onKey(this, "Up", () -> cursor.moveBy(-1));
        Widgets.onKey(this, "Down", () -> cursor.moveBy(1));
        Widgets.onKey(
                this, "Page Up", () -> cursor.moveBy(-cursor.window().getValue().rows()));
        Widgets.onKey(
                this,
                "Page Down",
                () -> cursor.moveBy(cursor.window().getValue().rows()));
    }

    private void addScrollBar(AddressCursor cursor) {
        bar.setOrientation(Orientation.VERTICAL);
        bar.setMax(AddressCursor.LAST);
        bar.setVisibleAmount(0x1000);
        bar.setUnitIncrement(0x10);
        bar.setBlockIncrement(0x100);
        cursor.window().subscribe(window -> {
            following = true;
            bar.setValue(window.top());
            following = false;
        });
        bar.valueProperty().subscribe((before, now) -> {
            if (!following) {
                cursor.scrollTo(now.intValue());
            }
        });
        getChildren().add(bar);
    }

    /** Gives each item a row, reusing those that there are. */
    public <T> void show(List<T> items, BiConsumer<R, T> fill) {
        while (rows.size() < items.size()) {
            R row = newRow.get();
            getChildren().add(rows.size(), row);
            rows.add(row);
        }
        for (int index = 0; index < rows.size(); index++) {
            rows.get(index).setVisible(index < items.size());
            if (index < items.size()) {
                fill.accept(rows.get(index), items.get(index));
            }
        }
    }

    @Override
    protected void layoutChildren() {
        double barWidth = bar.prefWidth(-1);
        bar.resizeRelocate(getWidth() - barWidth, 0, barWidth, getHeight());
        for (int index = 0; index < rows.size(); index++) {
            rows.get(index).resizeRelocate(0, index * ROW_HEIGHT, getWidth() - barWidth, ROW_HEIGHT);
        }
    }
}

package playfield.ui.widgets;

import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** Which rows of an address space are in view, and the address that is chosen. */
public final class AddressCursor {
    public static final int LAST = 0xFFFF;

    /** How addresses fall into rows. */
    public interface Ruling {
        /** The start of the row that is so many on from the one that holds an address, stopping at either end. */
        int rowStart(int address, int rowsOn);
    }

    /** So many rows from {@code top}. */
    public record Window(int top, int rows, int chosen) {}

    private final Ruling ruling;
    private final ReadOnlyObjectWrapper<Window> window;

    public AddressCursor(Ruling ruling, int start) {
        this.ruling = ruling;
        window = new ReadOnlyObjectWrapper<>(new Window(start, 1, start));
    }

    public ObservableValue<Window> window() {
        return window.getReadOnlyProperty();
    }

    public int chosen() {
        return window.get().chosen();
    }

    public void setRows(int rows) {
        window.set(new Window(window.get().top(), Math.max(1, rows), chosen()));
    }

    public void scrollTo(int address) {
        window.set(new Window(ruling.rowStart(address, 0), window.get().rows(), chosen()));
    }

    public void scrollBy(int rows) {
        scrollTo(ruling.rowStart(window.get().top(), rows));
    }

    /** Moves the choice up or down, keeping its place within a row if the rows are alike. */
    public void moveBy(int rows) {
        choose(ruling.rowStart(chosen(), rows) + chosen() - ruling.rowStart(chosen(), 0));
    }

    /** Chooses an address, and scrolls no further than it must to show it. */
    public void choose(int address) {
        int wanted = Math.max(0, Math.min(LAST, address));
        show(wanted, wanted < window.get().top() ? 0 : window.get().rows() - 1);
    }

    /** Chooses an address. If it is out of view it comes near the top, with what follows it below. */
    public void jumpTo(int address) {
        show(address, window.get().rows() / 4);
    }

    private void show(int address, int rowsAbove) {
        Window now = window.get();
        boolean seen =
                address >= now.top() && ruling.rowStart(address, 0) <= ruling.rowStart(now.top(), now.rows() - 1);
        window.set(new Window(seen ? now.top() : ruling.rowStart(address, -rowsAbove), now.rows(), address));
    }
}

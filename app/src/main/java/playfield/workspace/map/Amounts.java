package playfield.workspace.map;

import java.util.Locale;

/** Counts as the map writes them, with their thousands parted. */
public final class Amounts {
    private Amounts() {}

    public static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    public static String bytes(int count) {
        return number(count) + (count == 1 ? " byte" : " bytes");
    }

    /** A change with its sign; empty for none. */
    public static String change(int difference) {
        return difference == 0 ? "" : (difference > 0 ? "+" : "−") + number(Math.abs(difference));
    }
}

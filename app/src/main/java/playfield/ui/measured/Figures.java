package playfield.ui.measured;

import java.util.Locale;
import playfield.workspace.map.Amounts;

/** Measured counts as text. */
public final class Figures {
    private static final String PREFIXES = "kMGTPE";
    private static final int STEP = 1_000;

    private Figures() {}

    /** A mean: whole from 100 up and where it has no fraction, otherwise to a tenth. Only nothing at all is 0. */
    public static String mean(double value) {
        if (value > 0 && value < 0.05) {
            return "<0.1";
        }
        return value >= 100 || Math.round(value * 10) % 10 == 0
                ? Amounts.number(Math.round(value))
                : String.format(Locale.ROOT, "%.1f", value);
    }

    public static String percent(long part, long whole) {
        return String.format(Locale.ROOT, "%.1f%%", whole == 0 ? 0 : 100.0 * part / whole);
    }

    /** A count as it is below {@code limit}, and otherwise cut to four characters, such as {@code 1.2M}. */
    static String brief(long count, long limit) {
        if (count < limit) {
            return Long.toString(count);
        }
        long tenths = count / (STEP / 10);
        int prefix = 0;
        for (; tenths >= 10L * STEP; prefix++) {
            tenths /= STEP;
        }
        return tenths / 10 + (tenths < 100 ? "." + tenths % 10 : "") + PREFIXES.charAt(prefix);
    }
}

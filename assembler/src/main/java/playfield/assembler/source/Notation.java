package playfield.assembler.source;

import java.util.Locale;

/** Numbers and names as messages write them. */
public final class Notation {
    private Notation() {}

    /** {@code $} and at least four capital digits. */
    public static String address(long value) {
        return hex(value, 4);
    }

    /** {@code $} and at least so many capital digits, after a minus sign if the value is negative. */
    public static String hex(long value, int digits) {
        String text = Long.toHexString(value < 0 ? -value : value).toUpperCase(Locale.ROOT);
        return (value < 0 ? "-$" : "$") + "0".repeat(Math.max(0, digits - text.length())) + text;
    }

    /** A count with its noun: "1 byte", "2 bytes". */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}

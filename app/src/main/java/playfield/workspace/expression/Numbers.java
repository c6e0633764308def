package playfield.workspace.expression;

import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as a user types them outside source. */
public final class Numbers {
    private static final Pattern NUMBER =
            Pattern.compile("(-?)(?:(?:\\$|0[xX])(\\p{XDigit}{1,15})|%([01]{1,62})|(\\d{1,18}))");

    private Numbers() {}

    /** Reads {@code $2000}, {@code 0x2000}, {@code %1010} or {@code 8192}, with or without a minus sign. */
    public static OptionalLong parse(String text) {
        Matcher number = NUMBER.matcher(text);
        if (!number.matches()) {
            return OptionalLong.empty();
        }
        String sign = number.group(1);
        if (number.group(2) != null) {
            return OptionalLong.of(Long.parseLong(sign + number.group(2), 16));
        }
        return OptionalLong.of(
                number.group(3) != null ? Long.parseLong(sign + number.group(3), 2) : Long.parseLong(text));
    }
}

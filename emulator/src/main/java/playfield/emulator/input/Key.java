package playfield.emulator.input;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Every key and button on an XL/XE computer. */
public enum Key {
    A(0x3F, "aA"),
    B(0x15, "bB"),
    C(0x12, "cC"),
    D(0x3A, "dD"),
    E(0x2A, "eE"),
    F(0x38, "fF"),
    G(0x3D, "gG"),
    H(0x39, "hH"),
    I(0x0D, "iI"),
    J(0x01, "jJ"),
    K(0x05, "kK"),
    L(0x00, "lL"),
    M(0x25, "mM"),
    N(0x23, "nN"),
    O(0x08, "oO"),
    P(0x0A, "pP"),
    Q(0x2F, "qQ"),
    R(0x28, "rR"),
    S(0x3E, "sS"),
    T(0x2D, "tT"),
    U(0x0B, "uU"),
    V(0x10, "vV"),
    W(0x2E, "wW"),
    X(0x16, "xX"),
    Y(0x2B, "yY"),
    Z(0x17, "zZ"),
    DIGIT_0(0x32, "0)"),
    DIGIT_1(0x1F, "1!"),
    DIGIT_2(0x1E, "2\""),
    DIGIT_3(0x1A, "3#"),
    DIGIT_4(0x18, "4$"),
    DIGIT_5(0x1D, "5%"),
    DIGIT_6(0x1B, "6&"),
    DIGIT_7(0x33, "7'"),
    DIGIT_8(0x35, "8@"),
    DIGIT_9(0x30, "9("),
    LESS(0x36, "<"),
    GREATER(0x37, ">"),
    MINUS(0x0E, "-_"),
    EQUALS(0x0F, "=|"),
    PLUS(0x06, "+\\"),
    ASTERISK(0x07, "*^"),
    SEMICOLON(0x02, ";:"),
    COMMA(0x20, ",["),
    PERIOD(0x22, ".]"),
    SLASH(0x26, "/?"),
    SPACE(0x21, " "),
    RETURN(0x0C, "\n"),
    TAB(0x2C, "\t"),
    BACKSPACE(0x34, "\b"),
    ESCAPE(0x1C, "\033"),
    CAPS(0x3C, ""),
    INVERSE(0x27, ""),
    HELP(0x11, ""),
    SHIFT,
    CONTROL,
    BREAK,
    START,
    SELECT,
    OPTION,
    RESET;

    private static final int NO_CODE = -1;
    private static final Map<String, Key> BY_LABEL =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Key::label, key -> key));

    private final int code;
    private final String characters;

    Key(int code, String characters) {
        this.code = code;
        this.characters = characters;
    }

    Key() {
        this(NO_CODE, "");
    }

    static Optional<Key> labelled(String label) {
        return Optional.ofNullable(BY_LABEL.get(label));
    }

    /** The key's name in a recording. Recordings outlive releases, so a constant's name must not change. */
    public String label() {
        return name().replace("DIGIT_", "").toLowerCase(Locale.ROOT);
    }

    /** The code, 0 to 63, that POKEY gives the key; -1 for the keys from {@link #SHIFT} on, which have none. */
    public int code() {
        return code;
    }

    /** What the key types, and then what it types with Shift. */
    String characters() {
        return characters;
    }
}

package playfield.assembler.finding;

import java.util.Arrays;
import java.util.Optional;

/** Every finding that the assembler raises. The {@link Catalogue} explains each. */
public enum Code {
    STRAY_CHARACTER("NGA0001"),
    STRING_AT_END("NGA0002"),
    OPEN_STRING("NGA0003"),
    OPEN_CHARACTER("NGA0004"),
    EMPTY_CHARACTER("NGA0005"),
    LONG_CHARACTER("NGA0006"),
    BAD_ESCAPE("NGA0007"),
    NOT_UTF8("NGA0009"),
    NUMBER_WITHOUT_DIGITS("NGA0010"),
    WRONG_DIGIT("NGA0011"),
    MISPLACED_SEPARATOR("NGA0012"),
    C_STYLE_NUMBER("NGA0013"),
    NUMBERED_LOCAL("NGA0014"),
    CONTROL_CHARACTER("NGA0015"),
    NUMBER_TOO_LARGE("NGA0016"),
    LEADING_ZERO("NGA0017"),
    UNDEFINED_NAME("NGA2206");

    private final String id;

    Code(String id) {
        this.id = id;
    }

    /** The code as it is printed, such as {@code NGA6102}. */
    public String id() {
        return id;
    }

    public Severity severity() {
        return Severity.ERROR;
    }

    public static Optional<Code> withId(String id) {
        return Arrays.stream(values()).filter(code -> code.id.equals(id)).findFirst();
    }

    /** Whether a Project or the command line may name this code. */
    public static boolean isKnown(String id) {
        return withId(id).isPresent();
    }
}

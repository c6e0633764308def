package playfield.workspace.map;

import java.util.List;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** A jump that the assembler writes short or long: a Jcc, a certain jump, or a long branch of the 1802. A macro's has one for each expansion. */
public record Branch(Emitted statement) {
    private static final int SHORT_SIZE = 2;

    /** The branches of the placed Sections, in Project order. */
    public static List<Branch> allOf(Build build) {
        return build.code().all().stream()
                .filter(statement -> switch (statement.form()) {
                    case JCC_SHORT, JCC_LONG, CERTAIN_SHORT, CERTAIN_LONG -> true;
                    // A skip is rewritten too, but goes to no label.
                    case PAGE_SHORT, PAGE_LONG, TRAMPOLINE ->
                        !statement.targets().isEmpty();
                    default -> false;
                })
                .map(Branch::new)
                .toList();
    }

    public boolean isLong() {
        return statement.form().isLong();
    }

    private boolean isPaged() {
        return statement.form().isPaged();
    }

    /** Which way it came out. */
    public String form() {
        return statement.form().word();
    }

    /** The bytes that its form takes beyond the short one's. */
    public int extraBytes() {
        return statement.size() - SHORT_SIZE;
    }

    /** What the short form would have to span: a long form's own extra bytes are not in its way. */
    public int distance() {
        int distance = isPaged() ? statement.targets().get(0) - statement.address() - SHORT_SIZE : statement.distance();
        return distance > 0 ? distance - extraBytes() : distance;
    }

    /** The bytes by which the target could move away and still be in a branch's reach; negative if it is beyond. */
    public int slack() {
        if (isPaged()) {
            return isLong() ? -1 : 0;
        }
        return distance() < 0 ? distance() - Byte.MIN_VALUE : Byte.MAX_VALUE - distance();
    }

    /** The slack in words. */
    public String reach() {
        if (isPaged()) {
            return isLong() ? "off its page" : "in its page";
        }
        return slack() < 0 ? Amounts.number(-slack()) + " too far" : slack() + " to spare";
    }

    public String text() {
        return oneLine(statement.span());
    }

    /** Whether it is written on a line, or comes from a macro that is used there. */
    public boolean isOn(SourceId file, int line) {
        return isOn(statement.span(), file, line) || isOn(statement.outermostSpan(), file, line);
    }

    static String oneLine(Span span) {
        return span.text().strip().replaceAll("\\s+", " ");
    }

    private static boolean isOn(Span span, SourceId file, int line) {
        return span.file().id().equals(file) && span.line() == line;
    }
}

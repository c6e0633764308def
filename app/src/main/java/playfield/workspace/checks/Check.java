package playfield.workspace.checks;

import java.util.Locale;

/** A kind of fault that only a run can show. */
public enum Check {
    DISPATCH_INDEX("A .dispatch index out of range"),
    CERTAIN_JUMP("A certain jump whose flag does not hold"),
    UNOWNED_JUMP("A jump through a pointer to code that no .own named"),
    SHARED_TEMPORARY("A Temporary read after a sharer overwrote it"),
    UNWRITTEN_READ("A reservation read before it was written"),
    SECTION_END("Running off a Section's end"),
    STACK_WRAP("A stack that wraps"),
    HANDLER_REGISTERS("A handler that returns with registers changed");

    private final String title;

    Check(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Its name in messages and settings, such as {@code dispatch-index}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

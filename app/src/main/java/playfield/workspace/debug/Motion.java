package playfield.workspace.debug;

/** A way to set a paused program going. A breakpoint ends any of them, and no step ends in an interrupt that it met. */
public enum Motion {
    RUN,
    /** One line, going into a call, a macro use or a {@code .dispatch}. */
    STEP_INTO,
    /** One line, with all that it calls or expands to. */
    STEP_OVER,
    /** To the end of the macro use or {@code .dispatch} that was stepped into, or else to the routine's caller. */
    STEP_OUT
}

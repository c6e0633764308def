package playfield.workspace.debug;

/** A way to set a paused program going. A breakpoint ends any that goes forward. */
public enum Motion {
    RUN,
    /** One line, going into a call, a macro use or a {@code .dispatch}, and passing over interrupts. */
    STEP_INTO,
    /** One line, with all that it calls or expands to. */
    STEP_OVER,
    /** To the end of the macro use or {@code .dispatch} that was stepped into, or else to the routine's caller. */
    STEP_OUT,
    /** Whatever the CPU does next: one instruction, or the entry into an interrupt. */
    STEP_INSTRUCTION,
    /** One machine cycle. The machine itself moves when an instruction's last cycle is passed. */
    STEP_CYCLE,
    /** To the first instruction of the next scan line. */
    STEP_SCAN_LINE,
    /** To the first instruction after the frame's end. */
    STEP_FRAME,
    /** Undoes the last step; with none to undo, back to the line that ran before, passing over interrupts. */
    STEP_BACK,
    /** Back by one instruction or one entry into an interrupt. */
    STEP_BACK_INSTRUCTION,
    /** Back to the last breakpoint that was met, or else to the start of history. */
    RUN_BACK
}

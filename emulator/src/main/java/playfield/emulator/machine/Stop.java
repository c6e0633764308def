package playfield.emulator.machine;

/** Why a machine gave control back. */
public enum Stop {
    /** The cycle that was asked for has come. */
    CYCLE_REACHED,
    /** A frame has just been finished. */
    FRAME_END,
    /** The next instruction has a breakpoint. */
    BREAKPOINT,
    /** A step ran one instruction. */
    STEPPED,
    /** A step entered an interrupt handler; the interrupted instruction has not run. */
    INTERRUPTED,
    /** The CPU has locked up, with the program counter on the cause. It stays so until a reset or a new address. */
    JAMMED,
    /** A loaded program is about to run its first instruction. Running on is safe. */
    PROGRAM_STARTED,
    /** The program's start routine has returned. */
    PROGRAM_RETURNED
}

package playfield.emulator.atari;

/** Work that the machine leaves out where the result is provably the same. Each can be turned off, to show that. */
public enum Shortcut {
    /** The rounds of a loop that changes nothing are counted, and not run. */
    WAITING_LOOPS,

    /** ANTIC keeps the signal of a line that shows what it showed a frame ago. */
    UNCHANGED_SIGNAL,

    /** GTIA keeps the pixels and the collisions of a line, or of a piece of a sprite, that it has painted before. */
    UNCHANGED_PIXELS
}

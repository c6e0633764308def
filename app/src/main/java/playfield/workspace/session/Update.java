package playfield.workspace.session;

/**
 * What became of a later build that was offered to a running program.
 *
 * @param bytes how many bytes were patched, or would be
 */
public record Update(Outcome outcome, int bytes) {
    public static final Update SAME = new Update(Outcome.SAME, 0);

    public enum Outcome {
        /** There is nothing to change in memory. */
        SAME,
        PATCHED,
        /** It could be patched in, and has not been. */
        PATCHABLE,
        /** It can only be run from the start. */
        NEEDS_RESTART
    }
}

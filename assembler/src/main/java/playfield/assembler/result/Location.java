package playfield.assembler.result;

/**
 * A place in a running program: an address, and the Bank and Phase in which it means one thing.
 *
 * @param bank the state of the Window that holds the address; {@link #NO_BANK} outside one, and for its base state
 */
public record Location(int address, int bank, int phase) {
    /** The bank of memory that is not switched. */
    public static final int NO_BANK = -1;

    /** An address in unswitched memory in the first Phase. */
    public static Location of(int address) {
        return new Location(address, NO_BANK, 0);
    }
}

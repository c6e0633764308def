package playfield.assembler.machine;

/**
 * Where the bytes of later Phases wait: one space of equal units.
 *
 * @param window a Window that shows the units, if they are Banks; otherwise -1
 * @param firstState the state of that Window that shows unit 0
 */
public record Storage(int units, int unitSize, int window, int firstState) {
    public static final Storage NONE = new Storage(0, 0, -1, 0);

    public boolean exists() {
        return units > 0;
    }

    public boolean isBanked() {
        return window >= 0;
    }

    /** What one unit is called. */
    public String noun() {
        return isBanked() ? "bank" : "unit";
    }

    /** A position as a driver takes it: the unit, then the offset's low and high byte. */
    public byte[] positionBytes(int position) {
        int offset = position % unitSize;
        return new byte[] {(byte) (position / unitSize), (byte) offset, (byte) (offset >> Byte.SIZE)};
    }
}

package playfield.assembler.machine;

/** A kind of cartridge. */
public enum Board {
    STANDARD_8("8k", 1, 0),
    STANDARD_16("16k", 2, 0),
    XEGS_32("xegs32", 12, 3),
    XEGS_64("xegs64", 13, 7),
    XEGS_128("xegs128", 14, 15),
    XEGS_256("xegs256", 23, 31),
    XEGS_512("xegs512", 24, 63),
    XEGS_1024("xegs1024", 25, 127);

    /** Where a board with Banks shows one of them. */
    public static final Range SWITCHED = new Range(0x8000, 0x9FFF);

    private final String word;
    private final int type;
    private final int banks;

    Board(String word, int type, int banks) {
        this.word = word;
        this.type = type;
        this.banks = banks;
    }

    /** The name that {@code container car} takes. */
    public String word() {
        return word;
    }

    /** Its number in a {@code .car} file's header. */
    public int type() {
        return type;
    }

    /** How many Banks it has besides the fixed part. */
    public int banks() {
        return banks;
    }

    /** The part that no switch takes away. */
    public Range fixed() {
        return new Range(this == STANDARD_16 ? 0x8000 : 0xA000, 0xBFFF);
    }
}

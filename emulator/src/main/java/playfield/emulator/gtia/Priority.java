package playfield.emulator.gtia;

/** Which colour registers show where layers meet. Several may, and their values are ORed; with none it is black. */
public final class Priority {
    public static final int FIFTH_PLAYER = 0x10;
    public static final int BACKGROUND = 8;

    private static final int MULTICOLOUR = 0x20;
    private static final short[] TABLE = new short[0x40 << 8];

    static {
        for (int i = 0; i < TABLE.length; i++) {
            TABLE[i] = (short) resolve(i >> 8, i & 0xF, i >> 4 & 0xF);
        }
    }

    private Priority() {}

    /** A bit for each colour register from COLPM0 to COLBK, given a bit for each player and each playfield there. */
    public static int registers(int prior, int players, int playfields) {
        return TABLE[(prior & 0x3F) << 8 | playfields << 4 | players];
    }

    private static int resolve(int prior, int players, int playfields) {
        boolean frontPlayers = (players & 0b0011) != 0;
        boolean backPlayers = (players & 0b1100) != 0;
        boolean frontFields = (playfields & 0b0011) != 0;
        boolean backFields = (playfields & 0b1100) != 0;
        int hidden = 0;
        if ((frontFields && (prior & 0b1100) != 0) || (backFields && (prior & 0b0100) != 0)) {
            hidden |= 0x03;
        }
        if (frontPlayers || (backFields && (prior & 0b0110) != 0) || (frontFields && (prior & 0b0001) == 0)) {
            hidden |= 0x0C;
        }
        if ((backPlayers && (prior & 0b0001) != 0) || (frontPlayers && (prior & 0b0011) != 0)) {
            hidden |= 0x30;
        }
        if ((backPlayers && (prior & 0b1001) != 0) || (frontPlayers && (prior & 0b0100) == 0)) {
            hidden |= 0xC0;
        }
        if ((prior & MULTICOLOUR) == 0) {
            hidden |= (players & 0b0101) << 1;
        }
        int layers = playfields << 4 | players;
        int shown = layers & ~hidden;
        // PF3, which the fifth player can add to any other playfield, covers them.
        return layers == 0 ? 1 << BACKGROUND : (shown & 0x80) != 0 ? shown & ~0x70 : shown;
    }
}

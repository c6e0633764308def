package playfield.emulator.gtia;

/**
 * Which colour registers show where layers meet. Several may, and their values are ORed; with none it is black. A layer
 * is a mask, so that eight colour clocks are settled at once.
 */
public final class Priority {
    public static final int FIFTH_PLAYER = 0x10;
    public static final int BACKGROUND = 8;

    private static final int MULTICOLOUR = 0x20;

    /** COLPM0 to COLBK, each in all the bits that a layer's mask may have. */
    private final long[] colours;

    // All ones if PRIOR lets the first layer hide the second. The front ones are 0 and 1, and the back ones 2 and 3.
    private long frontFieldsOverFrontPlayers;
    private long backFieldsOverFrontPlayers;
    private long backFieldsOverBackPlayers;
    private long backPlayersOverFrontFields;
    private long backPlayersOverBackFields;
    private long evenPlayersOverOdd;
    private long frontPlayersOverFrontFields;

    Priority(long[] colours) {
        this.colours = colours;
    }

    /** A bit for each colour register from COLPM0 to COLBK, given a bit for each player and each playfield there. */
    public static int registers(int prior, int players, int playfields) {
        var priority = new Priority(new long[] {1, 2, 4, 8, 0x10, 0x20, 0x40, 0x80, 0x100});
        priority.set(prior);
        long inBothBytes = players * 0x0101L;
        return (int) priority.colour(
                inBothBytes, any(playfields, 1), any(playfields, 2), any(playfields, 4), any(playfields, 8));
    }

    private static long any(int value, int bits) {
        return (value & bits) != 0 ? -1 : 0;
    }

    void set(int prior) {
        frontFieldsOverFrontPlayers = any(prior, 0b1100);
        backFieldsOverFrontPlayers = any(prior, 0b0100);
        backFieldsOverBackPlayers = any(prior, 0b0110);
        backPlayersOverFrontFields = any(prior, 0b0001);
        frontPlayersOverFrontFields = any(prior, 0b0011);
        backPlayersOverBackFields = any(prior, 0b1001);
        evenPlayersOverOdd = ~any(prior, MULTICOLOUR);
    }

    /** The colours, given the players as the low four bits of each byte and a mask for each playfield. */
    long colour(long players, long pf0, long pf1, long pf2, long pf3) {
        long p0 = Bytes.where(players, 0);
        long p1 = Bytes.where(players, 1);
        long p2 = Bytes.where(players, 2);
        long p3 = Bytes.where(players, 3);
        long frontPlayers = p0 | p1;
        long backPlayers = p2 | p3;
        long frontFields = pf0 | pf1;
        long backFields = pf2 | pf3;
        long front = pair(p0, p1, 0)
                & ~((frontFields & frontFieldsOverFrontPlayers) | (backFields & backFieldsOverFrontPlayers));
        long back = pair(p2, p3, 2)
                & ~(frontPlayers
                        | (backFields & backFieldsOverBackPlayers)
                        | (frontFields & ~backPlayersOverFrontFields));
        long frontHidden = (backPlayers & backPlayersOverFrontFields) | (frontPlayers & frontPlayersOverFrontFields);
        long backHidden = (backPlayers & backPlayersOverBackFields) | (frontPlayers & ~backFieldsOverFrontPlayers);
        long fields = (((pf0 & colours[4]) | (pf1 & colours[5])) & ~frontHidden) | (pf2 & ~backHidden & colours[6]);
        long background = colours[BACKGROUND] & ~(frontPlayers | backPlayers | frontFields | backFields);
        // PF3, which the fifth player can add to any other playfield, covers them.
        return front | back | Bytes.choose(pf3 & ~backHidden, colours[7], fields) | background;
    }

    private long pair(long even, long odd, int register) {
        return (even & colours[register]) | (odd & ~(even & evenPlayersOverOdd) & colours[register + 1]);
    }
}

package playfield.emulator.pokey;

/** What is on the other end of the serial port's two data lines. */
public interface SerialPeer {
    /** Takes a byte whose stop bit starts at {@code cycle}. */
    void receive(int value, int cyclesPerBit, long cycle);

    /** The level that the peer sends at {@code cycle}; an idle line is high. */
    boolean isHigh(long cycle);

    /** The first cycle from this one on at which the line is low, or {@code Long.MAX_VALUE} if none is planned. */
    long nextLow(long cycle);
}

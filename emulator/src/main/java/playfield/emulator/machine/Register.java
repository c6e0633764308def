package playfield.emulator.machine;

/**
 * A register of the CPU.
 *
 * @param name in lower case, such as {@code pc} or {@code a}
 * @param flags for a status register, a letter for each bit from the highest, {@code -} where there is none; else empty
 */
public record Register(String name, int bits, String flags) {
    /** How many hex digits its value takes. */
    public int digits() {
        return (bits + 3) / 4;
    }
}

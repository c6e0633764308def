package playfield.emulator.timing;

/** The CPU's IRQ input, as the chips that share it see it. */
@FunctionalInterface
public interface IrqLine {
    /**
     * Gives the line's level from {@link Scheduler#now} on. The CPU takes the interrupt after an instruction whose last
     * cycle but one is that cycle or a later one.
     */
    void set(boolean asserted);
}

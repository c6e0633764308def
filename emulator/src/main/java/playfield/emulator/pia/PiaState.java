package playfield.emulator.pia;

/** The PIA's two ports, for a debugger. */
public record PiaState(Port a, Port b) {
    /**
     * One port's registers.
     *
     * @param direction a bit for each line that is an output
     * @param levels what the lines carry
     */
    public record Port(int output, int direction, int control, int levels) {}
}

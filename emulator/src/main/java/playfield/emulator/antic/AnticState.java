package playfield.emulator.antic;

/**
 * ANTIC's registers as they were last written, and its inner state, for a debugger.
 *
 * @param dlist the address of the next byte of the display list
 * @param instruction the display-list instruction in force
 * @param row the scan line within that instruction's mode line
 * @param memoryScan the address of the next screen byte
 * @param waitingForVerticalBlank whether a JVB has ended the list for this frame
 */
public record AnticState(
        int dmactl,
        int chactl,
        int dlist,
        int hscrol,
        int vscrol,
        int pmbase,
        int chbase,
        int nmien,
        int nmist,
        int vcount,
        int instruction,
        int row,
        int memoryScan,
        boolean waitingForVerticalBlank) {}

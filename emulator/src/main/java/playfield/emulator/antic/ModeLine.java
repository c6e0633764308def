package playfield.emulator.antic;

import java.util.List;

/**
 * One scan line of a display-list instruction, for a debugger.
 *
 * @param row the scan line within the instruction's mode line
 * @param firstRow whether the screen bytes come from memory, and not from the line buffer
 * @param slots the cycles in which a screen byte is due
 */
public record ModeLine(int instruction, int row, boolean firstRow, List<Integer> slots) {}

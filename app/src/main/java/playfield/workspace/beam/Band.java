package playfield.workspace.beam;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import playfield.assembler.source.Notation;
import playfield.emulator.antic.Mode;

/**
 * A display-list instruction as ANTIC ran it, or a run of equal ones, with the scan lines that it made.
 *
 * @param fetchedAt the position at which the first was fetched
 * @param operand the address that follows an LMS or a jump
 * @param screen the address of its first screen byte
 * @param endLine the scan line after its last
 */
public record Band(
        int fetchedAt, int address, int instruction, OptionalInt operand, OptionalInt screen, int count, int endLine) {
    private static final int INSTRUCTION_CYCLE = 1;
    private static final int OPERAND_CYCLE = 6;

    /** Each instruction that was fetched in a frame, from the top. */
    public static List<Band> each(Frame frame) {
        List<Band> bands = new ArrayList<>();
        int end = Raster.END_LINE;
        for (int line = end - 1; line >= Raster.FIRST_LINE; line--) {
            if (frame.use(Raster.position(line, INSTRUCTION_CYCLE)) == Use.DISPLAY_LIST) {
                bands.add(0, fetchedOn(frame, line, end));
                end = line;
            }
        }
        return List.copyOf(bands);
    }

    /** The same, with each run of equal instructions as one. */
    public static List<Band> runs(Frame frame) {
        List<Band> runs = new ArrayList<>();
        for (Band band : each(frame)) {
            int last = runs.size() - 1;
            if (last >= 0 && runs.get(last).goesOnWith(band)) {
                runs.set(last, runs.get(last).through(band));
            } else {
                runs.add(band);
            }
        }
        return List.copyOf(runs);
    }

    private static Band fetchedOn(Frame frame, int line, int end) {
        int at = Raster.position(line, INSTRUCTION_CYCLE);
        int low = Raster.position(line, OPERAND_CYCLE);
        OptionalInt screen = IntStream.range(at, Raster.position(line + 1, 0))
                .filter(position -> frame.use(position) == Use.SCREEN)
                .map(frame::address)
                .findFirst();
        return new Band(
                at,
                frame.address(at),
                frame.modeLine(line).orElseThrow().instruction(),
                frame.use(low) == Use.DISPLAY_LIST
                        ? OptionalInt.of(frame.value(low) | frame.value(low + 1) << 8)
                        : OptionalInt.empty(),
                screen,
                1,
                end);
    }

    private boolean goesOnWith(Band next) {
        return next.instruction == instruction && next.address == address + count && !interrupts();
    }

    private Band through(Band next) {
        return new Band(fetchedAt, address, instruction, operand, screen, count + 1, next.endLine);
    }

    public int firstLine() {
        return Raster.line(fetchedAt);
    }

    public boolean holds(int line) {
        return line >= firstLine() && line < endLine;
    }

    public boolean interrupts() {
        return (instruction & Mode.INTERRUPT) != 0;
    }

    /** Its scan lines, such as {@code 32–39}. */
    public String lines() {
        return firstLine() + (endLine - firstLine() > 1 ? "–" + (endLine - 1) : "");
    }

    public String bytes() {
        return Notation.hex(instruction, 2) + (operand.isPresent() ? " " + Notation.address(operand.getAsInt()) : "");
    }
}

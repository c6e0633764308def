package playfield.workspace.pixel;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import playfield.emulator.antic.Mode;
import playfield.emulator.antic.ModeLine;
import playfield.emulator.gtia.Signal;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.RegisterLog;
import playfield.workspace.chips.Registers;

/** Finds the bytes behind each colour clock of the playfield on one scan line. */
final class PlayfieldLine {
    /** Cycles from a character's name to its glyph. */
    private static final int GLYPH_DELAY = 3;
    // Colour clocks from a fetch to its first pixel.
    private static final int GLYPH_TO_PIXEL = 6;
    private static final int BITMAP_TO_PIXEL = 8;
    // By DMACTL's width, the colour clocks in which the playfield shows.
    private static final List<Integer> LEFT_EDGES = List.of(0, 0x40, 0x30, 0x2C);
    private static final List<Integer> RIGHT_EDGES = List.of(0, 0xC0, 0xD0, 0xE0);

    private static final int HEADER_CYCLES = 8;

    private static final int BLANK = 1;
    private static final int INVERT = 2;

    private final Frame frame;
    private final RegisterLog registers;
    private final IntUnaryOperator bytes;
    private final int line;
    private final ModeLine modeLine;
    private final int mode;
    private final boolean ranAway;

    PlayfieldLine(Frame frame, RegisterLog registers, IntUnaryOperator bytes, int line) {
        this.frame = frame;
        this.registers = registers;
        this.bytes = bytes;
        this.line = line;
        modeLine = frame.modeLine(line).orElseThrow();
        mode = Mode.of(modeLine.instruction());
        ranAway = ranAway(modeLine);
    }

    Sent at(int clock) {
        if (ranAway) {
            return Sent.UNTRACEABLE;
        }
        int width = registers.value(Registers.DMACTL, Raster.deadline(line, clock, GLYPH_TO_PIXEL)) & 3;
        if (clock < LEFT_EDGES.get(width) || clock >= RIGHT_EDGES.get(width)) {
            return Sent.nothing(Signal.BACKGROUND);
        }
        boolean text = Mode.isText(mode);
        for (int slot = modeLine.slots().size() - 1; slot >= 0; slot--) {
            int cycle = modeLine.slots().get(slot) + (text ? GLYPH_DELAY : 0);
            int position = Raster.position(line, cycle);
            int fineScroll = Mode.scrollsHorizontally(modeLine.instruction())
                    ? registers.value(Registers.HSCROL, position) & 1
                    : 0;
            int into = clock - (2 * cycle + (text ? GLYPH_TO_PIXEL : BITMAP_TO_PIXEL) + fineScroll);
            if (into >= 0 && into < Shapes.clocks(mode)) {
                return buffered(slot).stream()
                        .mapToObj(screenAt -> shifted(screenAt, position, into))
                        .findFirst()
                        .orElse(Sent.UNTRACEABLE);
            }
        }
        return Sent.nothing(Mode.isHighResolution(mode) ? Signal.PLAYFIELD : Signal.BACKGROUND);
    }

    /** A change of width or scroll can make DMA miss its stop and run on, so that fetches fall on one another. */
    private static boolean ranAway(ModeLine line) {
        List<Integer> slots = line.slots();
        int period = Mode.period(line.instruction());
        return !slots.isEmpty()
                && (slots.get(0) < HEADER_CYCLES
                        || IntStream.range(1, slots.size()).anyMatch(n -> slots.get(n) - slots.get(n - 1) != period));
    }

    /** The fetch that last filled a byte of the line buffer, which a mode line's later rows use again. */
    private OptionalInt buffered(int slot) {
        for (int earlier = line; frame.modeLine(earlier).isPresent() && frame.knows(earlier); earlier--) {
            ModeLine loading = frame.modeLine(earlier).orElseThrow();
            if (loading.firstRow() && ranAway(loading)) {
                break;
            }
            if (loading.firstRow() && slot < loading.slots().size()) {
                return OptionalInt.of(Raster.position(earlier, loading.slots().get(slot)));
            }
        }
        return OptionalInt.empty();
    }

    private Sent shifted(int fetch, int position, int into) {
        OptionalInt screenAt = OptionalInt.of(fetch);
        int screen = bytes.applyAsInt(fetch);
        int bit = Shapes.lowestBit(mode, into);
        if (!Mode.isText(mode)) {
            return new Sent(Shapes.signal(mode, screen, 0, into), screenAt, OptionalInt.empty(), bit);
        }
        int glyph = bytes.applyAsInt(position);
        int data = Mode.isHighResolution(mode) ? styled(glyph, screen, position) : glyph;
        return new Sent(Shapes.signal(mode, data, screen, into), screenAt, OptionalInt.of(position), bit);
    }

    private int styled(int glyph, int name, int position) {
        boolean descends = (name & 0x60) == 0x60;
        boolean hidden = descends ? mode == 3 && modeLine.row() < 2 : modeLine.row() / 2 == 4;
        int chactl = name < 0x80 ? 0 : registers.value(Registers.CHACTL, position);
        return (hidden || (chactl & BLANK) != 0 ? 0 : glyph) ^ ((chactl & INVERT) != 0 ? 0xFF : 0);
    }
}

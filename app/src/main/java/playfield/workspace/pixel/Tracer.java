package playfield.workspace.pixel;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import playfield.emulator.antic.Mode;
import playfield.emulator.gtia.Gtia;
import playfield.emulator.gtia.Priority;
import playfield.emulator.gtia.Signal;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.RegisterLog;
import playfield.workspace.chips.Registers;

/** Works out the pixels of one scan line from what was fetched and written, and keeps what each depends on. */
final class Tracer {
    static final int GTIA_MODES = 0xC0;

    private static final int LUMINANCES = 0x40;
    private static final int NINE_COLOURS = 0x80;
    private static final int END_OF_BLANK = 0x22;
    private static final int PF2 = 0b0100;
    private static final int PF3 = 0b1000;

    private final RegisterLog registers;
    private final int line;
    private final boolean highResolutionLine;
    private final PlayfieldLine playfield;
    private final SpriteLine sprites;

    Tracer(Frame frame, RegisterLog registers, IntUnaryOperator bytes, int line) {
        this.registers = registers;
        this.line = line;
        highResolutionLine =
                Mode.isHighResolution(frame.modeLine(line).orElseThrow().instruction());
        playfield = new PlayfieldLine(frame, registers, bytes, line);
        sprites = new SpriteLine(registers, line);
    }

    /** Of a column of the picture. */
    Trace at(int x) {
        int clock = Raster.clockOf(x);
        int prior = gtiaMode(clock)
                | (registers.value(Registers.PRIOR, Raster.deadline(line, clock, Gtia.PRIORITY_DELAY)) & ~GTIA_MODES);
        return (prior & GTIA_MODES) == 0 ? plain(clock, x % 2, prior) : special(clock, prior);
    }

    private int gtiaMode(int clock) {
        return registers.value(Registers.PRIOR, Raster.deadline(line, clock, Gtia.MODE_DELAY)) & GTIA_MODES;
    }

    private Trace plain(int clock, int half, int prior) {
        Sent sent = playfield.at(clock);
        boolean background = sent.signal() == Signal.BACKGROUND;
        // Once a GTIA mode has been on, high resolution stays off for the rest of the line.
        boolean high = highResolutionLine
                && !background
                && IntStream.range(END_OF_BLANK, clock).allMatch(earlier -> gtiaMode(earlier) == 0);
        List<Integer> colours = shown(clock, prior, 0, background ? 0 : high ? PF2 : 1 << (sent.signal() & 3));
        boolean lit = high && (sent.signal() >> (1 - half) & 1) != 0;
        int colour = mixed(colours, clock);
        if (lit) {
            colour = (colour & 0xF0) | (mixed(List.of(Registers.COLPF1), clock) & 0x0F);
        }
        OptionalInt which = high ? OptionalInt.of(half) : OptionalInt.empty();
        return new Trace(line, clock, colour, List.of(sent), sprites.at(clock), colours, which, lit, prior, 0);
    }

    private Trace special(int clock, int prior) {
        int mode = prior & GTIA_MODES;
        // A pixel of nine colours comes a clock late.
        int first = (mode == NINE_COLOURS ? clock - 1 : clock) & ~1;
        List<Sent> pair = List.of(playfield.at(first), playfield.at(first + 1));
        int nibble = (pair.get(0).signal() & 3) << 2 | (pair.get(1).signal() & 3);
        boolean asPlayer = mode == NINE_COLOURS && nibble < Gtia.PLAYERS;
        boolean asPlayfield =
                mode == NINE_COLOURS && (nibble & 4) != 0 && pair.get(1).signal() != Signal.BACKGROUND;
        List<Integer> colours = shown(clock, prior, asPlayer ? 1 << nibble : 0, asPlayfield ? 1 << (nibble & 3) : 0);
        int colour = mixed(colours, clock);
        if (mode != NINE_COLOURS && players(clock, prior) == 0) {
            colour = mode == LUMINANCES ? colour | nibble : nibble == 0 ? colour & 0xF0 : colour | nibble << 4;
        }
        return new Trace(
                line, clock, colour, pair, sprites.at(clock), colours, OptionalInt.empty(), false, prior, nibble);
    }

    /** A bit for each player that is there, or whose colour a missile there has. */
    private int players(int clock, int prior) {
        return sprites.at(clock).stream()
                .filter(dot -> !isFifthPlayer(dot, prior))
                .mapToInt(dot -> 1 << dot.sprite() % Gtia.PLAYERS)
                .reduce(0, (all, one) -> all | one);
    }

    static boolean isFifthPlayer(SpriteLine.Dot dot, int prior) {
        return dot.sprite() >= Gtia.PLAYERS && (prior & Priority.FIFTH_PLAYER) != 0;
    }

    private List<Integer> shown(int clock, int prior, int morePlayers, int playfields) {
        boolean fifth = sprites.at(clock).stream().anyMatch(dot -> isFifthPlayer(dot, prior));
        int shown = Priority.registers(prior, players(clock, prior) | morePlayers, playfields | (fifth ? PF3 : 0));
        return IntStream.rangeClosed(Registers.COLPM0, Registers.COLBK)
                .filter(register -> (shown >> (register - Registers.COLPM0) & 1) != 0)
                .boxed()
                .toList();
    }

    private int mixed(List<Integer> colours, int clock) {
        return colours.stream()
                .mapToInt(register -> registers.colour(register, Raster.deadline(line, clock, Gtia.COLOUR_DELAY)))
                .reduce(0, (all, one) -> all | one);
    }
}

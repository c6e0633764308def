package playfield.workspace.graphics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import playfield.assembler.source.Notation;
import playfield.emulator.antic.Mode;
import playfield.emulator.atari.Atari;
import playfield.emulator.gtia.Signal;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.RegisterLog;
import playfield.workspace.beam.Use;
import playfield.workspace.chips.Meanings;
import playfield.workspace.chips.Registers;
import playfield.workspace.pixel.Shapes;

/** A character set as one of ANTIC's text modes shows it. */
public record Font(String title, List<Tile> glyphs) {
    private static final int ROWS = 8;
    private static final int PLAIN_TEXT = 2;
    private static final int WIDE_TEXT = 6;
    private static final List<Integer> WHITE_ON_BLACK = List.of(0, 0x0E, 0, 0, 0);

    private record Choice(int address, int mode) {}

    /** Those that a frame fetches from, each in the colours of its first use; with none, the one that CHBASE names. */
    public static List<Font> usedIn(Frame frame, Atari atari) {
        Map<Choice, Integer> firstUses = new LinkedHashMap<>();
        for (int at = 0; at < frame.size(); at++) {
            if (frame.use(at) == Use.GLYPH) {
                int mode = Mode.of(frame.modeLine(Raster.line(at)).orElseThrow().instruction());
                firstUses.putIfAbsent(new Choice(frame.address(at) & -(ROWS * count(mode)), mode), at);
            }
        }
        var registers = new RegisterLog(frame);
        List<Font> fonts = new ArrayList<>();
        firstUses.forEach((choice, at) -> fonts.add(of(
                frame,
                atari,
                choice,
                "mode " + choice.mode + ", from line " + Raster.line(at),
                IntStream.rangeClosed(Registers.COLPF0, Registers.COLBK)
                        .mapToObj(register -> registers.colour(register, at))
                        .toList())));
        return fonts.isEmpty() ? List.of(at((atari.anticState().chbase() & 0xFC) << 8, frame, atari)) : fonts;
    }

    /** Any kilobyte, white on black. */
    public static Font at(int address, Frame frame, Atari atari) {
        return of(frame, atari, new Choice(address, PLAIN_TEXT), "", WHITE_ON_BLACK);
    }

    private static int count(int mode) {
        return mode < WIDE_TEXT ? 128 : 64;
    }

    /** The colours are those of COLPF0 to COLPF3, then COLBK. */
    private static Font of(Frame frame, Atari atari, Choice choice, String use, List<Integer> colours) {
        List<Integer> legible = isInvisible(choice.mode, colours) ? List.of(0x0E, 0x0A, 0x04, 0x06, 0) : colours;
        List<Tile> glyphs = new ArrayList<>();
        for (int code = 0; code < count(choice.mode); code++) {
            int address = (choice.address + ROWS * code) & 0xFFFF;
            int[] rows = IntStream.range(address, address + ROWS)
                    .map(atari::peekAsAntic)
                    .toArray();
            glyphs.add(new Tile(
                    2 * Shapes.clocks(choice.mode),
                    ROWS,
                    (x, y) -> frame.argb(colour(choice.mode, rows[y], x, legible)),
                    "",
                    "Character " + Notation.hex(code, 2) + " at " + Notation.address(address),
                    OptionalInt.of(address)));
        }
        return new Font(Meanings.join(frame.source().nameOf(choice.address), use), List.copyOf(glyphs));
    }

    /** Whether a full row looks like an empty one, as it does while a program fades in. */
    private static boolean isInvisible(int mode, List<Integer> colours) {
        return IntStream.of(0x55, 0xAA, 0xFF)
                .allMatch(row -> colour(mode, row, 0, colours) == colour(mode, 0, 0, colours));
    }

    private static int colour(int mode, int row, int x, List<Integer> colours) {
        int signal = Shapes.signal(mode, row, 0, x / 2);
        if (mode >= WIDE_TEXT && signal != Signal.BACKGROUND) {
            // A wide character may have any playfield's colour; the brightest reads best.
            return Collections.max(colours.subList(0, 4), Comparator.comparingInt(colour -> colour & 0xF));
        }
        if (!Mode.isHighResolution(mode)) {
            return colours.get(signal == Signal.BACKGROUND ? colours.size() - 1 : signal - Signal.PLAYFIELD);
        }
        return (signal >> (1 - x % 2) & 1) != 0 ? (colours.get(2) & 0xF0) | (colours.get(1) & 0x0F) : colours.get(2);
    }
}

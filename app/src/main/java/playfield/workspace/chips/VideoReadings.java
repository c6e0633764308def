package playfield.workspace.chips;

import static playfield.workspace.chips.Meanings.bits;
import static playfield.workspace.chips.Meanings.join;
import static playfield.workspace.chips.Reading.inner;
import static playfield.workspace.chips.Reading.readOnly;
import static playfield.workspace.chips.Reading.written;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playfield.assembler.source.Notation;
import playfield.emulator.antic.AnticState;
import playfield.emulator.atari.Atari;
import playfield.emulator.gtia.Frames;
import playfield.emulator.gtia.Gtia;
import playfield.emulator.gtia.GtiaState;
import playfield.emulator.tv.Palette;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.inspect.Labels;

/** ANTIC and GTIA in words. */
final class VideoReadings {
    private static final List<String> WIDTHS = List.of("no", "narrow", "normal", "wide");
    private static final List<String> SIZES = List.of("normal", "double", "normal", "quadruple");
    private static final int PLAYFIELD_EDGE = 48;
    private static final int SINGLE_LINE = 0x10;
    private static final int CONSOL = 0xD01F;

    private VideoReadings() {}

    static List<Reading> antic(AnticState antic, SourceMap source) {
        boolean singleLine = (antic.dmactl() & SINGLE_LINE) != 0;
        int players = (antic.pmbase() & (singleLine ? 0xF8 : 0xFC)) << 8;
        String dma = join(
                WIDTHS.get(antic.dmactl() & 3) + " playfield",
                bits(antic.dmactl() >> 2, "", "missiles", "players", "single-line", "display list"));
        int fromTop = 2 * antic.vcount() - Frames.FIRST_LINE;
        String row = antic.waitingForVerticalBlank() || fromTop < 0 || fromTop >= Frames.HEIGHT
                ? "none until the next picture begins"
                : join(
                        Meanings.instruction(antic.instruction()),
                        Meanings.options(antic.instruction()),
                        "row " + antic.row());
        return List.of(
                written(Registers.DMACTL, antic.dmactl(), dma),
                new Reading(
                        "DLIST",
                        Notation.address(antic.dlist()),
                        join(
                                "next instruction",
                                new Labels(source).within(antic.dlist()).orElse("")),
                        OptionalInt.of(Registers.DLISTL),
                        OptionalInt.empty()),
                readOnly("Mode", antic.instruction(), row),
                inner(
                        "Screen",
                        Notation.address(antic.memoryScan()),
                        join(
                                "next screen byte",
                                new Labels(source).within(antic.memoryScan()).orElse(""))),
                written(
                        Registers.CHBASE,
                        antic.chbase(),
                        "characters at " + source.nameOf((antic.chbase() & 0xFE) << 8)),
                written(
                        Registers.CHACTL,
                        antic.chactl(),
                        bits(antic.chactl(), "bit 7 does nothing", "bit 7 blanks", "bit 7 inverts", "upside down")),
                written(Registers.HSCROL, antic.hscrol(), Notation.count(antic.hscrol(), "colour clock") + " right"),
                written(Registers.VSCROL, antic.vscrol(), Notation.count(antic.vscrol(), "scan line") + " up"),
                written(
                        Registers.PMBASE,
                        antic.pmbase(),
                        "player 0 at " + Notation.address(players + (singleLine ? 0x400 : 0x200))),
                written(Registers.NMIEN, antic.nmien(), bits(antic.nmien() >> 6, "none", "VBI", "DLI") + " enabled"),
                readOnly("NMIST", antic.nmist(), "last cause: " + bits(antic.nmist() >> 6, "none", "VBI", "DLI")),
                readOnly("VCOUNT", antic.vcount(), "lines " + 2 * antic.vcount() + " and " + (2 * antic.vcount() + 1)));
    }

    static List<Reading> gtia(Atari atari) {
        GtiaState gtia = atari.gtiaState();
        Map<Integer, Integer> values = Registers.valuesIn(atari.anticState(), gtia);
        int[] palette = Palette.of(atari.config().video());
        List<Reading> readings = new ArrayList<>();
        for (int register : IntStream.concat(
                        IntStream.rangeClosed(Registers.COLPF0, Registers.COLBK),
                        IntStream.range(Registers.COLPM0, Registers.COLPF0))
                .toArray()) {
            int colour = gtia.colours().get(register - Registers.COLPM0);
            readings.add(written(register, colour, Meanings.colour(colour)).coloured(palette[colour]));
        }
        readings.add(written(Registers.PRIOR, gtia.prior(), Meanings.prior(gtia.prior())));
        readings.add(written(
                Registers.GRACTL,
                gtia.gractl(),
                bits(gtia.gractl(), "takes no DMA", "takes missiles", "takes players", "latches triggers")));
        for (int register = Registers.HPOSP0; register <= Registers.GRAFM; register++) {
            int value = Objects.requireNonNull(values.get(register));
            readings.add(written(register, value, sprite(register, value)));
        }
        readings.add(written(
                Registers.VDELAY,
                gtia.vdelay(),
                bits(gtia.vdelay(), "none", "M0", "M1", "M2", "M3", "P0", "P1", "P2", "P3") + " delayed"));
        readings.add(inner("Hits", "", hits(gtia)));
        readings.add(written(
                CONSOL, gtia.consol(), bits(gtia.consoleKeys(), "no key", "Start", "Select", "Option") + " down"));
        readings.add(
                inner("TRIG", "", bits(gtia.triggers(), "none", "trigger 0", "trigger 1", "trigger 2") + " pressed"));
        return List.copyOf(readings);
    }

    private static String sprite(int register, int value) {
        if (register < Registers.SIZEP0) {
            return "x = " + (value - PLAYFIELD_EDGE) + " on a normal playfield";
        }
        if (register < Registers.SIZEM) {
            return SIZES.get(value) + " width";
        }
        if (register == Registers.SIZEM) {
            return eachMissile(n -> "M" + n + " ×" + List.of(1, 2, 1, 4).get(value >> (2 * n) & 3));
        }
        return register == Registers.GRAFM
                ? eachMissile(n -> "M" + n + " " + dots(value >> (2 * n), 2))
                : dots(value, 8);
    }

    private static String eachMissile(IntFunction<String> words) {
        return IntStream.range(0, Gtia.PLAYERS).mapToObj(words).collect(Collectors.joining(", "));
    }

    private static String dots(int value, int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> (value >> (count - 1 - n) & 1) != 0 ? "■" : "□")
                .collect(Collectors.joining());
    }

    private static String hits(GtiaState gtia) {
        List<String> hits = new ArrayList<>();
        for (int n = 0; n < 2 * Gtia.PLAYERS; n++) {
            boolean player = n < Gtia.PLAYERS;
            GtiaState.Sprite sprite = (player ? gtia.players() : gtia.missiles()).get(n % Gtia.PLAYERS);
            int met = sprite.playerHits() << 4 | sprite.playfieldHits();
            if (met != 0) {
                hits.add((player ? "P" : "M") + n % Gtia.PLAYERS + " with "
                        + bits(met, "", "PF0", "PF1", "PF2", "PF3", "P0", "P1", "P2", "P3"));
            }
        }
        return hits.isEmpty() ? "no collision" : String.join("; ", hits);
    }
}

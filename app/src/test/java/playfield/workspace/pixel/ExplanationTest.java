package playfield.workspace.pixel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import playfield.emulator.gtia.Frames;
import playfield.emulator.tv.VideoStandard;
import playfield.workspace.Programs;
import playfield.workspace.RandomDisplay;
import playfield.workspace.Scene;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.RegisterLog;
import playfield.workspace.debug.Debugger;

class ExplanationTest {
    @Property(tries = 6, seed = "6", shrinking = ShrinkingMode.OFF)
    void theTracedColourIsTheDrawnOneInEveryPixel(
            @ForAll long seed, @ForAll VideoStandard standard, @ForAll boolean wild) {
        Debugger debugger = RandomDisplay.debug(seed, standard, wild);
        Frame frame = Frame.counted(debugger, -1).orElseThrow();
        var drawn = new byte[Frames.WIDTH * Frames.HEIGHT];
        debugger.machine().video().orElseThrow().copyFrame(drawn);
        var bytes = new FetchedBytes(frame, debugger.history().past());
        var registers = new RegisterLog(frame, bytes);
        int traced = 0;

        for (int y = 0; y < Frames.HEIGHT; y++) {
            var tracer = new Tracer(frame, registers, bytes, Raster.FIRST_LINE + y);
            for (int x = 0; x < Frames.WIDTH; x++) {
                Trace trace = tracer.at(x);
                traced += trace.isWhole() ? 1 : 0;
                if (trace.isWhole() && trace.colour() != (drawn[y * Frames.WIDTH + x] & 0xFF)) {
                    fail(
                            "%d was drawn for %s on %s",
                            drawn[y * Frames.WIDTH + x] & 0xFF, trace, frame.modeLine(trace.line()));
                }
            }
        }
        // The rest are where DMA ran away, or showed what an earlier frame left in the line buffer.
        assertThat(traced).isGreaterThan(wild ? 0 : drawn.length * 9 / 10);
    }

    @Property(tries = 4, seed = "6", shrinking = ShrinkingMode.OFF)
    void aHalfDrawnScreenIsExplainedOnBothSidesOfTheBeam(@ForAll long seed) {
        Debugger debugger = RandomDisplay.debug(seed, VideoStandard.PAL, false);
        var random = new Random(seed);

        for (int y = 0; y < Frames.HEIGHT; y += 40) {
            Explanation found =
                    Explanation.of(debugger, random.nextInt(Frames.WIDTH), y).orElseThrow();
            assertThat(found.whyNot()).isEmpty();
            assertThat(found.causes()).last().extracting(Cause::title).isEqualTo("Display list");
        }
    }

    @Test
    void aLetterLeadsToItsGlyphItsScreenByteAndTheShadowOfItsColour() {
        // The A in the second column of the second row; its third row is $63.
        List<String> causes = causes(Scene.debug(), 8 + 8 + 1, 24 + 8 + 2);

        assertThat(causes).hasSize(6);
        assertThat(causes.get(0))
                .startsWith("Colour COLPF2 = $34")
                .endsWith("from COLOR2, written by " + Scene.lineOf("sta COLOR2") + "]");
        assertThat(causes.get(1)).startsWith("Luminance COLPF1");
        assertThat(causes.get(2)).startsWith("Glyph [$E10A]").contains("row 2, bit 6");
        assertThat(causes.get(3))
                .contains("= $21 text+41")
                .endsWith("[Written by " + Scene.lineOf("sta text + 41") + "]");
        assertThat(causes.get(5))
                .contains("list+6, Mode 2, text, row 2")
                .endsWith("[Unchanged, from " + Scene.lineOf(".byte 2, 2") + "]");
    }

    @Test
    void aBitmapPixelBelowTheDliHasItsColour() {
        List<String> causes = causes(Scene.debug(), 8 + 2, 24 + 32 + 1);

        assertThat(causes.get(0))
                .startsWith("Colour COLPF0 = $56")
                .contains("set in line 63")
                .endsWith("[Written by " + Scene.lineOf("sta COLPF0") + "]");
        assertThat(causes.get(1)).contains("= $1B bitmap, bits 5–4");
    }

    @Test
    void aPlayerLeadsToItsGraphicsAndItsPosition() {
        List<String> causes = causes(Scene.debug(), 2 * (100 + 1 - Frames.FIRST_CLOCK), 5);

        assertThat(causes.get(0)).startsWith("Colour COLPM1 = $C8");
        assertThat(causes.get(1)).startsWith("Priority PRIOR = $01 players over playfields");
        assertThat(causes.get(2))
                .isEqualTo("Player 1 GRAFP1 = $F0 bit 6 [Written by " + Scene.lineOf("sta GRAFP1") + "]");
        assertThat(causes.get(3)).endsWith("[Written by " + Scene.lineOf("sta HPOSP1") + "]");
    }

    @Test
    void aPixelFromBeforeTheProgramSaysSo() {
        Debugger debugger = Programs.debug(Programs.atari(Scene.SOURCE));

        assertThat(Explanation.of(debugger, 100, 100).orElseThrow().whyNot()).contains("before history begins");
    }

    private static List<String> causes(Debugger debugger, int x, int y) {
        return Explanation.of(debugger, x, y).orElseThrow().causes().stream()
                .map(cause -> cause.title() + " " + cause.value() + " " + cause.meaning() + " " + cause.origins())
                .toList();
    }
}

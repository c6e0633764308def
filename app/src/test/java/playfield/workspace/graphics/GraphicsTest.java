package playfield.workspace.graphics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import playfield.emulator.atari.Atari;
import playfield.workspace.Scene;
import playfield.workspace.beam.Frame;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceLine;

class GraphicsTest {
    private final Debugger debugger = Scene.debug();
    private final Frame frame = Frame.current(debugger).orElseThrow();

    @Test
    void theDisplayListIsListedAsItRan() {
        List<ListRow> rows = ListRow.in(frame);

        assertThat(rows)
                .extracting(
                        row -> (row.band().lines() + " " + row.words() + " " + row.handler() + row.warning()).strip())
                .containsExactly(
                        "8–31 3 × 8 blank lines",
                        "32–39 Mode 2, text",
                        "40–55 2 × Mode 2, text",
                        "56–63 Mode 2, text onDli",
                        "64–65 Mode D, 4-colour bitmap, 160 wide",
                        "66–247 Jump and wait for the vertical blank");
        assertThat(rows.get(2).screen()).endsWith(" text+40");
        assertThat(rows.get(2).source().map(SourceLine::of)).contains(Scene.lineOf(".byte 2, 2"));
    }

    @Test
    void aScreenThatRunsOverFourKilobytesIsPointedOut() {
        int operand = ListRow.in(frame).get(1).band().address() + 1;
        debugger.history().edit(machine -> {
            machine.poke(operand, 0xC0);
            machine.poke(operand + 1, 0x4F);
        });

        assertThat(ListRow.in(Frame.counted(debugger, 0).orElseThrow()))
                .extracting(ListRow::warning)
                .containsExactly("", "", "wraps at 4 KB", "", "", "");
    }

    @Test
    void aGlyphLooksAsItDoesOnTheScreen() {
        List<Font> fonts = Font.usedIn(frame, (Atari) debugger.machine());

        assertThat(fonts).singleElement().extracting(Font::title).asString().contains("$E000", "mode 2, from line 32");
        Tile letter = fonts.get(0).glyphs().get(0x21);
        assertThat(IntStream.range(0, 64)
                        .map(n -> letter.argb().applyAsInt(n % 8, n / 8))
                        .toArray())
                .containsExactly(IntStream.range(0, 64)
                        .map(n -> frame.picture().argb(16 + n % 8, 32 + n / 8))
                        .toArray());
    }

    @Test
    void aPlayerWithNoDmaIsAStripe() {
        assertThat(Sprites.in(frame)).singleElement().satisfies(player -> {
            assertThat(player.caption()).isEqualTo("Player 1, lines 8–247, position 100, with no DMA");
            assertThat(player.argb().applyAsInt(7, 0)).isEqualTo(frame.argb(0xC8));
            assertThat(player.argb().applyAsInt(8, 0)).isZero();
        });
    }
}

package playfield.emulator.state;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import playfield.emulator.atari.Atari;
import playfield.emulator.atari.AtariModel;
import playfield.emulator.atari.Bench;
import playfield.emulator.machine.Video;
import playfield.emulator.tv.VideoStandard;

class SaveStateFileTest {
    private static final int VERSION_BYTE = 16;

    /** It was saved in mid-line, with text, a player, a colour kernel and two voices going. Never save it anew. */
    private static byte[] versionOne() throws IOException {
        try (InputStream in = SaveStateFileTest.class.getResourceAsStream("version-1.state")) {
            return requireNonNull(in).readAllBytes();
        }
    }

    @Test
    void aStateOfVersionOneRunsOn() throws IOException {
        var bench = new Bench();

        bench.atari.loadState(versionOne());
        assertThat(bench.atari.pc()).isEqualTo(0x060A);
        assertThat(bench.atari.cycles()).isEqualTo(73_524);
        assertThat(bench.video.beam()).isEqualTo(new Video.Beam(20, 108));

        var pixels = new byte[bench.video.width() * bench.video.height()];
        bench.frame().video.copyFrame(pixels);
        assertThat(bench.video.textRows().get(0)).startsWith("HELLO");
        assertThat(bench.layers(0x14, 0x34, 8)).isEqualTo("p2pppp2p");
        assertThat(Arrays.hashCode(pixels)).isEqualTo(-1683165375);
        assertThat(Arrays.hashCode(bench.atari.sound().orElseThrow().takeSamples()))
                .isEqualTo(-231629639);
    }

    @Test
    void aBadFileIsRefusedWithItsCauseAndChangesNothing() throws IOException {
        byte[] good = versionOne();
        byte[] newer = good.clone();
        newer[VERSION_BYTE] = 2;
        byte[] damaged = good.clone();
        damaged[good.length / 2] ^= 1;
        Atari other = new Bench(AtariModel.ATARI_800XL, VideoStandard.NTSC, Optional.empty()).atari;

        assertRefused(new Bench().atari, new byte[100], "not a Playfield save state");
        assertRefused(new Bench().atari, newer, "version 2");
        assertRefused(new Bench().atari, damaged, "damaged");
        assertRefused(new Bench().atari, Arrays.copyOf(good, good.length - 20), "cut short");
        assertRefused(other, good, "130XE PAL 6502, and this one is 800XL NTSC 6502");
    }

    @Test
    void aSmallFileThatUnpacksPastTheLimitIsRefused() {
        byte[] file = SaveStateFile.write("130XE PAL 6502", state -> state.shared("padding", new byte[64 << 20]));
        assertRefused(new Bench().atari, file, "limit of 64 MB");
    }

    private static void assertRefused(Atari atari, byte[] file, String cause) {
        Snapshot before = atari.snapshot();

        assertThatThrownBy(() -> atari.loadState(file))
                .isInstanceOf(SaveStateException.class)
                .hasMessageContaining(cause);
        assertThat(atari.snapshot()).isEqualTo(before);
    }
}

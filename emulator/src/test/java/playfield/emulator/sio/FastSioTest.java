package playfield.emulator.sio;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.media.MediaFiles.atr;
import static playfield.emulator.media.MediaFiles.filled;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.atari.Atari;
import playfield.emulator.atari.Bench;
import playfield.emulator.media.DiskImage;
import playfield.emulator.media.MediaException;

class FastSioTest {
    private static final int DCB = 0x0300;
    private static final int BUFFER = 0x3000;
    private static final int RECEIVE = 0x40;
    private static final int SEND = 0x80;

    private final Bench bench = new Bench();
    private final Atari atari = bench.atari;

    /** Calls SIOV, which takes one step, and gives its status. */
    private int sio(int unit, char command, int direction, int length, int sector) {
        int[] block = {0x31, unit, command, direction, 0, BUFFER >> 8, 7, 0, length, length >> 8, sector, sector >> 8};
        for (int i = 0; i < block.length; i++) {
            atari.poke(DCB + i, block[i]);
        }
        bench.start("20 59 E4");
        atari.step();
        atari.step();
        int status = atari.register("y");
        assertThat(atari.pc()).isEqualTo(Bench.CODE + 3);
        assertThat(atari.peek(DCB + 3)).isEqualTo(status);
        assertThat(atari.register("p") & 0x80).as("the N flag").isEqualTo(status & 0x80);
        return status;
    }

    @ParameterizedTest
    @CsvSource({"720, 128", "1040, 128", "720, 256"})
    void theLastSectorOfEachDensityIsRead(int sectors, int size) throws MediaException {
        atari.insert(DiskImage.parse(atr(sectors, size)));
        assertThat(sio(1, 'R', RECEIVE, size, sectors)).isEqualTo(1);
        assertThat(atari.peek(BUFFER + size - 1)).isEqualTo(sectors & 0xFF);
        assertThat(atari.peek(BUFFER + size)).isZero();
        assertThat(atari.changedDisk()).isEmpty();
    }

    @Test
    void aWriteLeavesTheImageAloneAndGivesAChangedCopy() throws MediaException {
        var disk = DiskImage.parse(atr(720, 128));
        atari.insert(disk);
        bench.fill(BUFFER, 128, 0x5A);
        assertThat(sio(1, 'W', SEND, 128, 9)).isEqualTo(1);
        assertThat(disk.sector(9)).containsOnly(9);
        assertThat(DiskImage.parse(atari.changedDisk().orElseThrow()).sector(9)).isEqualTo(filled(128, 0x5A));
    }

    @ParameterizedTest
    @CsvSource({
        "2, R, 0x40, 128, 1, 138",
        "1, R, 0x40, 128, 0, 139",
        "1, R, 0x40, 128, 721, 139",
        "1, Z, 0x40, 128, 1, 139",
        "1, R, 0x40, 256, 5, 138",
        "1, R, 0x40, 100, 5, 143",
        "1, W, 0x80, 100, 5, 138"
    })
    void aFailureGetsTheStatusThatTheRealProtocolWould(
            int unit, char command, int direction, int length, int sector, int status) throws MediaException {
        atari.insert(DiskImage.parse(atr(720, 128)));
        assertThat(sio(unit, command, direction, length, sector)).isEqualTo(status);
        assertThat(atari.changedDisk()).isEmpty();
    }

    @Test
    void codeInTheRamUnderTheOsRunsAsItIs() {
        bench.poke(0xD303, 0x38).poke(0xD301, 0xFF).poke(0xD303, 0x3C).poke(0xD301, 0xFE);
        bench.poke(FastSio.SIOV, "A0 07");
        atari.setPc(FastSio.SIOV);
        atari.step();
        assertThat(atari.register("y")).isEqualTo(7);
    }
}

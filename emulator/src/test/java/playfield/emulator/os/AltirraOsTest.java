package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.OutsideFiles.outside;
import static playfield.emulator.os.Documented.DRAW;
import static playfield.emulator.os.Documented.SDLSTL;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import playfield.emulator.atari.Rom;
import playfield.emulator.tv.VideoStandard;

/** Our OS beside AltirraOS, and under Altirra BASIC. */
class AltirraOsTest {
    private static byte[] read(String name) throws IOException {
        return Files.readAllBytes(outside(name));
    }

    private static Computer peer() throws IOException {
        return new Computer(Computer.config(new Rom(read("altirraos-xl.rom")), VideoStandard.PAL)).startIdling();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 16})
    void everyModeHasThePeersDisplayListAndPixels(int whole) throws IOException {
        Computer ours = Computer.idle();
        Computer peer = peer();
        for (int mode = 1; mode < 16; mode++) {
            assertThat(picture(ours, mode + whole)).as("GRAPHICS %d", mode).isEqualTo(picture(peer, mode + whole));
        }
    }

    private static byte[] picture(Computer computer, int mode) {
        var screen = new Channel(computer, 6);
        screen.graphics(mode);
        screen.plot(3, 2, 'A');
        screen.plot(18, 9, 2);
        screen.lineTo(DRAW, 1, 4, 1);
        int list = computer.word(SDLSTL);
        return computer.bytes(list, 0xC000 - list);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "?10^3;\" \";SQR(144);\" \";1/8 | 1000 12 0.125",
                "?INT(1E6*ATN(1));\" \";INT(1E6*LOG(2));\" \";INT(1E6*SIN(1)) | 785398 693147 841470",
                "GR.7:C.2:PL.0,0:DR.40,40:LOC.20,20,A:?A*111 | 222",
                "F.I=1TO30:?I:N.I:?VAL(STR$(I))*3 | 93"
            })
    void altirraBasicRuns(String line, String answer) throws IOException {
        var computer = new Computer(Computer.config(Rom.builtIn(), new Rom(read("altirra-basic.rom"))));

        computer.runUntilShown("Ready").type(line + "\n").runFrames(100);

        assertThat(computer.rows()).contains("  " + answer);
    }
}

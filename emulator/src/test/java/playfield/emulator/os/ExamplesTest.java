package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.os.Computer.HEIGHT;
import static playfield.emulator.os.Computer.WIDTH;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import playfield.assembler.result.Build;
import playfield.emulator.input.Input;
import playfield.emulator.sound.Spectrum;
import playfield.emulator.tv.VideoStandard;

class ExamplesTest {
    @ParameterizedTest
    @EnumSource(VideoStandard.class)
    void tickCountsFrames(VideoStandard video) {
        Computer computer = Example.start("tick", video).computer().runUntilShown("Frames: 000020");

        assertThat(computer.runFrames(100).rows()).contains("  HELLO FROM PLAYFIELD", "  Frames: 000120");
    }

    @ParameterizedTest
    @CsvSource({"dispatch, column, 3", "dispatch, row, 2", "branches, total, 148"})
    void theBareExamplesReachTheirResults(String name, String variable, int value) {
        Build build = Example.build(name);
        var example = new Example(build, Computer.idle());
        example.computer().pokeBytes(0x2000, build.outputs().get(0).bytes().toArray());

        example.computer().call(build.entry().orElseThrow(), 0, 0, 0);

        assertThat(example.peek(variable)).isEqualTo(value);
    }

    @ParameterizedTest
    @EnumSource(VideoStandard.class)
    void rainbowMovesBarsWithCleanEdges(VideoStandard video) {
        Computer computer = Example.start("rainbow", video).computer();
        byte[] picture = computer.picture();

        assertThat(IntStream.range(0, HEIGHT).map(y -> picture[y * WIDTH]).distinct())
                .hasSizeGreaterThan(25);
        for (int y = 0; y < HEIGHT; y++) {
            assertThat(picture[y * WIDTH + WIDTH - 1]).as("line %d", y).isEqualTo(picture[y * WIDTH]);
        }
        assertThat(computer.runFrames(1).picture()).isNotEqualTo(picture);
    }

    @ParameterizedTest
    @EnumSource(VideoStandard.class)
    void thePlayerFollowsTheJoystickAsFarAsTheWalls(VideoStandard video) {
        var example = Example.start("players", video);

        example.holdJoystick(Input.Joystick.UP | Input.Joystick.LEFT, 130);

        assertThat(example.peek("across")).isEqualTo(48);
        assertThat(example.peek("down")).isEqualTo(32);
        byte[] picture = example.computer().picture();
        assertThat(picture[29 * WIDTH + 8]).as("the ghost's left edge").isNotZero();
        assertThat(picture[29 * WIDTH + 7]).isZero();
    }

    @ParameterizedTest
    @EnumSource(VideoStandard.class)
    void eachBandOfTheScrollerMovesSmoothlyAtItsOwnSpeed(VideoStandard video) {
        Computer computer = Example.start("scroller", video).computer().runFrames(60);

        for (int turn = 0; turn < 70; turn++) {
            byte[] before = computer.picture();
            byte[] after = computer.runFrames(4).picture();
            for (int line = 0; line < HEIGHT; line++) {
                int left = line * WIDTH + 8;
                int moved = left + (line < 112 ? 2 : line < 144 ? 4 : 8);
                assertThat(Arrays.mismatch(after, left, left + 300, before, moved, moved + 300))
                        .as("line %d", line)
                        .isNegative();
            }
            assertThat(after).isNotEqualTo(before);
        }
    }

    @ParameterizedTest
    @CsvSource({"PAL, 5", "NTSC, 6"})
    void theTuneIsInTuneAndComesRoundAgain(VideoStandard video, int tenthOfASecond) {
        var example = Example.start("tune", video);
        example.computer().runFrames(64 * 2 * tenthOfASecond - 10);

        short[] firstNote = example.listen(tenthOfASecond);

        double e5 = Spectrum.amplitude(firstNote, 659);
        assertThat(e5).isGreaterThan(4 * Spectrum.amplitude(firstNote, 622));
        assertThat(e5).isGreaterThan(4 * Spectrum.amplitude(firstNote, 698));
    }
}

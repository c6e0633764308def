package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.OutsideFiles.outside;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;
import playfield.emulator.input.InputRecording;
import playfield.emulator.input.RecordingException;
import playfield.emulator.machine.InputReplay;
import playfield.emulator.state.Snapshot;

/** Other people's programs on our OS, held to the pictures that atari800 draws of them. */
class RealProgramsTest {
    /** Scan lines of a picture, written as their CRC-32 and, unless it is all of them, "first-last". */
    record Picture(long checksum, int firstLine, int lastLine) {
        static Picture parse(String text) {
            String[] parts = text.split("[ -]", -1);
            long checksum = Long.parseLong(parts[0], 16);
            return parts.length == 1
                    ? new Picture(checksum, 0, Computer.HEIGHT - 1)
                    : new Picture(checksum, Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
        }

        boolean showsOn(Computer computer) {
            var crc = new CRC32();
            crc.update(computer.picture(), firstLine * Computer.WIDTH, (lastLine - firstLine + 1) * Computer.WIDTH);
            return crc.getValue() == checksum;
        }
    }

    private static Computer start(String file) throws IOException {
        return Computer.switchedOn().insert(file, Files.readAllBytes(outside(file)));
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "real-programs.csv", delimiter = '|', quoteCharacter = '\'')
    void reachesItsTitleAndAnswersInput(String file, Picture title, @Nullable String input, @Nullable Picture answer)
            throws IOException, RecordingException {
        Computer computer = start(file);

        computer.runUntil(() -> title.showsOn(computer));

        if (input != null && answer != null) {
            assertOnlyInputBrings(answer, input, computer);
        }
    }

    private static void assertOnlyInputBrings(Picture answer, String input, Computer computer)
            throws RecordingException {
        Snapshot atTitle = computer.atari.snapshot();
        var recording = InputRecording.parse("playfield-input 1\nframe " + input.replace(";", "\nframe"));
        var replay = new InputReplay(recording, computer.atari, computer::apply);
        computer.runUntil(() -> {
            replay.applyDue();
            return answer.showsOn(computer);
        });
        long answeredAt = computer.atari.frames();

        computer.atari.restore(atTitle);
        while (computer.atari.frames() < answeredAt) {
            assertThat(answer.showsOn(computer.runFrames(1)))
                    .as("the answer shows with no input")
                    .isFalse();
        }
    }

    /** These draw all of their picture from RANDOM, so no two emulators show the same. */
    @ParameterizedTest
    @ValueSource(strings = {"dli_tutorial/xex/multiplex_player_movement.xex", "Atari-Attractor/out/attractor.xex"})
    void aRandomPictureKeepsMoving(String file) throws IOException {
        Computer computer = start(file);
        Set<Integer> pictures = new HashSet<>();

        for (int i = 0; i < 10; i++) {
            pictures.add(Arrays.hashCode(computer.runFrames(50).picture()));
        }

        assertThat(pictures).hasSize(10);
    }
}

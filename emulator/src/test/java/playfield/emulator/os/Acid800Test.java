package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.OutsideFiles.outside;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** Avery Lee's hardware suite, on our OS and with no other ROM. */
class Acid800Test {
    @Test
    void everyTestThatAppliesPasses() throws IOException {
        byte[] disk = Files.readAllBytes(outside("atari800/test/acid800.atr"));

        var computer = Computer.switchedOn().insert("acid800.atr", disk).runFrames(3000);

        assertThat(computer.rows()).contains("  Passed: 57  Failed: 0  Skipped: 1");
    }
}

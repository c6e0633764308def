package playfield.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.Programs.EXAMPLES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckOptionTest {
    private static final Path ROBOT = EXAMPLES.resolve("dispatch");

    @TempDir
    Path folder;

    @Test
    void aFindingNamesItsLineAndFailsTheRun() {
        Console console = Console.of("run", ROBOT, "--check", "--poke", "route=04", "--cycles", 1000);
        assertThat(console.status()).isEqualTo(1);
        assertThat(console.err()).containsPattern("^\\S*robot.asm:\\d+: error: A is 4, .* \\[dispatch-index]");
        assertThat(console.out()).isEmpty();
    }

    @Test
    void aCleanRunIsTheSameWithItAsWithout() {
        Path tick = EXAMPLES.resolve("tick");
        assertThat(Console.of("run", tick, "--check", "--cycles", 40_000, "--trace", "-", "--screen-text"))
                .isEqualTo(Console.of("run", tick, "--cycles", 40_000, "--trace", "-", "--screen-text"));
        assertThat(Console.of("run", ROBOT, "--check", "--until", "move", "--stats"))
                .isEqualTo(Console.of("run", ROBOT, "--until", "move", "--stats"));
    }

    @Test
    void aPokeIsAWrite() {
        assertThat(Console.of("run", ROBOT, "--check", "--start", "move").err()).contains("[unwritten-read]");
        assertThat(Console.of("run", ROBOT, "--check", "--start", "move", "--poke", "row=01"))
                .isEqualTo(new Console(0, "", ""));
    }

    @Test
    void aBinaryHasNoSourceToBeHeldTo() throws IOException {
        Path image = Files.write(folder.resolve("rts.bin"), new byte[] {0x60});
        Console console = Console.of("run", image, "--load", "$2000", "--check");
        assertThat(console.status()).isEqualTo(2);
        assertThat(console.err()).contains("needs a Project");
    }
}

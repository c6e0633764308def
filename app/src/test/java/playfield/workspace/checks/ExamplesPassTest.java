package playfield.workspace.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;
import playfield.workspace.Programs;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Halt;
import playfield.workspace.debug.Motion;

class ExamplesPassTest {
    private static final int FRAMES = 600;
    private static final int FRAMES_AN_INPUT = 5;
    private static final long CYCLES_A_FRAME = 40_000;
    private static final int JOYSTICK_STATES = 32;
    private static final List<Key> KEYS = List.of(Key.START, Key.SELECT, Key.OPTION, Key.SPACE);

    static List<String> examples() throws IOException {
        try (Stream<Path> folders = Files.list(Programs.EXAMPLES)) {
            return folders.filter(folder -> Files.exists(folder.resolve("main.ngp")))
                    .map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void noCheckFiresWhileItIsPlayed(String name) {
        Debugger debugger = Programs.debug(Programs.example(name));
        Checks checks = Checks.halting(debugger, check -> false);
        debugger.history().attach(checks);
        var random = new Random(1);
        debugger.begin(Motion.RUN);
        for (int frame = 0; frame < FRAMES; frame++) {
            if (frame % FRAMES_AN_INPUT == 0) {
                debugger.history().apply(new Input.Joystick(0, random.nextInt(JOYSTICK_STATES)));
                debugger.history()
                        .apply(new Input.KeyChange(KEYS.get(random.nextInt(KEYS.size())), random.nextBoolean()));
            }
            var halt = debugger.advance(debugger.machine().cycles() + CYCLES_A_FRAME);
            if (halt.isPresent()) {
                assertThat(halt.get().reason()).isEqualTo(Halt.Reason.RETURNED);
                break;
            }
        }
        assertThat(checks.found()).flatMap(Violation::lines).isEmpty();
    }
}

package playfield.workspace.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.result.Build;
import playfield.emulator.machine.Machine;
import playfield.workspace.Programs;
import playfield.workspace.batch.BatchRun;
import playfield.workspace.batch.Limits;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.launch.Program;

/**
 * Each fixture is a program whose lines say what is found on them: {@code ; error: TEXT} or {@code ; note: TEXT}. One
 * whose name starts with {@code atari-} runs on a 130XE, and the others on the bare machine with each CPU.
 */
class ChecksTest {
    private static final Path FIXTURES = Path.of("src/test/fixtures/checks");
    private static final Pattern EXPECTED = Pattern.compile("; ((?:error|note): [^;\n]*[^;\\s])");

    @TestFactory
    Stream<DynamicTest> eachProgramIsFoundOutAsItsLinesSay() throws IOException {
        try (Stream<Path> files = Files.list(FIXTURES)) {
            List<Path> sources = files.sorted().toList();
            assertThat(sources).isNotEmpty();
            return sources.stream()
                    .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> check(file)));
        }
    }

    private static void check(Path file) throws IOException, LaunchException {
        String source = Files.readString(file);
        List<String> expected = EXPECTED.matcher(source)
                .results()
                .map(match -> "test.asm:" + lineOf(source, match) + ": " + match.group(1))
                .toList();
        List<Build> builds = file.getFileName().toString().startsWith("atari-")
                ? List.of(Programs.atari(source))
                : List.of(Programs.bare(source), Programs.bare(source, Cpus.WDC_65SC02));
        for (Build build : builds) {
            List<String> found = run(build);
            assertThat(found).as("on the " + build.target().cpu()).hasSameSizeAs(expected);
            assertThat(expected).allSatisfy(line -> assertThat(found).anyMatch(each -> each.startsWith(line)));
        }
    }

    private static long lineOf(String source, MatchResult match) {
        return source.substring(0, match.end()).lines().count();
    }

    private static List<String> run(Build build) throws LaunchException {
        Launch launch = Launch.of(new Program.Assembled(build), Hardware.DEFAULT);
        Machine machine = launch.boot();
        SourceMap source = launch.sourceMap();
        var checks = new Checks(machine, () -> source, violation -> {});
        var run = new BatchRun(machine);
        run.follow(launch, checks);
        run.run(new Limits(OptionalLong.empty(), OptionalLong.of(150_000), OptionalInt.empty()));
        return checks.found().stream()
                .flatMap(violation -> violation.lines().stream())
                .toList();
    }
}

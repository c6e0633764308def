package playfield.stress.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The assembler's fixtures and the examples, in the form that {@link SourceTarget} reads, a character for a byte. */
final class SourceSeeds {
    private static final Path CHECKOUT = Path.of(System.getProperty("playfield.checkout"));
    private static final int LONGEST_FIXTURE = 6000;

    private SourceSeeds() {}

    static List<String> all() throws IOException {
        List<String> seeds = new ArrayList<>();
        for (Path file : filesUnder(CHECKOUT.resolve("assembler/src/test/resources"), ".txt")) {
            Arrays.stream(Files.readString(file, ISO_8859_1).split("(?m)^=== .*\n", -1))
                    .map(text -> text.replaceAll(" ;! .*|(?ms)^--- (bytes|map)$.*", ""))
                    .filter(text -> text.length() <= LONGEST_FIXTURE)
                    .forEach(seeds::add);
        }
        for (Path project : filesUnder(CHECKOUT.resolve("examples"), ".ngp")) {
            seeds.add(example(project));
        }
        return seeds;
    }

    /** Every file of a Project's folder, with that Project as {@code main.ngp}, since the last of a name counts. */
    private static String example(Path project) throws IOException {
        Path folder = Objects.requireNonNull(project.getParent());
        var seed = new StringBuilder();
        for (Path file : filesUnder(folder, "")) {
            String text = Files.readString(file, ISO_8859_1).replaceAll("(?m)^ *; .*\n", "");
            seed.append("--- " + folder.relativize(file) + "\n" + text + "\n");
        }
        return seed + "--- main.ngp\n" + Files.readString(project, ISO_8859_1);
    }

    private static List<Path> filesUnder(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(
                            path -> Files.isRegularFile(path) && path.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }
}

package playfield.stress.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What Jazzer calls, and the list of targets. */
public final class Fuzz {
    private static final Map<String, Supplier<Target>> TARGETS = Map.ofEntries(
            Map.entry("source", SourceTarget::modules),
            Map.entry("project", SourceTarget::projects),
            Map.entry("edits", EditsTarget::new),
            Map.entry("xex", MediumTarget::executables),
            Map.entry("atr", MediumTarget::disks),
            Map.entry("car", MediumTarget::cartridges),
            Map.entry("hex", HexTarget::new),
            Map.entry("lst", SymbolTarget::listings),
            Map.entry("dbg", SymbolTarget::debugFiles),
            Map.entry("labels", SymbolTarget::labels),
            Map.entry("state", StateTarget::new),
            Map.entry("input", RecordingTarget::new),
            Map.entry("settings", SettingsTarget::new));

    private static final Pattern WORD = Pattern.compile("[.@]?[a-z][a-z0-9-]{1,20}");

    private static @Nullable Target target;

    private Fuzz() {}

    /** Lists the targets, or with a target and a folder, writes that target's seeds and their words there. */
    public static void main(String[] arguments) throws Exception {
        if (arguments.length == 0) {
            new TreeSet<>(TARGETS.keySet()).forEach(System.out::println);
            return;
        }
        List<byte[]> seeds = named(arguments[0]).seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(Path.of(arguments[1], "corpus", "seed-" + i), seeds.get(i));
        }
        Files.write(Path.of(arguments[1], "words"), dictionary(seeds));
    }

    public static void fuzzerInitialize(String[] arguments) {
        target = named(arguments[0]);
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        requireNonNull(target).read(input);
    }

    private static List<String> dictionary(List<byte[]> seeds) {
        Stream<String> words = seeds.stream()
                .flatMap(seed -> WORD.matcher(new String(seed, UTF_8)).results())
                .map(MatchResult::group);
        return Stream.concat(Stream.of("0", "-1", "256", "$FFFF", "65536", "2147483648", "9223372036854775807"), words)
                .distinct()
                .map(word -> '"' + word + '"')
                .toList();
    }

    private static Target named(String name) {
        return requireNonNull(TARGETS.get(name), () -> "there is no target " + name)
                .get();
    }
}

package playfield.assembler.generate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import playfield.assembler.result.Bytes;
import playfield.assembler.source.SourceFiles;
import playfield.assembler.work.Job;
import playfield.assembler.work.Work;

/** Remembers which files each script of a project read, so that it runs again only when one of them has changed. */
public final class Scripts {
    private static final int MAX_REMEMBERED = 1024;
    private static final int MAX_FILES = 1024;
    private static final int MAX_MEGABYTES = 32;

    private final Map<Script, Run> last = new LinkedHashMap<>(16, 0.75f, true);

    private record Run(Outcome outcome, Map<Path, Reading> read) {}

    private record Key(Script script, Map<Path, Reading> read) {}

    /** A file's bytes, or else why there are none. */
    record Reading(Bytes bytes, String fault) {
        static Reading failed(String fault) {
            return new Reading(Bytes.NONE, fault);
        }
    }

    /** While a script runs in the background its last good outcome stands in; empty if it has none. */
    Optional<Outcome> outcome(Script script, SourceFiles files, Work work, Set<Path> assets) {
        Run run = last.get(script);
        Map<Path, Reading> now = new LinkedHashMap<>(Map.of(script.file(), read(script, script.file(), files)));
        // Only a run tells which files it reads, so one that is found by some of them may prove stale by the others.
        while (true) {
            for (Path path : run == null ? Set.<Path>of() : run.read.keySet()) {
                now.computeIfAbsent(path, absent -> read(script, path, files));
            }
            assets.addAll(now.keySet());
            if (run != null && now.entrySet().containsAll(run.read.entrySet())) {
                remember(script, run);
                return Optional.of(run.outcome);
            }
            var key = new Key(script, Map.copyOf(now));
            Optional<Run> found =
                    work.whenReady(new Job<>(key, Run.class, size(now), cancelled -> run(key, files, cancelled)));
            if (found.isEmpty()) {
                return Optional.ofNullable(last.get(script))
                        .filter(earlier -> earlier.outcome.remarks().isEmpty())
                        .map(Run::outcome);
            }
            run = found.get();
        }
    }

    private void remember(Script script, Run run) {
        last.put(script, run);
        if (last.size() > MAX_REMEMBERED) {
            last.remove(last.keySet().iterator().next());
        }
    }

    private static Run run(Key key, SourceFiles files, BooleanSupplier cancelled) {
        Map<Path, Reading> read = new LinkedHashMap<>();
        Function<Path, Reading> reader = path -> {
            if (!read.containsKey(path) && (read.size() >= MAX_FILES || size(read) >= MAX_MEGABYTES << 20)) {
                return Reading.failed("a script reads at most " + MAX_FILES + " files and " + MAX_MEGABYTES + " MB");
            }
            return read.computeIfAbsent(
                    path, absent -> key.read.containsKey(path) ? key.read.get(path) : read(key.script, path, files));
        };
        var unused = reader.apply(key.script.file());
        return new Run(ScriptProcess.run(key.script, reader, cancelled), read);
    }

    private static Reading read(Script script, Path path, SourceFiles files) {
        try {
            return new Reading(script.read(path, files), "");
        } catch (IOException e) {
            return Reading.failed(SourceFiles.cause(e));
        }
    }

    private static int size(Map<Path, Reading> read) {
        return read.values().stream().mapToInt(reading -> reading.bytes.size()).sum();
    }
}

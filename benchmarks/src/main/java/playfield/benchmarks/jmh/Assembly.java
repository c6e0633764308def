package playfield.benchmarks.jmh;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFiles;

/** Builds of a project on disk. */
@SuppressWarnings("NullAway.Init") // JMH calls the set-up methods.
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@Warmup(iterations = 1, time = 3)
@Measurement(iterations = 1, time = 800, timeUnit = TimeUnit.MILLISECONDS)
public class Assembly {
    @Param("")
    public String project = "";

    /** Reads and parses every Module. */
    @Benchmark
    public Build whole() {
        return sound(new Assembler().build(BuildRequest.of(Path.of(project))));
    }

    /** As the editor does it. Each edit adds or removes an instruction of the entry, so all that follows it moves. */
    @Benchmark
    @Warmup(iterations = 1, time = 6)
    public Build afterEdit(Edited edited) {
        return sound(edited.assembler.build(BuildRequest.of(Path.of(project))
                .withFiles(SourceFiles.disk().overlaidWith(Map.of(edited.file, edited.nextText())))));
    }

    private static Build sound(Build build) {
        if (!build.succeeded()) {
            throw new IllegalStateException(
                    "the build failed: " + build.findings().get(0).message());
        }
        return build;
    }

    /** A Module that is open in an editor. */
    @State(Scope.Thread)
    public static class Edited {
        private final Assembler assembler = new Assembler();
        private Path file;
        private String saved;
        private boolean changed;

        @Setup
        public void open(Assembly assembly) throws IOException {
            file = Path.of(assembly.project, "main.asm");
            saved = Files.readString(file);
        }

        private String nextText() {
            changed = !changed;
            return changed ? saved.replace(".proc entry\n", ".proc entry\n        nop\n") : saved;
        }
    }
}

package playfield.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command behind {@code benchmarks/run}. */
@Command(name = "benchmarks/run", description = "Measures Playfield and its peers in turn, and prints a table.")
public final class Main implements Callable<Integer> {
    enum Row {
        emulation,
        rebuild,
        cold,
        growth,
        phases,
        debugger,
        launch,
        typing,
        playing
    }

    @Option(names = "--help", usageHelp = true, description = "Print this.")
    boolean help;

    @Option(names = "--only", split = ",", paramLabel = "ROW", description = "Some of: ${COMPLETION-CANDIDATES}.")
    private List<Row> rows = new ArrayList<>();

    @Option(names = "--64tass", paramLabel = "PROGRAM", description = "The peer assembler; by default on the PATH.")
    private String tass = "64tass";

    @Option(names = "--emulator", paramLabel = "PROGRAM", description = "The peer emulator; see docs/performance.md.")
    private @Nullable String emulator;

    @Parameters(paramLabel = "FILE", description = "The Atari programs to emulate.")
    private List<Path> programs = new ArrayList<>();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("playfield-benchmarks");
        var rig = new Rig(
                Path.of(System.getProperty("playfield.checkout", "")).toAbsolutePath(),
                scratch,
                figure -> System.out.println(figure.asMarkdown()));
        System.out.println(Figure.HEADING);
        int status = 0;
        try {
            for (Row row : rows.isEmpty() ? List.of(Row.values()) : rows) {
                try {
                    measure(row, rig);
                } catch (IOException | RunnerException problem) {
                    System.err.println(row + " was not measured: " + reasonFor(problem));
                    status = 1;
                }
            }
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        return status;
    }

    private void measure(Row row, Rig rig) throws IOException, InterruptedException, RunnerException {
        switch (row) {
            case emulation -> {
                if (emulator == null || programs.isEmpty()) {
                    throw new IOException("it needs --emulator and some programs");
                }
                new MachineRows(rig).emulation(emulator, programs);
            }
            case rebuild -> new BuildRows(rig).rebuild(tass);
            case cold -> new BuildRows(rig).cold(tass);
            case growth -> new BuildRows(rig).growth();
            case phases -> new BuildRows(rig).phases();
            case debugger -> new MachineRows(rig).debugger();
            case launch -> new WindowRows(rig).launch();
            case typing -> new WindowRows(rig).typing();
            case playing -> new WindowRows(rig).playing();
        }
    }

    /** JMH hands on what a benchmark threw as a suppressed exception of the cause. */
    private static String reasonFor(Exception problem) {
        Throwable cause = problem.getCause();
        return String.valueOf(
                (cause != null && cause.getSuppressed().length > 0 ? cause.getSuppressed()[0] : problem).getMessage());
    }
}

package playfield.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/**
 * What every row works with.
 *
 * @param scratch a folder that is removed at the end
 * @param table takes each line as soon as it is known
 */
record Rig(Path checkout, Path scratch, Consumer<Figure> table) {
    /** What a whole command printed, and how long it took from outside. */
    record Finished(String output, double millis) {}

    void report(Figure figure) {
        table.accept(figure);
    }

    /** A command line for the launcher. */
    List<String> playfield(Object... arguments) {
        return command(checkout.resolve("playfield"), List.of(arguments));
    }

    static List<String> command(Object program, List<?> arguments) {
        return Stream.concat(Stream.of(program), arguments.stream())
                .map(String::valueOf)
                .toList();
    }

    static Finished run(ProcessBuilder command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command.command().get(0) + " ended with status " + process.exitValue());
        }
        return new Finished(output.strip(), (System.nanoTime() - start) / 1e6);
    }

    /** The milliseconds that a JMH method takes in a new JVM, which has the window's options. */
    Statistics jmh(Class<?> type, String method, String parameter, Path value) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(type.getName() + "." + method + "$")
                        .param(parameter, value.toString())
                        .forks(1)
                        .jvmArgs(
                                "@" + checkout.resolve("app/src/main/launcher/window.options"),
                                "@" + checkout.resolve("emulator/jit.options"))
                        .timeUnit(TimeUnit.MILLISECONDS)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics();
    }
}

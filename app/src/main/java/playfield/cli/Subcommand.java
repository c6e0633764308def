package playfield.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import playfield.workspace.expression.Expression;
import playfield.workspace.expression.ExpressionException;
import playfield.workspace.expression.Names;
import playfield.workspace.files.AtomicFile;
import playfield.workspace.files.FileProblems;

/** How a command prints, writes and refuses. */
abstract class Subcommand implements Callable<Integer> {
    static final Path STANDARD_OUTPUT = Path.of("-");

    @Spec
    private @Nullable CommandSpec spec;

    private @Nullable PrintWriter out;
    private @Nullable PrintWriter err;

    /** For a command that the parser did not make. */
    final void printTo(PrintWriter output, PrintWriter errors) {
        out = output;
        err = errors;
    }

    final PrintWriter out() {
        return out != null ? out : commandLine().getOut();
    }

    final PrintWriter err() {
        return err != null ? err : commandLine().getErr();
    }

    final Misuse misuse(String message) {
        return new Misuse(message);
    }

    /** Writes text to a file, or for {@code -} to standard output. */
    final void write(Path file, String text) throws CommandFailure {
        if (file.equals(STANDARD_OUTPUT)) {
            out().print(text);
        } else {
            write(file, text.getBytes(StandardCharsets.UTF_8));
        }
    }

    final void write(Path file, byte[] bytes) throws CommandFailure {
        try {
            AtomicFile.write(binary(file), bytes);
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    final Path binary(Path file) {
        if (file.equals(STANDARD_OUTPUT)) {
            throw misuse("`-` is for text; a binary needs a file name");
        }
        return file;
    }

    /** Refuses outputs that would replace an input, or one another. */
    final void refuseToOverwrite(List<Path> inputs, @Nullable Path... outputs) throws CommandFailure {
        List<Path> written = new ArrayList<>();
        for (Path output : given(outputs)) {
            if (output.equals(STANDARD_OUTPUT) || (Files.exists(output) && !Files.isRegularFile(output))) {
                continue;
            }
            if (isAmong(output, inputs)) {
                throw misuse(output + " is one of the inputs, and is not overwritten");
            }
            if (isAmong(output, written)) {
                throw misuse(output + " is given for two outputs");
            }
            written.add(output);
        }
    }

    private static boolean isAmong(Path file, List<Path> others) throws CommandFailure {
        try {
            for (Path other : others) {
                boolean bothExist = Files.exists(file) && Files.exists(other);
                if (bothExist
                        ? Files.isSameFile(file, other)
                        : file.toAbsolutePath()
                                .normalize()
                                .equals(other.toAbsolutePath().normalize())) {
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    static List<Path> given(@Nullable Path... files) {
        return Arrays.stream(files).filter(Objects::nonNull).toList();
    }

    final boolean wasGiven(String option) {
        return commandLine().getParseResult().hasMatchedOption(option);
    }

    final int address(String option, String text, Names names) {
        try {
            return Expression.address(text, names);
        } catch (ExpressionException e) {
            throw misuse(option + ": " + e.getMessage());
        }
    }

    static CommandFailure cannotWrite(Path file, Exception cause) {
        return new CommandFailure("cannot write " + file + ": " + FileProblems.cause(cause), cause);
    }

    private CommandLine commandLine() {
        return requireNonNull(spec).commandLine();
    }
}

package playfield.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import playfield.workspace.fault.FullHeap;
import playfield.workspace.launch.LaunchException;

/** The program's entry point. */
public final class Main {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int MISUSED = 2;

    private Main() {}

    public static void main(String[] arguments) {
        var out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
        var err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
        System.exit(run(out, err, arguments));
    }

    /** Carries out a command line, and gives its exit status. */
    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        int status;
        try {
            status = execute(out, err, arguments);
        } catch (OutOfMemoryError full) {
            err.println("playfield: " + FullHeap.advice());
            status = FAILED;
        }
        if (out.checkError()) {
            err.println("playfield: cannot write to standard output");
            status = Math.max(status, FAILED);
        }
        err.flush();
        return status;
    }

    /** Starting the parser takes as long as a large build, so the commonest command lines do without it. */
    private static int execute(PrintWriter out, PrintWriter err, String[] arguments) {
        boolean builds = arguments.length > 0 && arguments[0].equals("build");
        Callable<Integer> plain = builds ? BuildCommand.ifPlain(arguments, out, err) : OpenCommand.ifPlain(arguments);
        if (plain == null) {
            return Parser.execute(out, err, arguments);
        }
        try {
            return plain.call();
        } catch (Exception problem) {
            return failed(problem, builds ? "playfield build" : "playfield", err);
        }
    }

    static int failed(Exception problem, String command, PrintWriter err) {
        boolean forUser =
                problem instanceof LaunchException || problem instanceof CommandFailure || problem instanceof Misuse;
        err.println("playfield: " + (forUser ? problem.getMessage() : "internal error: " + problem));
        if (!forUser) {
            problem.printStackTrace(err);
        }
        return problem instanceof Misuse ? offerHelp(command, err) : FAILED;
    }

    static int offerHelp(String command, PrintWriter err) {
        err.println("Try `" + command + " --help`.");
        return MISUSED;
    }

    /** An argument as a path, or null if it is an option or no path at all. */
    static @Nullable Path plainPath(String argument) {
        try {
            return argument.startsWith("-") && argument.length() > 1 ? null : Path.of(argument);
        } catch (InvalidPathException leftToTheParser) {
            return null;
        }
    }
}

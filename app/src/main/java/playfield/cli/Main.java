package playfield.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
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
        int status = new CommandLine(new OpenCommand())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(28)
                .setParameterExceptionHandler((problem, ignored) -> misused(problem, err))
                .setExecutionExceptionHandler((problem, command, parsed) -> failed(problem, err))
                .execute(arguments);
        if (out.checkError()) {
            err.println("playfield: cannot write to standard output");
            status = Math.max(status, FAILED);
        }
        err.flush();
        return status;
    }

    private static int misused(CommandLine.ParameterException problem, PrintWriter err) {
        err.println("playfield: " + problem.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(problem, err);
        err.println("Try `" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
        return MISUSED;
    }

    private static int failed(Exception problem, PrintWriter err) {
        boolean forUser = problem instanceof LaunchException || problem instanceof CommandFailure;
        err.println("playfield: " + (forUser ? problem.getMessage() : "internal error: " + problem));
        if (!forUser) {
            problem.printStackTrace(err);
        }
        return FAILED;
    }
}

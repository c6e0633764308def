package playfield.cli;

import java.io.PrintWriter;
import picocli.CommandLine;

/** Reads any command line, and carries it out. */
final class Parser {
    private Parser() {}

    static int execute(PrintWriter out, PrintWriter err, String... arguments) {
        return new CommandLine(new OpenCommand())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(28)
                .setParameterExceptionHandler((problem, ignored) -> misused(problem, err))
                .setExecutionExceptionHandler((problem, command, parsed) -> Main.failed(problem, nameOf(command), err))
                .execute(arguments);
    }

    private static int misused(CommandLine.ParameterException problem, PrintWriter err) {
        err.println("playfield: " + problem.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(problem, err);
        return Main.offerHelp(nameOf(problem.getCommandLine()), err);
    }

    private static String nameOf(CommandLine command) {
        return command.getCommandSpec().qualifiedName();
    }
}

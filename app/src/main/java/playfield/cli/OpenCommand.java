package playfield.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import playfield.ui.Ide;

@Command(
        name = "playfield",
        description = "Writes, builds, runs and steps Atari 8-bit programs. With no command, it opens the IDE.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        scope = ScopeType.INHERIT,
        versionProvider = OpenCommand.Version.class,
        subcommands = {BuildCommand.class, RunCommand.class, ExplainCommand.class})
final class OpenCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "PATH", description = "A folder, .ngp, .asm, .xex, .atr or .car to open.")
    private @Nullable Path path;

    /** The command of a line that is empty, or only a path that no command's name could be; else null. */
    static @Nullable OpenCommand ifPlain(String[] arguments) {
        var command = new OpenCommand();
        if (arguments.length == 1 && (arguments[0].contains(File.separator) || arguments[0].contains("."))) {
            command.path = Main.plainPath(arguments[0]);
        }
        return arguments.length == 0 || command.path != null ? command : null;
    }

    @Override
    public Integer call() throws CommandFailure {
        if (path != null && !Files.exists(path)) {
            throw new CommandFailure("`" + path + "` is no file or folder, and no command; try `playfield --help`");
        }
        try {
            Ide.open(path);
        } catch (UnsupportedOperationException noDesktop) {
            throw new CommandFailure(adviceFor(noDesktop), noDesktop);
        }
        return Main.DONE;
    }

    /** JavaFX tells a missing display from a missing GTK only by its message. */
    static String adviceFor(UnsupportedOperationException problem) {
        String advice = String.valueOf(problem.getMessage()).contains("DISPLAY")
                ? "there is no display for the window: use a desktop session, or install `xvfb` and start it with"
                        + " `xvfb-run`."
                : "the window needs GTK 3: install `libgtk-3-0` (Debian, Ubuntu) or `gtk3` (Fedora, Arch).";
        Path home = Path.of(System.getProperty("playfield.checkout", "")).toAbsolutePath();
        Path here = Path.of("").toAbsolutePath();
        Path from = home.startsWith(here) ? Path.of(".").resolve(here.relativize(home)) : home;
        String command = System.getProperty(
                "jpackage.app-path", from.resolve("playfield").toString());
        return advice + "\nTo run the tick example with no window:\n  " + command + " run "
                + from.resolve("examples/tick").normalize() + " --frames 100 --screen-text";
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"playfield " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}

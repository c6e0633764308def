package playfield.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playfield.assembler.report.LabelText;
import playfield.assembler.report.ListingText;
import playfield.assembler.report.MapText;
import playfield.assembler.result.Build;

@Command(name = "build", description = "Assembles a program. With no file to write, it only checks it.")
final class BuildCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", description = "A .ngp, a folder that holds main.ngp, or a lone .asm.")
    private Path path = Path.of("");

    @Mixin
    private TargetFileOptions files = new TargetFileOptions();

    @Option(names = "--map", paramLabel = "FILE", description = "Write the memory map; - is standard output.")
    private @Nullable Path map;

    @Option(
            names = "--listing",
            paramLabel = "FILE",
            description = "Write addresses, bytes and cycles beside the source.")
    private @Nullable Path listing;

    @Option(names = "--labels", paramLabel = "FILE", description = "Write the labels as a .lab file for Altirra.")
    private @Nullable Path labels;

    @Option(names = "--json", description = "Print the findings as JSON, for other editors.")
    private boolean json;

    @Mixin
    private BuildOptions options = new BuildOptions();

    /** The command of a line that has a path and then only files to write; else null. */
    static @Nullable BuildCommand ifPlain(String[] arguments, PrintWriter out, PrintWriter err) {
        Path source = arguments.length % 2 == 0 ? Main.plainPath(arguments[1]) : null;
        if (source == null) {
            return null;
        }
        Map<String, Path> given = new HashMap<>();
        for (int i = 2; i < arguments.length; i += 2) {
            Path file = Main.plainPath(arguments[i + 1]);
            if (file == null || given.put(arguments[i], file) != null) {
                return null;
            }
        }
        var command = new BuildCommand();
        command.printTo(out, err);
        command.path = source;
        command.files.writeTo(given.remove("-o"));
        command.map = given.remove("--map");
        command.listing = given.remove("--listing");
        command.labels = given.remove("--labels");
        return given.isEmpty() ? command : null;
    }

    @Override
    public Integer call() throws CommandFailure {
        Build build = options.build(path, files.choice(this), this);
        if (json) {
            out().println(FindingsJson.of(build));
        }
        if (!build.succeeded()) {
            return Main.FAILED;
        }
        refuseToOverwrite(build.inputs(), files.destinations(build, map, listing, labels));
        files.write(build, this);
        if (map != null) {
            write(map, MapText.of(build));
        }
        if (listing != null) {
            write(listing, ListingText.of(build));
        }
        if (labels != null) {
            write(labels, LabelText.of(build));
        }
        return Main.DONE;
    }
}

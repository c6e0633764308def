package playfield.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import playfield.assembler.burn.FormatChoice;
import playfield.assembler.result.Build;
import playfield.assembler.result.OutputFile;
import playfield.assembler.targetfile.Encoding;
import playfield.assembler.targetfile.TargetFormat;

/** The options of {@code build} that say which files it gives, and where. */
final class TargetFileOptions {
    @Option(
            names = "-o",
            paramLabel = "FILE",
            description = "Write the container, and any further outputs beside it. A folder takes all by their names.")
    private @Nullable Path output;

    @Option(
            names = "--format",
            paramLabel = "NAME",
            description =
                    "Write -o as a target file: bin, hex, ap1, int, ins, s19, s28, s37, mos, sig, tek, e52 or fpc.")
    private @Nullable String format;

    @Option(names = "--line-length", paramLabel = "N", description = "The data bytes on its lines: 8 to 32.")
    private @Nullable Integer lineLength;

    void writeTo(@Nullable Path file) {
        output = file;
    }

    FormatChoice choice(Subcommand command) {
        if (format == null && lineLength == null) {
            return FormatChoice.NONE;
        }
        if (lineLength != null && !Encoding.isLineLength(lineLength)) {
            throw command.misuse("--line-length takes 8 to 32, not " + lineLength);
        }
        String known = String.join(", ", TargetFormat.words());
        return new FormatChoice(
                Optional.ofNullable(format)
                        .map(word -> TargetFormat.named(word)
                                .orElseThrow(() ->
                                        command.misuse("--format takes one of " + known + ", not `" + word + "`"))),
                lineLength == null ? OptionalInt.empty() : OptionalInt.of(lineLength));
    }

    /** Where each of a build's files goes, followed by the other files that the command writes. */
    @Nullable
    Path[] destinations(Build build, @Nullable Path... others) {
        List<Path> paths = new ArrayList<>(paths(build));
        paths.addAll(Subcommand.given(others));
        return paths.toArray(Path[]::new);
    }

    void write(Build build, Subcommand command) throws CommandFailure {
        List<Path> paths = paths(build);
        for (int i = 0; i < paths.size(); i++) {
            command.write(paths.get(i), build.outputs().get(i).bytes().toArray());
        }
    }

    private List<Path> paths(Build build) {
        List<Path> paths = new ArrayList<>();
        if (output != null) {
            for (OutputFile file : build.outputs()) {
                paths.add(
                        Files.isDirectory(output)
                                ? output.resolve(file.name())
                                : paths.isEmpty() ? output : output.resolveSibling(file.name()));
            }
        }
        return paths;
    }
}

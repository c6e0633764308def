package playfield.workspace.imported;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import playfield.assembler.finding.Finding;
import playfield.assembler.result.Build;
import playfield.assembler.source.Span;

/** A folder of an executable with its symbols and source. */
record Folder(Path path) {
    Path write(String name, String text) throws IOException {
        Path file = path.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    Path executable(String hex) throws IOException {
        return Files.write(path.resolve("game.xex"), HexFormat.of().parseHex(hex.replaceAll("\\s", "")));
    }

    ImportedBuild read() {
        return ImportedBuild.read(path.resolve("game.xex"));
    }

    /** Each statement as its address, size, form, line and the line of its macro's use. */
    static List<String> statements(Build build) {
        return build.code().all().stream()
                .map(it -> "%04X %d %s %s%s"
                        .formatted(
                                it.address(),
                                it.size(),
                                it.mnemonic(),
                                place(it.span()),
                                it.expansion() == null ? "" : " from " + place(it.outermostSpan())))
                .toList();
    }

    static List<String> messages(List<Finding> findings) {
        return findings.stream()
                .map(it -> it.code().id() + " " + (it.span() == null ? "" : place(it.span()) + " ") + it.message())
                .toList();
    }

    static List<Long> values(Build build, String name) {
        return build.symbols().named(name).stream()
                .map(symbol -> symbol.value().orElseThrow())
                .toList();
    }

    private static String place(Span span) {
        return span.file().name() + ":" + span.line();
    }
}

package playfield.workspace.language;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceFiles;
import playfield.assembler.source.SourceId;
import playfield.documents.FileNames;
import playfield.documents.TextEdit;

/** A project of unsaved text. One of its files holds a {@code ¦}, which is the caret. */
final class Sample {
    static final String PROJECT = """
            include "atari/130xe.ngp"
            modules { "main.asm" "other.asm" "atari/hardware.asm" }
            container xex
            """;

    private static final Path FOLDER = Path.of("unsaved").toAbsolutePath();
    private static final Assembler ASSEMBLER = new Assembler();

    final Source source;
    final int caret;
    private final Map<Path, String> texts = new HashMap<>();

    private Sample(Map<String, String> files) {
        String marked = "main.asm";
        for (Map.Entry<String, String> file : files.entrySet()) {
            texts.put(FOLDER.resolve(file.getKey()), file.getValue().replace("¦", ""));
            marked = file.getValue().contains("¦") ? file.getKey() : marked;
        }
        caret = files.get(marked).indexOf('¦');
        Path main = FOLDER.resolve("main.ngp");
        Build build = ASSEMBLER.build(
                BuildRequest.of(main).withFiles(SourceFiles.disk().overlaidWith(texts)));
        source = Source.in(main, build, new SourceId.OnDisk(FOLDER.resolve(marked)))
                .orElseThrow();
    }

    static Sample of(String main) {
        return of(PROJECT, main, "");
    }

    static Sample of(String main, String other) {
        return of(PROJECT, main, other);
    }

    static Sample of(String project, String main, String other) {
        return new Sample(Map.of("main.ngp", project, "main.asm", main, "other.asm", other));
    }

    /** A Module whose entry Proc holds some statements, with {@code " / "} between them, and then returns. */
    static String entry(String statements) {
        return ".proc entry\n"
                + Stream.of(statements.split(" / ", -1))
                        .map(line -> line.startsWith("@") ? line + "\n" : "        " + line + "\n")
                        .collect(Collectors.joining())
                + "        rts\n.endp\n";
    }

    String text(String name) {
        return texts.get(FOLDER.resolve(name));
    }

    List<String> findings() {
        return source.build().findings().stream()
                .map(finding -> finding.code().id() + " " + finding.message())
                .toList();
    }

    Sample edited(Map<SourceFile, List<TextEdit>> edits) {
        Map<String, String> files = new HashMap<>();
        texts.forEach((path, text) -> files.put(FileNames.of(path), text));
        edits.forEach((file, list) -> {
            var text = new StringBuilder(file.text());
            list.stream()
                    .sorted(Comparator.comparingInt(TextEdit::start).reversed())
                    .forEach(edit -> text.replace(edit.start(), edit.end(), edit.text()));
            files.put(file.name(), text.toString());
        });
        return new Sample(files);
    }
}

package playfield.documents;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import playfield.workspace.files.AtomicFile;

/** A bundled project to start from: an example or a template. Its summary is the first line of its Project file. */
public record Starter(String name, String summary, Path folder) {
    private static final String MAIN = "main.ngp";
    private static final List<String> TEMPLATES = List.of("hello", "game", "display", "routine");

    /** By name, with the one for newcomers first. */
    public static List<Starter> examples() {
        return Bundled.list("examples").stream()
                .filter(folder -> Files.exists(folder.resolve(MAIN)))
                .map(Starter::in)
                .sorted(Comparator.comparing(example -> !example.name().equals("tick")))
                .toList();
    }

    public static List<Starter> templates() {
        return TEMPLATES.stream()
                .map(name -> in(Bundled.folder("templates").resolve(name)))
                .toList();
    }

    private static Starter in(Path folder) {
        String first = Bundled.text(folder.resolve(MAIN)).lines().findFirst().orElse("");
        return new Starter(
                FileNames.of(folder), first.startsWith(";") ? first.substring(1).strip() : "", folder);
    }

    /** Copies the project to a folder, unless an earlier copy is there, and gives the copy's Project file. */
    public Path copyTo(Path target) throws IOException {
        Path main = target.resolve(MAIN);
        if (Files.exists(main)) {
            return main;
        }
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder)) {
            // The Project file comes last, so that a copy cut short is finished the next time.
            files = all.filter(Files::isRegularFile)
                    .sorted(Comparator.comparing(folder.resolve(MAIN)::equals))
                    .toList();
        }
        for (Path file : files) {
            Path copy = target.resolve(folder.relativize(file).toString());
            if (!Files.exists(copy)) {
                Files.createDirectories(FileNames.folderOf(copy));
                AtomicFile.write(copy, Files.readAllBytes(file));
            }
        }
        return main;
    }
}

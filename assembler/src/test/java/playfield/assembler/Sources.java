package playfield.assembler;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import playfield.assembler.finding.Finding;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceFiles;
import playfield.assembler.source.SourceId;

/** A project that exists only in memory. Without a {@code main.ngp} of its own, it gets one that lists its Modules. */
public record Sources(Map<String, String> files) implements SourceFiles {
    private static final Path FOLDER = Path.of("/project").toAbsolutePath();

    public Sources {
        files = new LinkedHashMap<>(files);
        String modules = files.keySet().stream()
                .filter(name -> name.endsWith(".asm"))
                .map(name -> '"' + name + '"')
                .collect(Collectors.joining(" "));
        files.putIfAbsent("main.ngp", "modules { " + modules + " }\n");
    }

    /** One Module, {@code main.asm}, built as a raw image from $2000. */
    public static Sources of(String main) {
        return new Sources(Map.of("main.asm", main));
    }

    public static SourceId id(String name) {
        return new SourceId.OnDisk(FOLDER.resolve(name));
    }

    public Sources with(String name, String text) {
        Map<String, String> changed = new LinkedHashMap<>(files);
        changed.put(name, text);
        return new Sources(changed);
    }

    public Sources with(Finding.Fix fix) {
        SourceFile file = fix.span().file();
        return with(
                file.name(),
                file.text().substring(0, fix.span().start())
                        + fix.replacement()
                        + file.text().substring(fix.span().end()));
    }

    public BuildRequest request() {
        return BuildRequest.of(FOLDER).withFiles(this);
    }

    public Build build() {
        return new Assembler().build(request());
    }

    @Override
    public String read(Path path) throws IOException {
        String text = files.get(FOLDER.relativize(path).toString().replace('\\', '/'));
        if (text == null) {
            throw new NoSuchFileException(path.toString());
        }
        return text;
    }

    @Override
    public boolean isFolder(Path path) {
        return path.equals(FOLDER);
    }
}

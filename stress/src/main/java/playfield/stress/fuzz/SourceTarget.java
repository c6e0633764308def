package playfield.stress.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.report.LabelText;
import playfield.assembler.report.ListingText;
import playfield.assembler.report.MapText;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceFiles;
import playfield.assembler.source.SourceId;
import playfield.documents.ProjectFile;
import playfield.workspace.language.Completion;
import playfield.workspace.language.Cost;
import playfield.workspace.language.Definition;
import playfield.workspace.language.Faded;
import playfield.workspace.language.Hover;
import playfield.workspace.language.Outline;
import playfield.workspace.language.QuickFixes;
import playfield.workspace.language.Source;
import playfield.workspace.language.Uses;
import playfield.workspace.map.Block;
import playfield.workspace.map.Explanation;
import playfield.workspace.map.Growth;
import playfield.workspace.map.MemoryMap;
import playfield.workspace.map.Spot;

/**
 * Builds source, and asks of the build what the command line and the editor would. An input has the form of the
 * assembler's fixtures: it starts with {@code main.asm}, and a line {@code --- NAME} starts another file.
 */
final class SourceTarget implements Target {
    private static final Path FOLDER = Path.of("/project").toAbsolutePath();
    private static final Path MAIN = FOLDER.resolve("main.ngp");

    private final boolean withProjectFile;
    private final Assembler assembler = new Assembler();

    private SourceTarget(boolean withProjectFile) {
        this.withProjectFile = withProjectFile;
    }

    static Target modules() {
        return new SourceTarget(false);
    }

    static Target projects() {
        return new SourceTarget(true);
    }

    @Override
    public List<byte[]> seeds() throws IOException {
        return SourceSeeds.all().stream()
                .filter(text -> text.contains("--- main.ngp") == withProjectFile)
                .map(text -> text.getBytes(ISO_8859_1))
                .toList();
    }

    @Override
    public void read(byte[] input) {
        Map<Path, String> texts = split(new String(input, ISO_8859_1));
        Build build = assembler.build(BuildRequest.of(MAIN).withFiles(new InMemory(texts)));
        Target.require(build.outputs().isEmpty() != build.succeeded(), "a build has output just when it succeeds");
        Target.require(
                FindingRenderer.render(build.findings()).isEmpty()
                        == build.findings().isEmpty(),
                "findings show");
        if (build.succeeded()) {
            MapText.of(build);
            ListingText.of(build);
            LabelText.of(build);
        }
        explainMap(build);
        new ProjectFile(MAIN, texts.getOrDefault(MAIN, "")).add(FOLDER.resolve("new.asm"));
        Source.in(MAIN, build, new SourceId.OnDisk(withProjectFile ? MAIN : FOLDER.resolve("main.asm")))
                .ifPresent(source -> ask(source, Arrays.hashCode(input)));
    }

    static void explainMap(Build build) {
        var map = new MemoryMap(build, Growth.NONE.after(build));
        for (Block block : map.rows().stream().limit(8).toList()) {
            Explanation.of(map, new Spot(block), Optional.empty());
        }
    }

    private void ask(Source source, int chance) {
        SourceFile file = source.file();
        int caret = Math.floorMod(chance, file.text().length() + 1);
        Hover.at(source, caret);
        Definition.at(source, caret);
        Uses.at(source, caret);
        QuickFixes.at(source, caret);
        Outline.of(source);
        Faded.of(source);
        Cost.of(source, 0, caret);
        // In a Project file, completion looks at the real disk.
        if (!withProjectFile) {
            int lineStart = file.lineStart(file.lineOf(caret));
            Completion.wordStart(file.text().substring(lineStart, caret), false)
                    .ifPresent(column -> Completion.at(source, lineStart + column, caret));
        }
    }

    private static Map<Path, String> split(String input) {
        String[] parts = input.split("(?m)^--- (?=[\\w/]+\\.\\w+\n)", -1);
        Map<Path, String> texts = new HashMap<>();
        texts.put(MAIN, "modules { \"main.asm\" }\n");
        texts.put(FOLDER.resolve("main.asm"), parts[0]);
        for (String part : Arrays.asList(parts).subList(1, parts.length)) {
            int nameEnd = part.indexOf('\n');
            texts.put(FOLDER.resolve(part.substring(0, nameEnd)), part.substring(nameEnd + 1));
        }
        return texts;
    }

    /** Each character of a text stands for a byte. */
    private record InMemory(Map<Path, String> texts) implements SourceFiles {
        @Override
        public String read(Path path) throws IOException {
            return new String(readBytes(path), UTF_8);
        }

        @Override
        public byte[] readBytes(Path path) throws IOException {
            return Optional.ofNullable(texts.get(path))
                    .orElseThrow(() -> new NoSuchFileException(path.toString()))
                    .getBytes(ISO_8859_1);
        }

        @Override
        public boolean isFolder(Path path) {
            return false;
        }
    }
}

package playfield.workspace.language;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.machine.Container;
import playfield.assembler.processor.Processors;
import playfield.assembler.project.RunTime;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.assembler.targetfile.TargetFormat;
import playfield.documents.Bundled;
import playfield.documents.FileNames;

/** Completion in a Project file: its words by block, the names that they take, and files inside quotes. */
final class ProjectCompletion {
    private static final int MOST_FOLDER_DEPTH = 4;
    private static final int MOST_FILES_SEEN = 5000;

    private final Source source;
    private final int start;
    private final boolean quoted;
    private final ProjectPlace place;

    ProjectCompletion(Source source, int start) {
        this.source = source;
        this.start = start;
        quoted = source.file().text().startsWith("\"", start - 1);
        place = ProjectPlace.at(source.file(), quoted ? start - 1 : start);
    }

    Stream<Suggestion> suggestions() {
        Stream<Suggestion> strings = strings();
        if (quoted) {
            return strings.map(item -> item.spelled(item.text() + '"'));
        }
        return Stream.concat(strings.map(item -> item.spelled('"' + item.text() + '"')), words());
    }

    private Stream<Suggestion> strings() {
        return switch (place.previous()) {
            case "cpu" -> Suggestion.words(Processors.all().stream().map(Cpu::name));
            case "machine" -> Suggestion.words(Stream.of("130xe", "800xl"));
            case "include" -> files("ngp");
            case "as" -> Stream.empty();
            case "(" ->
                switch (place.block()) {
                    case "image" -> files("png");
                    case "script" -> files("js");
                    default -> Stream.empty();
                };
            default -> place.block().equals("modules") ? files("asm") : Stream.empty();
        };
    }

    private Stream<Suggestion> words() {
        if (place.isInCall() || place.previous().equals("as")) {
            return Suggestion.of(place.previous().equals(",") ? place.terms() : List.of());
        }
        if (place.takesModule()) {
            return Suggestion.words(source.build().symbols().all().stream()
                    .map(SymbolInfo::module)
                    .filter(module -> !module.isEmpty()));
        }
        return switch (place.previous()) {
            case "container", "containers", "," ->
                Suggestion.words(Arrays.stream(Container.values()).map(Container::word));
            case "deny", "allow", "off" -> Suggestion.codes(code -> true);
            case "format" -> Suggestion.words(TargetFormat.words().stream());
            case "compress" -> Suggestion.words(Stream.of("zx0", "rle"));
            case "optimize" -> Suggestion.words(Stream.of("speed", "size", "fit"));
            case "entry" -> place.block().isEmpty() ? Stream.empty() : labels();
            case "cpu", "machine", "include", "modules", "group", "phase", "region", "holder" -> Stream.empty();
            default -> terms();
        };
    }

    private Stream<Suggestion> terms() {
        Line line = Line.at(source.file(), start);
        List<Token> before =
                line.tokens().stream().filter(token -> token.end() <= start).toList();
        int count = before.size();
        if (count >= 2 && before.get(count - 2).kind() == TokenKind.RANGE) {
            return Suggestion.of(Glossary.REGION_KINDS);
        }
        boolean namesRegister = count > 0
                && place.previous().equals("register")
                && before.get(count - 1).start() < start;
        return Suggestion.of(namesRegister ? List.of() : place.terms());
    }

    private Stream<Suggestion> labels() {
        return source.build().symbols().all().stream()
                .filter(symbol -> symbol.kind() == SymbolInfo.Kind.PROC || symbol.kind() == SymbolInfo.Kind.LABEL)
                .filter(symbol -> !Names.isBuiltIn(symbol))
                .map(symbol -> Suggestion.of(symbol.name(), symbol));
    }

    /** The files of one kind that the build has not read: the project's own, and then the library's. */
    private Stream<Suggestion> files(String extension) {
        Set<SourceId> read = source.build().files().stream().map(SourceFile::id).collect(Collectors.toSet());
        Path folder =
                FileNames.folderOf(source.file().id() instanceof SourceId.OnDisk own ? own.path() : source.main());
        Stream<Suggestion> own = filesUnder(folder).stream()
                .filter(file -> !read.contains(new SourceId.OnDisk(file)))
                .map(file -> new Suggestion(FileNames.from(folder, file), Suggestion.Kind.FILE, "", ""));
        Stream<Suggestion> library = Bundled.libraryNames().stream()
                .filter(name -> !name.startsWith(RunTime.FOLDER) && !read.contains(new SourceId.InLibrary(name)))
                .map(name -> new Suggestion(name, Suggestion.Kind.FILE, "library", ""));
        return Stream.concat(own, library)
                .filter(file -> FileNames.extension(file.text()).equals(extension));
    }

    private static List<Path> filesUnder(Path folder) {
        try (Stream<Path> files = Files.walk(folder, MOST_FOLDER_DEPTH)) {
            return files.limit(MOST_FILES_SEEN).sorted().toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }
}

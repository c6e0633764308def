package playfield.workspace.language;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import playfield.assembler.lex.Lexer;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;
import playfield.documents.FileNames;

/** Go to definition: from a name to where it is defined, and from a Project file to the files that it names. */
public record Definition(Span origin, Span target) {
    public static Optional<Definition> at(Source source, int offset) {
        return ofSymbol(source, offset).or(() -> source.isProjectFile() ? ofFile(source, offset) : Optional.empty());
    }

    /** Whether the name that was asked about is the definition itself. */
    public boolean isItself() {
        return origin.equals(target);
    }

    private static Optional<Definition> ofSymbol(Source source, int offset) {
        return source.symbolAt(offset)
                .flatMap(symbol -> Optional.ofNullable(symbol.definition())
                        .flatMap(target ->
                                source.spelling(symbol, offset).map(origin -> new Definition(origin, target))));
    }

    private static Optional<Definition> ofFile(Source source, int offset) {
        Line line = Line.at(source.file(), offset);
        return line.tokenAt(offset).or(() -> line.tokenAt(offset - 1)).flatMap(token -> {
            Optional<SourceFile> file = token.kind() == TokenKind.STRING
                    ? file(source, Lexer.contents(source.file().text(), token)).or(() -> script(source, token))
                    : module(source, token, line.text(token));
            return file.map(found -> new Definition(source.file().span(token.start(), token.end()), found.span(0, 0)));
        });
    }

    /** The file that a path of a Project file names: the one beside it, or else the library's. */
    static Optional<SourceFile> file(Source source, String path) {
        Optional<SourceId> beside = FileNames.parse(path)
                .map(relative -> source.file().id() instanceof SourceId.OnDisk own
                        ? new SourceId.OnDisk(own.path().resolveSibling(relative))
                        : new SourceId.InLibrary(Path.of(source.file().name())
                                .resolveSibling(relative)
                                .normalize()
                                .toString()
                                .replace('\\', '/')));
        return Stream.concat(beside.stream(), Stream.of(new SourceId.InLibrary(path)))
                .flatMap(id -> Source.in(source.main(), source.build(), id).stream())
                .map(Source::file)
                .findFirst();
    }

    /** A script is no source of the build's, and its start is all that is needed of it. */
    private static Optional<SourceFile> script(Source source, Token token) {
        String path = Lexer.contents(source.file().text(), token);
        if (!(source.file().id() instanceof SourceId.OnDisk own) || !path.matches(".*\\.m?js")) {
            return Optional.empty();
        }
        return FileNames.parse(path)
                .map(relative -> own.path().resolveSibling(relative).normalize())
                .filter(source.build().assets()::contains)
                .map(script -> new SourceFile(new SourceId.OnDisk(script), path, ""));
    }

    private static Optional<SourceFile> module(Source source, Token token, String name) {
        if (!ProjectPlace.at(source.file(), token.start()).takesModule()) {
            return Optional.empty();
        }
        return source.build().symbols().all().stream()
                .filter(symbol -> symbol.module().equals(name))
                .flatMap(symbol -> Stream.ofNullable(symbol.definition()))
                .map(Span::file)
                .findFirst();
    }
}

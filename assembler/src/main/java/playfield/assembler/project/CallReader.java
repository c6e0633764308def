package playfield.assembler.project;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.generate.Call;
import playfield.assembler.generate.Generators;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.parse.Abandoned;
import playfield.assembler.parse.Cursor;
import playfield.assembler.source.Span;

/** Reads a generator's call, with the {@code as} that may follow it. */
final class CallReader {
    private final Document document;
    private final Cursor cursor;
    private final Map<String, Call.Argument> arguments = new LinkedHashMap<>();
    private @Nullable Token file;

    CallReader(Document document) {
        this.document = document;
        this.cursor = document.cursor;
    }

    Call read() {
        Span generator = cursor.span(cursor.next());
        cursor.next();
        try {
            if (!Generators.NAMES.contains(generator.text())) {
                throw document.unknownWord(Code.UNKNOWN_GENERATOR, generator, "a generator", Generators.NAMES);
            }
            while (!cursor.at(TokenKind.CLOSE)) {
                argument();
                if (!cursor.accept(TokenKind.COMMA)) {
                    break;
                }
            }
            cursor.expect(TokenKind.CLOSE, Code.OPEN_GENERATOR_CALL, "a comma or the call's `)` is missing here");
        } catch (Abandoned reported) {
            skipCall();
            throw reported;
        }
        if (file == null) {
            throw cursor.fail(
                    Code.GENERATOR_WITHOUT_FILE,
                    generator,
                    "`" + generator.text() + "` needs the path of a file, in double quotes");
        }
        String path = cursor.contents(file);
        Span alias = document.alias();
        String module = alias != null ? alias.text() : Loaded.stem(path.substring(path.lastIndexOf('/') + 1));
        return new Call(generator, path, cursor.span(file), List.copyOf(arguments.values()), module);
    }

    private void argument() {
        if (cursor.at(TokenKind.STRING)) {
            Token path = cursor.peek();
            string();
            document.once(
                    file == null ? null : cursor.span(file),
                    cursor.span(path),
                    Code.GENERATOR_ARGUMENT_REPEATED,
                    "the file");
            file = path;
            return;
        }
        Span name = cursor.plainName(Code.OPEN_GENERATOR_CALL, "an argument or the call's `)` is missing here");
        Call.Argument earlier =
                arguments.put(name.text(), new Call.Argument(name, cursor.accept(TokenKind.ASSIGN) ? value() : true));
        document.once(
                earlier == null ? null : earlier.name(),
                name,
                Code.GENERATOR_ARGUMENT_REPEATED,
                "`" + name.text() + "`");
    }

    private Object value() {
        if (cursor.at(TokenKind.STRING)) {
            return string();
        }
        return cursor.at(TokenKind.NAME) ? cursor.text(cursor.next()) : (Object) document.value();
    }

    private String string() {
        return document.string(Code.MISSING_STRING, "a string is missing here");
    }

    /** A call may span lines, so its end is the only good place to go on from. */
    private void skipCall() {
        while (!cursor.atEnd() && !cursor.at(TokenKind.CLOSE_BRACE)) {
            if (cursor.next().kind() == TokenKind.CLOSE) {
                document.alias();
                return;
            }
        }
    }
}

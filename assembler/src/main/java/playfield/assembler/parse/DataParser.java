package playfield.assembler.parse;

import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.Statement;

/** Reads the directives that take memory. */
final class DataParser {
    private static final String BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    private static final int MAX_TARGETS = 256;

    private final ModuleDraft module;
    private final Cursor cursor;
    private final Annotations annotations;

    DataParser(ModuleDraft module, Annotations annotations) {
        this.module = module;
        this.cursor = module.cursor;
        this.annotations = annotations;
    }

    void items(Span line, boolean words) {
        Body body = module.body(line);
        annotations.requireNoOperationLines();
        Statement.Mark mark = annotations.takeMark();
        List<Expr> items = module.expressions.items();
        byte[] plain = words || mark != null ? null : plainBytes(items);
        body.statements.add(
                plain != null
                        ? new Statement.Payload(line, Bytes.copyOf(plain))
                        : new Statement.Data(line, words, items, mark));
    }

    /** Most data is rows of small numbers, which no later build needs to look at again. */
    private static byte @Nullable [] plainBytes(List<Expr> items) {
        byte[] bytes = new byte[items.size()];
        for (int i = 0; i < bytes.length; i++) {
            if (!(items.get(i) instanceof Expr.Numeral number) || number.value() > 0xFF) {
                return null;
            }
            bytes[i] = (byte) number.value();
        }
        return bytes;
    }

    void payload(Span line, String directive) {
        Body body = module.body(line);
        if (cursor.atPrefixedString()) {
            throw cursor.fail(
                    Code.PREFIXED_PAYLOAD, "`" + directive + "` holds bytes, not text, so it takes no Charset prefix");
        }
        Token literal = cursor.expect(
                TokenKind.STRING, Code.PAYLOAD_NOT_STRING, "`" + directive + "` takes one string, in double quotes");
        Span span = cursor.span(literal);
        String digits = cursor.contents(literal).replace(" ", "").replace("\t", "");
        byte[] bytes =
                switch (directive) {
                    case ".hex" -> HexFormat.of().parseHex(checked(digits, span, "0123456789ABCDEFabcdef", 2));
                    case ".binary" -> bits(checked(digits, span, "01", Byte.SIZE));
                    default -> base64(checked(digits, span, BASE64, 4), span);
                };
        body.statements.add(new Statement.Payload(line, Bytes.copyOf(bytes)));
    }

    private String checked(String digits, Span span, String alphabet, int group) {
        for (int i = 0; i < digits.length(); i++) {
            if (alphabet.indexOf(digits.charAt(i)) < 0) {
                throw cursor.fail(
                        Code.PAYLOAD_CHARACTER,
                        span,
                        "`" + Character.toString(digits.codePointAt(i)) + "` is not a digit of this notation");
            }
        }
        if (digits.length() % group != 0) {
            throw cursor.fail(
                    Code.PAYLOAD_LENGTH,
                    span,
                    "digits come in groups of " + group + ", and there are " + digits.length());
        }
        return digits;
    }

    private static byte[] bits(String digits) {
        byte[] bytes = new byte[digits.length() / Byte.SIZE];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) Integer.parseInt(digits, i * Byte.SIZE, (i + 1) * Byte.SIZE, 2);
        }
        return bytes;
    }

    private byte[] base64(String digits, Span span) {
        try {
            return Base64.getDecoder().decode(digits);
        } catch (IllegalArgumentException e) {
            throw cursor.fail(Code.PAYLOAD_PADDING, span, "`=` pads only the last one or two places of base 64");
        }
    }

    void reserve(Span line) {
        Body body = module.body(line);
        if (body.isMacro()) {
            module.isBarred(line, "`.res`");
        } else if (body.kind == SectionInfo.Kind.PROC) {
            cursor.report(
                    Code.RESERVE_IN_PROC,
                    line,
                    "a Proc holds code; reserve with `NAME .ztemp SIZE`, `NAME .temp SIZE`, or in a `.section`");
        }
        body.statements.add(new Statement.Reserve(line, module.expressions.expression()));
        if (cursor.at(TokenKind.COMMA)) {
            throw cursor.fail(Code.TRAILING_TEXT, "`.res` takes no fill value, since it emits no bytes");
        }
    }

    void dispatch(Span line) {
        List<Statement> statements = module.body(line).statements;
        if (module.isBarred(line, "`.dispatch`")) {
            throw cursor.abandon();
        }
        List<Expr> targets = new ArrayList<>();
        Span span = line;
        List<Expr> row = module.expressions.items();
        if (!statements.isEmpty() && statements.get(statements.size() - 1) instanceof Statement.Dispatch above) {
            statements.remove(statements.size() - 1);
            targets.addAll(above.targets());
            span = module.file.span(above.span().start(), line.end());
        }
        targets.addAll(row);
        if (targets.size() > MAX_TARGETS) {
            throw cursor.fail(
                    Code.TOO_MANY_TARGETS,
                    span,
                    "A chooses among at most " + MAX_TARGETS + " targets, and there are " + targets.size());
        }
        statements.add(new Statement.Dispatch(span, List.copyOf(targets)));
    }
}

package playfield.assembler.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.Habits;
import playfield.assembler.syntax.Operator;

/** Parses expressions. It knows nothing of addressing modes, so the Project file can use it too. */
public final class ExpressionParser {
    private static final int MAX_DEPTH = 64;
    private static final int MAX_OPERATORS = 256;

    private final Cursor cursor;
    private final NameSource names;
    private int parentheses;
    private int depth;
    private int operators;

    /** Turns the text between two offsets into a name. */
    public interface NameSource {
        Expr.Name use(int start, int end);

        /** The same, for text that may turn out to be no name, and so is not listed as a use. */
        Expr.Name tentative(int start, int end);
    }

    public ExpressionParser(Cursor cursor, NameSource names) {
        this.cursor = cursor;
        this.names = names;
    }

    public Expr expression() {
        parentheses = 0;
        depth = 0;
        operators = 0;
        return conditional();
    }

    /** One item of a list: an expression, or a pack that is spread. */
    Expr item() {
        Token name = cursor.peek();
        if (name.kind() == TokenKind.NAME
                && cursor.peek(1).kind() == TokenKind.ELLIPSIS
                && cursor.peek(1).start() == name.end()) {
            cursor.next();
            return new Expr.Spread(
                    names.use(name.start(), name.end()),
                    name.start(),
                    cursor.next().end());
        }
        Expr value = expression();
        if (cursor.at(TokenKind.ELLIPSIS)) {
            throw cursor.fail(Code.DETACHED_DOTS, "`...` touches the name of a pack, as in `rest...`");
        }
        return value;
    }

    List<Expr> items() {
        Expr first = item();
        return cursor.accept(TokenKind.COMMA) ? itemsAfter(first) : List.of(first);
    }

    /** The whole of a list whose first item and comma have been taken. */
    List<Expr> itemsAfter(Expr first) {
        List<Expr> items = new ArrayList<>();
        items.add(first);
        do {
            items.add(item());
        } while (cursor.accept(TokenKind.COMMA));
        return List.copyOf(items);
    }

    private Expr conditional() {
        Expr condition = binary(0);
        if (!cursor.accept(TokenKind.QUESTION)) {
            return condition;
        }
        enter();
        Expr taken = conditional();
        cursor.expect(TokenKind.COLON, Code.MISSING_COLON, "`?` needs its `:`, as in `condition ? one : other`");
        Expr otherwise = conditional();
        depth--;
        return new Expr.Conditional(condition, taken, otherwise, condition.start(), otherwise.end());
    }

    /** An expression whose operators all bind tighter than a precedence. */
    private Expr binary(int above) {
        Expr left = prefixed();
        for (Operator operator = infix(); operator != null && operator.precedence() > above; operator = infix()) {
            cursor.next();
            enter();
            Expr right = binary(operator.precedence());
            depth--;
            requireParentheses(operator, left);
            requireParentheses(operator, right);
            left = new Expr.Infix(operator, left, right, left.start(), right.end());
        }
        return left;
    }

    private void requireParentheses(Operator outer, Expr operand) {
        if (operand instanceof Expr.Infix inner
                && ((outer.isShift() && inner.operator().isAdditive())
                        || (outer.isBitwise() && inner.operator().isComparison()))) {
            Span span = inner.span(cursor.file());
            cursor.report(
                            Code.AMBIGUOUS_OPERATORS,
                            span,
                            "either `" + inner.operator().symbol() + "` or `" + outer.symbol()
                                    + "` could be meant first; put parentheses around the one that is")
                    .replace(span, "(" + span.text() + ")");
        }
    }

    private Expr prefixed() {
        Operator operator = prefix();
        if (operator == null) {
            return attributed(primary());
        }
        int start = cursor.next().start();
        enter();
        Expr operand = binary(operator.precedence());
        depth--;
        return new Expr.Prefix(operator, operand, start, operand.end());
    }

    private Expr attributed(Expr value) {
        if (!cursor.at(TokenKind.DOT_NAME) || cursor.peek().start() != value.end()) {
            return value;
        }
        Token word = cursor.next();
        return new Expr.Attribute(value, cursor.text(word).substring(1), null, value.start(), word.end());
    }

    private Expr primary() {
        Token token = cursor.peek();
        if (token.kind() == TokenKind.DOT_NAME && cursor.peek(1).kind() == TokenKind.OPEN) {
            throw cursor.fail(Code.TRAILING_TEXT, "there are no functions" + Habits.function(cursor.text(token)));
        }
        return switch (token.kind()) {
            case NUMBER -> new Expr.Numeral(cursor.next().value(), token.start(), token.end());
            case STRING, CHARACTER -> quoted();
            case LOCAL -> names.use(token.start(), cursor.next().end());
            case NAME, DOT_NAME -> name(cursor.next());
            case OPEN -> group();
            case SHIFT_LEFT, SHIFT_RIGHT ->
                throw cursor.fail(Code.SHIFT_AS_PREFIX, "a shift needs a value on its left; `<` and `>` take a byte");
            case STAR ->
                throw cursor.fail(Code.MISSING_VALUE, "`*` is not the current address here; use a label, such as `@`");
            case COLON -> throw cursor.fail(Code.MISSING_VALUE, "an unnamed label is `@`, reached by `@+` or `@-`");
            case QUESTION, SLASH ->
                throw cursor.fail(Code.MISSING_VALUE, "a value is missing here" + Habits.advice(cursor.text(token)));
            case OPEN_BRACKET -> throw cursor.fail(Code.MISSING_VALUE, "group with `(` and `)`, not with brackets");
            default -> throw cursor.fail(Code.MISSING_VALUE, "a value is missing here");
        };
    }

    Expr.Quoted quoted() {
        Token token = cursor.next();
        int quote = (int) token.value();
        Expr.Name charset = quote > token.start() ? names.use(token.start(), quote) : null;
        boolean isCharacter = token.kind() == TokenKind.CHARACTER;
        return new Expr.Quoted(charset, cursor.contents(token), isCharacter, token.start(), token.end());
    }

    private Expr name(Token token) {
        String text = cursor.file().text();
        int dot = token.end() - 1;
        while (dot > token.start() && text.charAt(dot) != '.') {
            dot--;
        }
        String word = dot > token.start() ? text.substring(dot + 1, token.end()) : "";
        if (word.isEmpty() || !Expr.Attribute.WORDS.contains(word)) {
            return names.use(token.start(), token.end());
        }
        Expr.Name whole = names.tentative(token.start(), token.end());
        return new Expr.Attribute(names.use(token.start(), dot), word, whole, token.start(), token.end());
    }

    private Expr group() {
        if (++parentheses > MAX_DEPTH) {
            throw cursor.fail(Code.EXPRESSION_TOO_DEEP, "parentheses nest at most " + MAX_DEPTH + " deep");
        }
        int start = cursor.next().start();
        Expr inner = conditional();
        Token close = cursor.expect(TokenKind.CLOSE, Code.OPEN_PARENTHESIS, "a `)` is missing here");
        parentheses--;
        return new Expr.Group(inner, start, close.end());
    }

    private void enter() {
        if (++depth > MAX_DEPTH || ++operators > MAX_OPERATORS) {
            throw cursor.fail(
                    Code.EXPRESSION_TOO_DEEP,
                    "an expression holds at most " + MAX_OPERATORS + " operators, nested " + MAX_DEPTH
                            + " deep; name its parts as Constants");
        }
    }

    private @Nullable Operator prefix() {
        return switch (cursor.peek().kind()) {
            case LESS -> Operator.LOW_BYTE;
            case GREATER -> Operator.HIGH_BYTE;
            case MINUS -> Operator.NEGATE;
            case TILDE -> Operator.INVERT;
            case BANG -> Operator.NOT;
            default -> null;
        };
    }

    private @Nullable Operator infix() {
        return switch (cursor.peek().kind()) {
            case OR_OR -> Operator.OR_ELSE;
            case AND_AND -> Operator.AND_ALSO;
            case OR -> Operator.OR;
            case CARET -> Operator.XOR;
            case AND -> Operator.AND;
            case EQUAL -> Operator.EQUAL;
            case NOT_EQUAL -> Operator.NOT_EQUAL;
            case LESS -> Operator.LESS;
            case LESS_EQUAL -> Operator.LESS_EQUAL;
            case GREATER -> Operator.GREATER;
            case GREATER_EQUAL -> Operator.GREATER_EQUAL;
            case SHIFT_LEFT -> Operator.SHIFT_LEFT;
            case SHIFT_RIGHT -> Operator.SHIFT_RIGHT;
            case PLUS -> Operator.ADD;
            case MINUS -> Operator.SUBTRACT;
            case STAR -> Operator.MULTIPLY;
            case SLASH -> Operator.DIVIDE;
            default -> null;
        };
    }
}

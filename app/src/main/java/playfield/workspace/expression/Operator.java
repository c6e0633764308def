package playfield.workspace.expression;

import org.jspecify.annotations.Nullable;

/** The operators between two values. As in the assembler, a comparison binds less tightly than the bit operators. */
enum Operator {
    OR("||", 1),
    AND("&&", 2),
    EQUAL("==", 3),
    UNEQUAL("!=", 3),
    AT_MOST("<=", 3),
    AT_LEAST(">=", 3),
    LESS("<", 3),
    GREATER(">", 3),
    BIT_OR("|", 4),
    BIT_XOR("^", 5),
    BIT_AND("&", 6),
    LEFT("<<", 7),
    RIGHT(">>", 7),
    PLUS("+", 8),
    MINUS("-", 8),
    TIMES("*", 9),
    DIVIDE("/", 9),
    REMAINDER("%", 9);

    private final String spelling;
    final int tightness;

    Operator(String spelling, int tightness) {
        this.spelling = spelling;
        this.tightness = tightness;
    }

    static @Nullable Operator spelt(String token) {
        for (Operator operator : values()) {
            if (operator.spelling.equals(token)) {
                return operator;
            }
        }
        return null;
    }

    /** Division by zero gives 0, since a condition is worked out where nothing could be said about it. */
    long apply(long left, long right) {
        return switch (this) {
            case OR -> truth(left != 0 || right != 0);
            case AND -> truth(left != 0 && right != 0);
            case EQUAL -> truth(left == right);
            case UNEQUAL -> truth(left != right);
            case AT_MOST -> truth(left <= right);
            case AT_LEAST -> truth(left >= right);
            case LESS -> truth(left < right);
            case GREATER -> truth(left > right);
            case BIT_OR -> left | right;
            case BIT_XOR -> left ^ right;
            case BIT_AND -> left & right;
            case LEFT -> left << right;
            case RIGHT -> left >> right;
            case PLUS -> left + right;
            case MINUS -> left - right;
            case TIMES -> left * right;
            case DIVIDE -> right == 0 ? 0 : left / right;
            case REMAINDER -> right == 0 ? 0 : left % right;
        };
    }

    static long truth(boolean holds) {
        return holds ? 1 : 0;
    }
}

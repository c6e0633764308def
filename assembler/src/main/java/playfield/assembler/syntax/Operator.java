package playfield.assembler.syntax;

/** The operators, with what they do to numbers. */
public enum Operator {
    OR_ELSE("||", 1),
    AND_ALSO("&&", 2),
    OR("|", 3),
    XOR("^", 4),
    AND("&", 5),
    EQUAL("==", 6),
    NOT_EQUAL("!=", 6),
    LESS("<", 7),
    LESS_EQUAL("<=", 7),
    GREATER(">", 7),
    GREATER_EQUAL(">=", 7),
    LOW_BYTE("<", 8),
    HIGH_BYTE(">", 8),
    SHIFT_LEFT("<<", 9),
    SHIFT_RIGHT(">>", 9),
    ADD("+", 10),
    SUBTRACT("-", 10),
    MULTIPLY("*", 11),
    DIVIDE("/", 11),
    NEGATE("-", 12),
    INVERT("~", 12),
    NOT("!", 12);

    private final String symbol;
    private final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public String symbol() {
        return symbol;
    }

    /** Higher binds tighter. */
    public int precedence() {
        return precedence;
    }

    public boolean isBitwise() {
        return this == OR || this == XOR || this == AND;
    }

    public boolean isComparison() {
        return precedence == EQUAL.precedence || precedence == LESS.precedence;
    }

    public boolean isShift() {
        return precedence == SHIFT_LEFT.precedence;
    }

    public boolean isAdditive() {
        return precedence == ADD.precedence;
    }

    /**
     * The result for two numbers; a prefix takes the first alone.
     *
     * @throws ArithmeticException for a division by zero, or a result beyond 64 bits
     */
    public long apply(long a, long b) {
        return switch (this) {
            case OR_ELSE -> truth(a != 0 || b != 0);
            case AND_ALSO -> truth(a != 0 && b != 0);
            case OR -> a | b;
            case XOR -> a ^ b;
            case AND -> a & b;
            case EQUAL -> truth(a == b);
            case NOT_EQUAL -> truth(a != b);
            case LESS -> truth(a < b);
            case LESS_EQUAL -> truth(a <= b);
            case GREATER -> truth(a > b);
            case GREATER_EQUAL -> truth(a >= b);
            case LOW_BYTE -> a & 0xFF;
            case HIGH_BYTE -> (a >> 8) & 0xFF;
            case SHIFT_LEFT -> shiftLeft(a, b);
            case SHIFT_RIGHT -> a >> shiftCount(b);
            case ADD -> Math.addExact(a, b);
            case SUBTRACT -> Math.subtractExact(a, b);
            case MULTIPLY -> Math.multiplyExact(a, b);
            case DIVIDE -> b == -1 ? Math.negateExact(a) : a / b;
            case NEGATE -> Math.negateExact(a);
            case INVERT -> ~a;
            case NOT -> truth(a == 0);
        };
    }

    private static long shiftLeft(long value, long count) {
        long shifted = value << shiftCount(count);
        if (shifted >> shiftCount(count) != value) {
            throw new ArithmeticException();
        }
        return shifted;
    }

    private static int shiftCount(long count) {
        if (count < 0) {
            throw new ArithmeticException();
        }
        return (int) Math.min(count, Long.SIZE - 1);
    }

    private static long truth(boolean holds) {
        return holds ? 1 : 0;
    }
}

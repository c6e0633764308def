package playfield.assembler.cpu;

/** An addressing mode. The accumulator counts as implied. */
public enum Mode {
    IMPLIED(OperandShape.NONE, 0, "", ""),
    IMMEDIATE(OperandShape.IMMEDIATE, 1, "#", ""),
    ZERO_PAGE(OperandShape.DIRECT, 1, "", ""),
    ZERO_PAGE_X(OperandShape.DIRECT_X, 1, "", ",x"),
    ZERO_PAGE_Y(OperandShape.DIRECT_Y, 1, "", ",y"),
    ABSOLUTE(OperandShape.DIRECT, 2, "", ""),
    ABSOLUTE_X(OperandShape.DIRECT_X, 2, "", ",x"),
    ABSOLUTE_Y(OperandShape.DIRECT_Y, 2, "", ",y"),
    INDEXED_INDIRECT(OperandShape.INDIRECT_X, 1, "(", ",x)"),
    INDIRECT_INDEXED(OperandShape.INDIRECT_Y, 1, "(", "),y"),
    ZERO_PAGE_INDIRECT(OperandShape.INDIRECT, 1, "(", ")"),
    ABSOLUTE_INDIRECT(OperandShape.INDIRECT, 2, "(", ")"),
    ABSOLUTE_INDEXED_INDIRECT(OperandShape.INDIRECT_X, 2, "(", ",x)"),
    RELATIVE(OperandShape.DIRECT, 1, "", "");

    private final OperandShape shape;
    private final int operandSize;
    private final String prefix;
    private final String suffix;

    Mode(OperandShape shape, int operandSize, String prefix, String suffix) {
        this.shape = shape;
        this.operandSize = operandSize;
        this.prefix = prefix;
        this.suffix = suffix;
    }

    public OperandShape shape() {
        return shape;
    }

    public int operandSize() {
        return operandSize;
    }

    /** Whether the operand is a one-byte address. */
    public boolean isZeroPage() {
        return operandSize == 1 && this != IMMEDIATE && this != RELATIVE;
    }

    /** The operand as source writes it around a value. */
    public String write(String value) {
        return prefix + value + suffix;
    }
}

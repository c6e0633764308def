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
    RELATIVE(OperandShape.DIRECT, 1, "", ""),
    /** No operand, and a byte that the processor passes over. */
    PADDED(OperandShape.NONE, 1, "", ""),
    /** The KimKlone's jump through IP and W. */
    THREADED(OperandShape.NONE, 0, "", ""),
    // The rest are the 1802's.
    REGISTER(OperandShape.SELECTOR, 0, "", ""),
    PORT(OperandShape.SELECTOR, 0, "", ""),
    AT_X(OperandShape.NONE, 0, "", ""),
    /** The low byte of an address in the page of that byte. */
    IN_PAGE(OperandShape.DIRECT, 1, "", ""),
    HIGH_FIRST(OperandShape.DIRECT, 2, "", "");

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
        return operandSize == 1 && this != IMMEDIATE && this != RELATIVE && this != PADDED && this != IN_PAGE;
    }

    /** The bits of the opcode that hold a register or a port. */
    public int selectorMask() {
        return this == REGISTER ? 0xF : this == PORT ? 7 : 0;
    }

    /** The register or port that an opcode holds, as source writes it. */
    public String selectorText(int code) {
        return (this == REGISTER ? "r" : "") + (code & selectorMask());
    }

    /** The operand as source writes it around a value. */
    public String write(String value) {
        return prefix + value + suffix;
    }
}

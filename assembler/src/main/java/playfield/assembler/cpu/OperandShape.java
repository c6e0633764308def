package playfield.assembler.cpu;

/** An operand as it is written, before its width is known. */
public enum OperandShape {
    NONE("no operand"),
    IMMEDIATE("`#value`"),
    DIRECT("`address`"),
    DIRECT_X("`address,x`"),
    DIRECT_Y("`address,y`"),
    INDIRECT("`(pointer)`"),
    INDIRECT_X("`(pointer,x)`"),
    INDIRECT_Y("`(pointer),y`"),
    /** A number that becomes part of the opcode. */
    SELECTOR("a register or a port");

    private final String example;

    OperandShape(String example) {
        this.example = example;
    }

    public String example() {
        return example;
    }

    public boolean isIndirect() {
        return this == INDIRECT || this == INDIRECT_X || this == INDIRECT_Y;
    }

    /** Whether a register is added to the operand itself, so that the byte it reaches is not known. */
    public boolean isIndexed() {
        return this == DIRECT_X || this == DIRECT_Y || this == INDIRECT_X;
    }
}

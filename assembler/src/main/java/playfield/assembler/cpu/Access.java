package playfield.assembler.cpu;

/** What an instruction does to the memory that its operand names. */
public enum Access {
    NONE,
    READ,
    WRITE,
    MODIFY;

    public boolean writes() {
        return this == WRITE || this == MODIFY;
    }
}

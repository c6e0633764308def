package playfield.assembler.cpu;

/** Where control goes after an instruction. */
public enum Flow {
    /** To the next instruction. */
    NEXT,
    /** To its operand or to the next instruction. */
    BRANCH,
    /** To its operand only. */
    JUMP,
    /** To its operand, and later to the next instruction. */
    CALL,
    /** To an address on the stack. */
    RETURN,
    /** Out of the program's hands. */
    STOP;

    /** As the instruction tables write it. */
    public static Flow ofLetter(char letter) {
        return switch (letter) {
            case 'b' -> BRANCH;
            case 'j' -> JUMP;
            case 'c' -> CALL;
            case 'e' -> RETURN;
            case 's' -> STOP;
            default -> NEXT;
        };
    }

    public boolean goesToOperand() {
        return this == BRANCH || this == JUMP || this == CALL;
    }
}

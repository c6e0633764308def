package playfield.assembler.cpu;

/**
 * One encoding.
 *
 * @param cycles the fewest that it takes
 * @param pagePenalty whether it takes one more when indexing crosses a page
 */
public record Opcode(int code, Mnemonic mnemonic, Mode mode, int cycles, boolean pagePenalty) {
    public int size() {
        return 1 + mode.operandSize();
    }
}

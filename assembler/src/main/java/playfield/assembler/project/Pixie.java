package playfield.assembler.project;

import java.util.ArrayList;
import java.util.List;
import playfield.assembler.cosmac.Rca1802;
import playfield.assembler.finding.Code;
import playfield.assembler.source.Span;

/**
 * A Project's {@code pixie} line, which bans the 1802's three-cycle instructions.
 *
 * @param registers the two that trampolines may use; none if the assembler is to choose
 */
public record Pixie(Span span, List<Integer> registers) {
    /** R0 to R2 belong to DMA, the interrupt and its stack. */
    public static final int FIRST_FREE_REGISTER = 3;

    static Pixie read(Document document, Span word) {
        List<Integer> registers = new ArrayList<>();
        if (document.cursor.acceptWord("using")) {
            for (Span name : document.names()) {
                registers.add(Rca1802.CPU.registerNumber(name.text()));
            }
            if (registers.size() != 2
                    || registers.get(0).equals(registers.get(1))
                    || Math.min(registers.get(0), registers.get(1)) < FIRST_FREE_REGISTER) {
                throw document.cursor.fail(
                        Code.BAD_PIXIE, word, "`using` names two registers from r3 up, as in `pixie using r14, r15`");
            }
        }
        return new Pixie(word, List.copyOf(registers));
    }
}

package playfield.assembler.trace;

import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.size.Sizes;
import playfield.assembler.source.Notation;

/** Warns of an instruction that reaches beside its Temporary, where some other Temporary may be live. */
final class Overruns {
    private Overruns() {}

    static void check(Program program, Sizes sizes, LiveBytes.Uses uses, Findings findings) {
        Section temporary = uses.temporary();
        int size = sizes.size(temporary);
        for (int i = 0; i < uses.mentions().size(); i++) {
            Chunk chunk = program.chunk(uses.mentions().get(i));
            if (chunk.takesAddresses() || chunk.operandSection() != temporary.index()) {
                continue;
            }
            long first = sizes.offsetOf(chunk.operand());
            long last = chunk.shape().isIndirect() ? first + 1 : first;
            if (!chunk.shape().isIndexed() && (first < 0 || last >= size)) {
                chunk.report(
                                findings,
                                Code.BEYOND_TEMPORARY,
                                "this reaches outside the Temporary `" + temporary.name() + "`, which has "
                                        + Notation.count(size, "byte") + "; the memory beside it may be another's")
                        .note("it is declared here", temporary.span());
            }
        }
    }
}

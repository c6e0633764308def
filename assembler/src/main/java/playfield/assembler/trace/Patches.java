package playfield.assembler.trace;

import java.util.BitSet;
import playfield.assembler.cpu.Flow;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Program;
import playfield.assembler.prune.Pruning;
import playfield.assembler.size.Sizes;

/** The instructions that the program stores into, which therefore may not do what their text says. */
final class Patches {
    /** The points whose operand changes, and with it the memory that they use or the code that they jump to or call. */
    final BitSet operands = new BitSet();

    /** The points that may become anything: a changed opcode with no {@code .alt}, a branch's distance, a dispatch. */
    final BitSet unforeseen = new BitSet();

    Patches(Program program, Pruning pruning, Sizes sizes) {
        for (int point : program.landmarks().stores()) {
            Chunk store = program.chunk(point);
            int target = store.operandSection();
            if (target >= 0 && program.section(target).hasCode() && pruning.isKept(store.section())) {
                long offset = sizes.offsetOf(store.operand());
                int patched = sizes.pointAt(target, offset);
                add(patched, program.chunk(patched), offset == sizes.offset(patched));
            }
        }
    }

    private void add(int point, Chunk patched, boolean isOpcode) {
        if (!patched.isCode() || patched.alternatives() != null) {
            return;
        }
        boolean keepsItsKind = !isOpcode && patched.flow() != Flow.BRANCH && patched.kind() != Chunk.Kind.DISPATCH;
        (keepsItsKind ? operands : unforeseen).set(point);
    }
}

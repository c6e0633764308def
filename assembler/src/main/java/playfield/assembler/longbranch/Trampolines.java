package playfield.assembler.longbranch;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Mode;
import playfield.assembler.project.Pixie;
import playfield.assembler.prune.Pruning;

/** Finds the registers for a trampoline at a point, or the reason why there can be none. */
final class Trampolines {
    final Counters counters;

    private final BitSet named = new BitSet();
    private final List<Integer> spare = new ArrayList<>();
    private final boolean chosen;

    Trampolines(Written written, Pruning pruning, Pixie pixie) {
        counters = new Counters(written, pruning);
        for (int point : written.instructions(pruning.kept())) {
            if (written.is(point, Mode.REGISTER)) {
                named.set(written.code(point) & 0xF);
            }
        }
        chosen = !pixie.registers().isEmpty();
        spare.addAll(pixie.registers());
        for (int register = 15; !chosen && register >= Pixie.FIRST_FREE_REGISTER; register--) {
            spare.add(register);
        }
        spare.removeIf(named::get);
    }

    /** Why there can be no trampoline at a point, or null if there can. */
    @Nullable
    String obstacle(int point) {
        int counter = counters.at(point);
        if (spare.size() < 2) {
            return "it needs two registers that no instruction names, and "
                    + (chosen ? "the program names one of those after `using`" : "r3 to r15 have only " + spare.size());
        } else if (counter < 0) {
            return "it must know which register is the program counter here; say so on the Proc or Section, as in `pc r3`";
        } else if (spare.subList(0, 2).contains(counter)) {
            return "its registers include r" + counter + ", the program counter here; choose two with `pixie using`";
        } else if (counters.servesInterrupt(counter)) {
            return "this code may run in an interrupt, and would overwrite the registers of the trampoline that it interrupts";
        }
        return null;
    }

    Forms.Bounce at(int point) {
        return new Forms.Bounce(counters.at(point), spare.get(0), spare.get(1));
    }
}

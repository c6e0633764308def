package playfield.assembler.longbranch;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;

/** Finds the instructions whose size the program counts on. */
final class Frozen {
    private Frozen() {}

    /** For each such point, a clause that says why. */
    static Map<Integer, String> find(Written written, List<Section> kept) {
        Program program = written.program();
        Map<Integer, String> reasons = new HashMap<>();
        var named = new BitSet();
        for (Section section : kept) {
            for (Term.Address address : program.mentions().between(section.first(), section.end())) {
                named.set(program.point(address));
                if (address.offset() != 0 && program.section(address.section()).hasCode()) {
                    countedOver(written, address, reasons);
                }
            }
        }
        for (int point : written.instructions(kept)) {
            for (int skipped : written.skipped(point)) {
                reasons.put(skipped, "the skip before it counts its bytes");
            }
            if (written.code(point) == Forms.LBR && written.code(point + 1) == Forms.LBR && !named.get(point + 1)) {
                reasons.put(point, "it is in a table of long branches");
                reasons.put(point + 1, "it is in a table of long branches");
            }
        }
        return reasons;
    }

    /** Freezes what lies between a label and the byte so far from it. */
    private static void countedOver(Written written, Term.Address address, Map<Integer, String> reasons) {
        int label = written.program().point(address);
        long offset = written.sizes().offsetOf(address);
        int reached = written.sizes().pointAt(address.section(), offset);
        int end = written.sizes().offset(reached) == offset ? reached : reached + 1;
        String reason = "an offset from `" + written.program().nameOf(address) + "` counts its bytes";
        for (int point = Math.min(label, reached); point < Math.max(label, end); point++) {
            reasons.put(point, reason);
        }
    }
}

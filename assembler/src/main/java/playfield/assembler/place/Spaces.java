package playfield.assembler.place;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playfield.assembler.machine.Pane;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.phase.Residence;
import playfield.assembler.result.PhaseSet;

/** Numbers each pair of a Phase and a Bank. Ordinary memory comes first, so its numbers are the Phases' own. */
final class Spaces {
    private final Program program;
    private final Residence residence;
    private final int[] paneStates;
    private final Map<List<Integer>, Integer> layers = new HashMap<>();
    private final Map<PhaseSet, BitSet> ordinary = new HashMap<>();

    Spaces(Program program, Residence residence, int[] paneStates) {
        this.program = program;
        this.residence = residence;
        this.paneStates = paneStates;
    }

    /** Those of ordinary memory in every Phase. */
    BitSet always() {
        return inOrdinaryMemory(program.allPhases());
    }

    /** The answer is shared between pieces, and must not be changed. */
    BitSet of(Piece piece) {
        PhaseSet phases = residence.phases(piece.head());
        for (int follower = 1; follower < piece.members().size(); follower++) {
            phases = phases.plus(residence.phases(piece.members().get(follower)));
        }
        int index = piece.head().placement().pane();
        if (index < 0) {
            return inOrdinaryMemory(phases);
        }
        // A Pane is filled once, so its bytes stay for the whole run.
        phases = piece.members().stream().anyMatch(Section::hasBytes) ? program.allPhases() : phases;
        if (paneStates[index] == program.banking().windowOf(index).base()) {
            return inOrdinaryMemory(phases);
        }
        Pane pane = program.banking().panes().get(index);
        var spaces = new BitSet();
        for (int member = 0; member < pane.members(); member++) {
            set(
                    spaces,
                    layers.computeIfAbsent(
                                    List.of(pane.window(), paneStates[index] + member), absent -> layers.size() + 1)
                            * program.phasing().count(),
                    phases);
        }
        return spaces;
    }

    private BitSet inOrdinaryMemory(PhaseSet phases) {
        return ordinary.computeIfAbsent(phases, absent -> set(new BitSet(), 0, absent));
    }

    private static BitSet set(BitSet spaces, int first, PhaseSet phases) {
        for (int phase : phases.toArray()) {
            spaces.set(first + phase);
        }
        return spaces;
    }
}

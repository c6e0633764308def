package playfield.assembler.trace;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.prune.Pruning;
import playfield.assembler.source.Span;

/** Refuses a Temporary that a second activation of its code would overwrite. */
final class Reentry {
    private static final String CURE = "; keep the value on the stack, or in a `.section` that is not `temporary`";

    private final Program program;
    private final ControlFlow flow;
    private final Findings findings;

    /** For each Section, a call of its own to another Section that leads back to it; or -1. */
    private final int[] roundTrips;

    private final BitSet inMain;
    private final BitSet inHandlers;
    private int @Nullable [] pointCycles;

    Reentry(Program program, Pruning pruning, Takings takings, ControlFlow flow, Findings findings) {
        this.program = program;
        this.flow = flow;
        this.findings = findings;
        roundTrips = new int[program.sections().size()];
        Arrays.fill(roundTrips, -1);
        int[] cycles = flow.sectionCycles();
        for (int call = 0; call < flow.callEdges.size(); call++) {
            int point = flow.callEdges.source(call);
            int caller = flow.sectionOf(point);
            int callee = flow.sectionOf(flow.callEdges.target(call));
            if (callee != caller
                    && cycles[callee] == cycles[caller]
                    && (roundTrips[caller] < 0 || point < roundTrips[caller])) {
                roundTrips[caller] = point;
            }
        }
        Term.Address entry = pruning.entry();
        var handlers = (BitSet) takings.handlers.clone();
        if (entry != null) {
            // A vector that leads to the entry starts the program again, and interrupts nothing that goes on.
            handlers.andNot(flow.transfersBackwards().reach(entry.section()));
        }
        var entries = new BitSet();
        program.links().entries().values().forEach(start -> entries.set(start.section()));
        inMain = flow.transfers.reach(entries);
        inHandlers = flow.transfers.reach(handlers);
    }

    void check(Section temporary, IntList mentions, Set<Integer> followers, IntList heldOver) {
        var owners = new BitSet();
        for (int i = 0; i < mentions.size(); i++) {
            if (!program.chunk(mentions.get(i)).takesAddresses()) {
                owners.set(flow.sectionOf(mentions.get(i)));
            }
        }
        for (int follower : followers) {
            owners.set(follower);
        }
        int call = recursiveCall(owners, heldOver);
        if (call >= 0) {
            program.chunk(call)
                    .report(
                            findings,
                            Code.REENTERED_TEMPORARY,
                            "this call can come back into `"
                                    + program.section(flow.sectionOf(call)).name()
                                    + "`, which would overwrite its Temporary `"
                                    + temporary.name() + "`" + CURE)
                    .note("it is declared here", temporary.span());
        } else if (owners.intersects(inMain) && owners.intersects(inHandlers)) {
            findings.report(
                            Code.REENTERED_TEMPORARY,
                            temporary.span(),
                            "both the main program and an interrupt handler use the Temporary `" + temporary.name()
                                    + "`; give each its own, or declare it in a `.section` that is not `temporary`")
                    .note("the main program reaches this", firstOf(owners, inMain))
                    .note("a handler reaches this", firstOf(owners, inHandlers));
        }
    }

    private int recursiveCall(BitSet owners, IntList heldOver) {
        for (int owner = owners.nextSetBit(0); owner >= 0; owner = owners.nextSetBit(owner + 1)) {
            if (roundTrips[owner] >= 0) {
                return roundTrips[owner];
            }
        }
        for (int i = 0; i < heldOver.size(); i++) {
            if (owners.get(flow.sectionOf(heldOver.get(i))) && callsItself(heldOver.get(i))) {
                return heldOver.get(i);
            }
        }
        return -1;
    }

    /** Whether a call into its own Section leads to that same call, as one to a local subroutine does not. */
    private boolean callsItself(int call) {
        int target = flow.calls.target(flow.calls.first(call));
        if (flow.sectionOf(target) != flow.sectionOf(call)) {
            return false;
        }
        if (pointCycles == null) {
            pointCycles = flow.pointCycles();
        }
        return pointCycles[target] == pointCycles[call];
    }

    private Span firstOf(BitSet owners, BitSet among) {
        var both = (BitSet) owners.clone();
        both.and(among);
        return program.section(both.nextSetBit(0)).span();
    }
}

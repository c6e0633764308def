package playfield.assembler.trace;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.prune.Pruning;

/** Refuses a Temporary that a second activation of its code would overwrite. */
final class Reentry {
    private static final String CURE = "; keep the value on the stack, or in a `.section` that is not `temporary`";

    private final Program program;
    private final ControlFlow flow;
    private final Findings findings;

    /** For each Section, a call of its own to another Section that leads back to it; or -1. */
    private final int[] roundTrips;

    private final BitSet withRoundTrips = new BitSet();
    private final BitSet inMain;
    private final BitSet inHandlers;
    /** The Sections that use the Temporary being checked. */
    private final IntList owners = new IntList();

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
                withRoundTrips.set(caller);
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
        owners.clear();
        for (int i = 0; i < mentions.size(); i++) {
            Chunk chunk = program.chunk(mentions.get(i));
            if (!chunk.takesAddresses() && (owners.isEmpty() || owners.get(owners.size() - 1) != chunk.section())) {
                owners.add(chunk.section());
            }
        }
        for (int follower : followers) {
            owners.add(follower);
        }
        int call = recursiveCall(heldOver);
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
        } else if (firstOwner(inHandlers) >= 0 && firstOwner(inMain) >= 0) {
            findings.report(
                            Code.REENTERED_TEMPORARY,
                            temporary.span(),
                            "both the main program and an interrupt handler use the Temporary `" + temporary.name()
                                    + "`; give each its own, or declare it in a `.section` that is not `temporary`")
                    .note(
                            "the main program reaches this",
                            program.section(firstOwner(inMain)).span())
                    .note(
                            "a handler reaches this",
                            program.section(firstOwner(inHandlers)).span());
        }
    }

    private int recursiveCall(IntList heldOver) {
        int owner = firstOwner(withRoundTrips);
        if (owner >= 0) {
            return roundTrips[owner];
        }
        var owning = new BitSet(0);
        for (int i = 0; i < owners.size() && !heldOver.isEmpty(); i++) {
            owning.set(owners.get(i));
        }
        for (int i = 0; i < heldOver.size(); i++) {
            if (owning.get(flow.sectionOf(heldOver.get(i))) && callsItself(heldOver.get(i))) {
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

    /** The lowest of the owners among some Sections, or -1. */
    private int firstOwner(BitSet among) {
        int first = -1;
        for (int i = 0; i < owners.size(); i++) {
            if (among.get(owners.get(i)) && (first < 0 || owners.get(i) < first)) {
                first = owners.get(i);
            }
        }
        return first;
    }
}

package playfield.assembler.trace;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Map;
import java.util.Set;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Links;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.prune.Pruning;
import playfield.assembler.size.Sizes;

/** Which points may run after which, in the kept Sections. Where that is in doubt, it has the edge. */
final class ControlFlow {
    private static final Set<String> PUSHES = Set.of("pha", "phx", "phy");

    private final Program program;
    private final Sizes sizes;
    private final Graph.Edges pointEdges;
    private final Graph.Edges sectionEdges;

    final Patches patches;

    /** The edges of {@link #calls}, in no order. */
    final Graph.Edges callEdges;

    /** From each point to those that may run just before it, a routine's callers included. */
    final Graph predecessors;

    /** From each call to the points that it may enter. */
    final Graph calls;

    /** From each Section to those that it calls, jumps to or runs into. */
    final Graph transfers;

    /** The Sections in which any point may follow any other. */
    final BitSet unknown = new BitSet();

    /** The Sections that may be running at any moment, with all that they lead to. */
    final BitSet alwaysActive;

    ControlFlow(Program program, Pruning pruning, Sizes sizes, Takings takings) {
        this.program = program;
        this.sizes = sizes;
        pointEdges = new Graph.Edges(program.pointCount() * 9 / 8);
        sectionEdges = new Graph.Edges(program.sections().size());
        callEdges = new Graph.Edges(program.sections().size());
        patches = new Patches(program, pruning, sizes);
        var unbidden = (BitSet) takings.escaped.clone();
        for (Section section : pruning.kept()) {
            if (pruning.isRoot(section.index()) && !program.isAdded(section)) {
                unbidden.set(section.index());
            }
            if (section.hasCode() || section.isProc()) {
                statements(section);
            }
            if (program.isCell(section.index()) && slot(section.index()).isVector()) {
                throughSlot(section.first(), section.index());
            }
            int next = program.chains().next(section.index());
            if (next >= 0) {
                edge(section.end(), program.section(next).first(), false);
            }
        }
        for (Map.Entry<Integer, Set<Integer>> followed : takings.followedCode().entrySet()) {
            Section follower = program.section(followed.getKey());
            follow(
                    follower,
                    pruning.isKept(follower.index()) ? exits(follower) : new IntList(),
                    followed.getValue(),
                    unbidden);
        }
        predecessors = pointEdges.backwards(program.pointCount());
        calls = callEdges.forwards(program.pointCount());
        transfers = sectionEdges.forwards(program.sections().size());
        alwaysActive = transfers.reach(unbidden);
    }

    /** Equal numbers for points that lead to each other. */
    int[] pointCycles() {
        return pointEdges.forwards(program.pointCount()).components(predecessors);
    }

    /** Equal numbers for Sections that lead to each other. */
    int[] sectionCycles() {
        return transfers.components(transfersBackwards());
    }

    Graph transfersBackwards() {
        return sectionEdges.backwards(program.sections().size());
    }

    Graph successors() {
        return pointEdges.forwards(program.pointCount());
    }

    private Links.Slot slot(int cell) {
        return requireNonNull(program.links().slots().get(cell));
    }

    private void throughSlot(int point, int cell) {
        for (Term.Address implementation : slot(cell).implementations().values()) {
            edge(point, program.point(implementation), false);
        }
    }

    private void statements(Section section) {
        for (int point = section.first(); point < section.end(); point++) {
            statement(point, section);
        }
    }

    private void statement(int point, Section section) {
        Chunk chunk = program.chunk(point);
        if (chunk.jumpsThroughPointer() && program.isCell(chunk.operandSection())) {
            throughSlot(point, chunk.operandSection());
        }
        if (chunk.goesToOperand()) {
            goTo(point, chunk.operand(), chunk.flow() == Flow.CALL);
        } else if (chunk.kind() == Chunk.Kind.DISPATCH) {
            for (Term target : chunk.terms()) {
                goTo(point, target, false);
            }
        }
        if ((chunk.flow() != Flow.JUMP && chunk.flow() != Flow.RETURN) || chunk.alternatives() != null) {
            pointEdges.add(point, point + 1);
        }
        if (patches.unforeseen.get(point)) {
            unknown.set(section.index());
            if (chunk.shape() == OperandShape.DIRECT
                    && isCode(chunk.operand())
                    && chunk.operandSection() != section.index()) {
                // A `bit` may become a `jsr`.
                goTo(point, chunk.operand(), true);
            }
        }
        if (chunk.kind() == Chunk.Kind.BYTES) {
            // An opcode planted as data takes up to two bytes of what follows as its operand.
            for (int over = point + 2; over <= Math.min(point + 3, section.end()); over++) {
                pointEdges.add(point, over);
            }
        }
    }

    private void goTo(int point, Term target, boolean isCall) {
        if (target instanceof Term.Address address && address.offset() == 0) {
            edge(point, program.point(address), isCall);
        } else if (target.section() >= 0) {
            long offset = sizes.offsetOf(target);
            int landing = sizes.pointAt(target.section(), offset);
            if (sizes.offset(landing) != offset) {
                unknown.set(target.section());
            }
            edge(point, landing, isCall);
        }
    }

    private void edge(int from, int to, boolean isCall) {
        pointEdges.add(from, to);
        if (isCall) {
            callEdges.add(from, to);
        }
        if (sectionOf(from) != sectionOf(to)) {
            sectionEdges.add(sectionOf(from), sectionOf(to));
        }
    }

    private void follow(Section follower, IntList exits, Set<Integer> targets, BitSet unbidden) {
        for (int target : targets) {
            Section followed = program.section(sectionOf(target));
            if (followed.index() == follower.index()) {
                unknown.set(follower.index());
            } else if (exits.isEmpty()) {
                unbidden.set(followed.index());
            } else {
                for (int i = 0; i < exits.size(); i++) {
                    boolean isCall = program.chunk(exits.get(i)).flow() == Flow.CALL;
                    edge(exits.get(i), target, isCall);
                    edge(exits.get(i), followed.first(), isCall);
                }
            }
        }
    }

    /**
     * Where a Section may go to an address that it follows: by its blind jumps and calls, and by returning, unless it
     * has a jump that can be aimed and pushes nothing.
     */
    private IntList exits(Section section) {
        var exits = new IntList();
        boolean jumps = false;
        boolean pushes = false;
        for (int point = section.first(); point < section.end(); point++) {
            Chunk chunk = program.chunk(point);
            if (isBlind(point)) {
                exits.add(point);
                jumps |= chunk.flow() == Flow.JUMP && (chunk.jumpsThroughPointer() || patches.operands.get(point));
            }
            pushes |=
                    chunk.mnemonic() != null && PUSHES.contains(chunk.mnemonic().name());
        }
        for (int point = section.first(); point < section.end() && (pushes || !jumps); point++) {
            if (program.chunk(point).flow() == Flow.RETURN) {
                exits.add(point);
            }
        }
        return exits;
    }

    /** Whether a statement jumps through a pointer, or its jump or call is patched or leads to no code of the program. */
    boolean isBlind(int point) {
        Chunk chunk = program.chunk(point);
        if (program.isCell(chunk.operandSection())) {
            return false;
        }
        return chunk.jumpsThroughPointer()
                || (chunk.goesToOperand() && (patches.operands.get(point) || !isCode(chunk.operand())));
    }

    private boolean isCode(Term address) {
        return address.section() >= 0
                && (program.section(address.section()).hasCode()
                        || program.section(address.section()).isProc());
    }

    /** Whether a statement returns, or jumps to code outside the program, which may. */
    boolean leavesRoutine(int point) {
        Flow kind = program.chunk(point).flow();
        return kind == Flow.RETURN || (kind == Flow.JUMP && isBlind(point));
    }

    int sectionOf(int point) {
        return program.chunk(point).section();
    }
}

package playfield.assembler.trace;

import java.util.BitSet;
import java.util.Map;
import java.util.Set;
import playfield.assembler.cpu.Flow;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.prune.Pruning;
import playfield.assembler.size.Sizes;

/** Which points may run after which, in the kept Sections. Where that is in doubt, it has the edge. */
final class ControlFlow {
    /** The opcodes of {@code bit}, which are planted as data to skip the instruction that follows. */
    private static final Set<Integer> SKIPS = Set.of(0x24, 0x2C);

    private final Program program;
    private final Sizes sizes;
    private final Graph.Edges pointEdges = new Graph.Edges();
    private final Graph.Edges callEdges = new Graph.Edges();
    private final Graph.Edges sectionEdges = new Graph.Edges();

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
        var unbidden = (BitSet) takings.escaped.clone();
        for (Section section : pruning.kept()) {
            if (pruning.isRoot(section.index())) {
                unbidden.set(section.index());
            }
            for (int point = section.first();
                    point < section.end() && (section.hasCode() || section.isProc());
                    point++) {
                statement(point, section);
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

    private void statement(int point, Section section) {
        Chunk chunk = program.chunk(point);
        if (chunk.goesToOperand() || chunk.kind() == Chunk.Kind.DISPATCH) {
            for (Term target : chunk.terms()) {
                goTo(point, target, chunk.flow() == Flow.CALL);
            }
        }
        if ((chunk.flow() != Flow.JUMP && chunk.flow() != Flow.RETURN) || chunk.alternatives() != null) {
            pointEdges.add(point, point + 1);
        }
        if (isSkip(chunk)) {
            for (int over = point + 2; over <= Math.min(point + 3, section.end()); over++) {
                pointEdges.add(point, over);
            }
        }
    }

    private static boolean isSkip(Chunk chunk) {
        if (chunk.kind() != Chunk.Kind.BYTES || chunk.terms().size() != 1) {
            return false;
        }
        return chunk.operand() instanceof Term.Value value
                ? SKIPS.contains((int) value.number())
                : chunk.operand() instanceof Term.Text text
                        && text.bytes().size() == 1
                        && SKIPS.contains(text.bytes().get(0));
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

    /** Where a Section may go to an address that it follows: by its blind jumps and calls, or with no such jump by returning. */
    private IntList exits(Section section) {
        var exits = new IntList();
        boolean jumps = false;
        for (int point = section.first(); point < section.end(); point++) {
            if (isBlind(program.chunk(point))) {
                exits.add(point);
                jumps |= program.chunk(point).flow() == Flow.JUMP;
            }
        }
        for (int point = section.first(); point < section.end() && !jumps; point++) {
            if (program.chunk(point).flow() == Flow.RETURN) {
                exits.add(point);
            }
        }
        return exits;
    }

    /** Whether a statement jumps through a pointer, or jumps to or calls something that is no code of the program. */
    boolean isBlind(Chunk chunk) {
        int target = chunk.operand().section();
        return chunk.jumpsThroughPointer()
                || (chunk.goesToOperand()
                        && (target < 0
                                || !(program.section(target).hasCode()
                                        || program.section(target).isProc())));
    }

    int sectionOf(int point) {
        return program.chunk(point).section();
    }
}

package playfield.assembler.trace;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.prune.Pruning;

/** Finds code that goes where the program does not say. */
final class FlowChecks {
    private final Program program;
    private final ControlFlow flow;
    private final Findings findings;
    private @Nullable BitSet returning;

    private FlowChecks(Program program, ControlFlow flow, Findings findings) {
        this.program = program;
        this.flow = flow;
        this.findings = findings;
    }

    static void run(Program program, Pruning pruning, Takings takings, ControlFlow flow, Findings findings) {
        var checks = new FlowChecks(program, flow, findings);
        int reported = -1;
        for (int point : program.landmarks().jumps()) {
            Chunk jump = program.chunk(point);
            int section = jump.section();
            if (checks.leadsNowhere(jump)
                    && section != reported
                    && pruning.isKept(section)
                    && !takings.followedCode().containsKey(section)) {
                checks.reportNowhere(jump);
                reported = section;
            }
        }
        for (Section section : pruning.kept()) {
            if (section.hasCode() && program.chains().next(section.index()) < 0) {
                checks.end(section);
            } else if (section.isProc()
                    && section.first() == section.end()
                    && program.chains().next(section.index()) < 0) {
                findings.report(
                        Code.RUNS_PAST_END,
                        section.span(),
                        "`" + section.name()
                                + "` is empty, so the processor runs into whatever is placed next; end it with `rts`");
            }
        }
    }

    private boolean leadsNowhere(Chunk jump) {
        return jump.shape() == OperandShape.INDIRECT && !jump.jumpsToRoot() && !program.isCell(jump.operandSection());
    }

    private void reportNowhere(Chunk jump) {
        jump.report(
                        findings,
                        Code.JUMP_TO_NOWHERE,
                        "nothing says where this jump leads; put `.own "
                                + program.section(jump.section()).name()
                                + "` above each statement that takes an address for this pointer,"
                                + " or `.root` above this line if the pointer holds an address of the OS's")
                .insertAbove(jump.outermostSpan(), ".root");
    }

    private void end(Section section) {
        int data = section.end();
        while (!program.chunk(data - 1).isCode()) {
            data--;
        }
        // Data after a call may be its arguments, so only other instructions are said to run into it.
        Flow lastFlow = program.chunk(data - 1).flow();
        int end = lastFlow == Flow.NEXT || lastFlow == Flow.BRANCH ? data : section.end();
        Graph before = flow.predecessors;
        for (int edge = before.first(end); edge < before.end(end); edge++) {
            int point = before.target(edge);
            Chunk last = program.chunk(point);
            if (last.isCode() && last.flow() != Flow.STOP && (last.flow() != Flow.CALL || callReturns(point))) {
                last.report(
                        findings,
                        Code.RUNS_PAST_END,
                        "after this, the processor can run past the end of `" + section.name()
                                + "` into whatever is placed next; end it with `rts` or `jmp`"
                                + (section.isProc() ? ", or chain it with `.endp then NAME`" : ""));
                return;
            }
        }
    }

    private boolean callReturns(int call) {
        if (returning == null) {
            returning = returningPoints();
        }
        return flow.isBlind(call)
                || (flow.calls.first(call) < flow.calls.end(call)
                        && returning.get(flow.calls.target(flow.calls.first(call))));
    }

    /** The points from which a routine may return to its own caller. */
    private BitSet returningPoints() {
        var found = new BitSet();
        var waiting = new IntList();
        for (int point = 0; point < program.pointCount(); point++) {
            Chunk chunk = program.chunk(point);
            // The return that ends a Transition goes to the new entry.
            if (flow.leavesRoutine(point) && !program.isAdded(program.section(chunk.section()))) {
                found.set(point);
                waiting.add(point);
            }
        }
        while (!waiting.isEmpty()) {
            int point = waiting.pop();
            for (int edge = flow.predecessors.first(point); edge < flow.predecessors.end(point); edge++) {
                int before = flow.predecessors.target(edge);
                if (!found.get(before) && (program.chunk(before).flow() != Flow.CALL || before + 1 == point)) {
                    found.set(before);
                    waiting.add(before);
                }
            }
        }
        return found;
    }
}

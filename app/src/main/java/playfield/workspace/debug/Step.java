package playfield.workspace.debug;

import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Flow;
import playfield.assembler.result.Emitted;
import playfield.workspace.history.Executed;

/** One step at source level. It is shown each instruction, and says when the step is over. */
final class Step implements Predicate<Executed> {
    private static final int NONE = Integer.MIN_VALUE;

    private final SourceMap source;
    private final Transitions transitions;
    private final Motion motion;
    private final @Nullable Position extent;
    private final int startDepth;

    // The stack depth to which the call or the interrupt that is being passed over returns.
    private int callDepth = NONE;
    private int interruptDepth = NONE;
    private long interruptCycles;
    private boolean inRunTime;

    /** @param extent what the step runs to the end of; with null, one instruction, or for a step out the routine */
    Step(SourceMap source, Motion motion, @Nullable Position extent, int startDepth) {
        this.source = source;
        transitions = new Transitions(source);
        this.motion = motion;
        this.extent = extent;
        this.startDepth = startDepth;
    }

    long interruptCycles() {
        return interruptCycles;
    }

    @Override
    public boolean test(Executed step) {
        int depth = step.machine().stackDepth();
        boolean returned = step.flow() == Flow.RETURN;
        if (step.interrupt() != null && interruptDepth == NONE) {
            interruptDepth = step.depthBefore();
        }
        if (interruptDepth != NONE) {
            interruptCycles += step.accesses();
            if (returned && depth <= interruptDepth) {
                interruptDepth = NONE;
            }
            return false;
        }
        if (transitions.arrives(step)) {
            // Whatever call was being passed over will not return.
            return true;
        }
        if (callDepth == NONE && step.flow() == Flow.CALL && (motion != Motion.STEP_INTO || inRunTime)) {
            callDepth = step.depthBefore();
        } else if (returned && depth <= callDepth) {
            callDepth = NONE;
        }
        if (callDepth != NONE) {
            return false;
        }
        if (extent == null) {
            // An `rts` that jumps through bytes which the routine pushed leaves the stack as deep as it was.
            return motion != Motion.STEP_OUT || (returned && depth < startDepth);
        }
        int address = step.machine().pc();
        Optional<Emitted> next = source.under(step.mappingAfter()).statementAt(address);
        inRunTime = !Transitions.isRunTime(extent.statement().section())
                && next.filter(statement -> Transitions.isRunTime(statement.section()))
                        .isPresent();
        return !inRunTime
                && next.filter(statement -> statement.isCode() && extent.covers(address, statement))
                        .isEmpty();
    }
}

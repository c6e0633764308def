package playfield.workspace.history;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Flow;
import playfield.emulator.machine.Machine;

/**
 * The calls and interrupts that have not returned. One ends when the stack is back to what it was before it, so an
 * {@code rts} through an address that the routine pushed itself is a jump, and a dropped return address is noticed.
 */
public final class CallStack {
    /**
     * One open call or interrupt.
     *
     * @param from the calling or the interrupted instruction
     * @param to the start of the routine or the handler
     * @param mapping what those addresses meant then
     * @param interrupt its name, or null for a call
     * @param moment the moment just before it was entered
     * @param stackDepth the stack's depth then
     * @param within the innermost interrupt that it is, or is part of
     */
    public record Frame(
            int from,
            int to,
            Mapping mapping,
            @Nullable String interrupt,
            long moment,
            int stackDepth,
            @Nullable String within,
            int interrupts,
            @Nullable Frame caller) {}

    private final Machine machine;
    private @Nullable Frame top;

    CallStack(Machine machine) {
        this.machine = machine;
    }

    /** The innermost first. */
    public List<Frame> frames() {
        var frames = new ArrayList<Frame>();
        for (Frame frame = top; frame != null; frame = frame.caller) {
            if (frame.stackDepth < machine.stackDepth()) {
                frames.add(frame);
            }
        }
        return frames;
    }

    public @Nullable Frame top() {
        return top;
    }

    /** The interrupt that the CPU is in, or null in the main program. */
    public @Nullable String interrupt() {
        return top == null ? null : top.within;
    }

    /** How many interrupts are open. */
    public int interrupts() {
        return top == null ? 0 : top.interrupts;
    }

    void restore(@Nullable Frame saved) {
        top = saved;
    }

    void follow(Executed step, int depth) {
        Flow flow = step.flow();
        String interrupt = flow == Flow.STOP ? "brk" : step.interrupt;
        if (interrupt != null || flow == Flow.CALL) {
            unwindTo(step.depthBefore);
            top = new Frame(
                    step.address,
                    machine.pc(),
                    step.mapping,
                    interrupt,
                    step.moment,
                    step.depthBefore,
                    interrupt == null ? interrupt() : interrupt,
                    interrupts() + (interrupt == null ? 0 : 1),
                    top);
        } else if (flow == Flow.RETURN || Math.abs(depth - step.depthBefore) > 1) {
            // A single pull ends nothing yet: a routine may read its return address and push it back.
            Frame ended = unwindTo(depth);
            step.ended = ended;
            step.resumed = ended != null && ended.interrupt != null && ended.from == machine.pc();
        }
    }

    /** Gives the outermost frame that it ended. */
    private @Nullable Frame unwindTo(int depth) {
        Frame ended = null;
        while (top != null && top.stackDepth >= depth) {
            ended = top;
            top = top.caller;
        }
        return ended;
    }
}

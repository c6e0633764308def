package playfield.workspace.debug;

import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Opcode;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Stop;

/** One step at source level, taken an instruction at a time. */
final class Step {
    private static final int NONE = Integer.MIN_VALUE;

    private final Machine machine;
    private final Cpu cpu;
    private final SourceMap source;
    private final Motion motion;
    private final @Nullable Position extent;
    private final int startDepth;

    // The stack depth to which the call or the interrupt that is being passed over returns.
    private int callDepth = NONE;
    private int interruptDepth = NONE;
    private long interruptCycles;
    private boolean moved;
    private boolean done;

    /** @param extent what the step runs to the end of; with null, one instruction, or for a step out the routine */
    Step(Machine machine, Cpu cpu, SourceMap source, Motion motion, @Nullable Position extent) {
        this.machine = machine;
        this.cpu = cpu;
        this.source = source;
        this.motion = motion;
        this.extent = extent;
        this.startDepth = machine.stackDepth();
    }

    boolean isDone() {
        return done;
    }

    /** False when the last advance only came back from an interrupt, to an instruction that was already reached. */
    boolean hasMoved() {
        return moved;
    }

    long interruptCycles() {
        return interruptCycles;
    }

    /** Runs one instruction, or enters one interrupt. */
    Stop advance() {
        Opcode opcode = cpu.decode(machine.peek(machine.pc()));
        Flow flow = opcode == null ? Flow.NEXT : opcode.mnemonic().flow();
        int depth = machine.stackDepth();
        long cycles = machine.cpuCycles();
        Stop stop = machine.step();
        if (stop == Stop.INTERRUPTED && interruptDepth == NONE) {
            interruptDepth = depth;
        }
        // A trap that stands in for an OS routine returns from it with no instruction, and in no time.
        boolean returned = flow == Flow.RETURN || machine.cpuCycles() == cycles;
        moved = true;
        if (interruptDepth != NONE) {
            interruptCycles += machine.cpuCycles() - cycles;
            if (returned && machine.stackDepth() <= interruptDepth) {
                interruptDepth = NONE;
                moved = false;
            }
        } else if (stop == Stop.STEPPED) {
            follow(flow == Flow.CALL, returned, depth);
        }
        return stop;
    }

    private void follow(boolean called, boolean returned, int depthBefore) {
        if (callDepth == NONE && called && motion != Motion.STEP_INTO) {
            callDepth = depthBefore;
        } else if (returned && machine.stackDepth() <= callDepth) {
            callDepth = NONE;
        }
        done = callDepth == NONE && hasArrived(returned);
    }

    private boolean hasArrived(boolean returned) {
        if (extent == null) {
            // An `rts` that jumps through bytes which the routine pushed leaves the stack as deep as it was.
            return motion != Motion.STEP_OUT || (returned && machine.stackDepth() < startDepth);
        }
        int address = machine.pc();
        return source.codeAt(address)
                .filter(statement -> extent.covers(address, statement))
                .isEmpty();
    }
}

package playfield.workspace.beam;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Opcode;
import playfield.emulator.antic.ModeLine;
import playfield.emulator.atari.Atari;
import playfield.emulator.machine.Fetch;
import playfield.emulator.machine.Machine;
import playfield.workspace.chips.Chip;
import playfield.workspace.chips.Registers;
import playfield.workspace.history.CallStack;
import playfield.workspace.history.Executed;
import playfield.workspace.history.Probe;
import playfield.workspace.session.Picture;

/** Notes every cycle of one frame as a spare machine runs through it. */
final class Recorder implements Probe {
    final long start;
    final Use[] uses;
    final int[] addresses;
    final int[] values;
    final @Nullable Step[] steps;
    final @Nullable ModeLine[] modeLines;
    Map<Integer, Integer> firstValues = Map.of();
    long firstCycle = Long.MAX_VALUE;
    long firstMoment;

    private @Nullable Atari atari;
    private CallStack.@Nullable Frame call;
    private @Nullable Step lastWsync;

    Recorder(long start, int lines) {
        this.start = start;
        uses = new Use[Raster.position(lines, 0)];
        Arrays.fill(uses, Use.UNKNOWN);
        addresses = new int[uses.length];
        values = new int[uses.length];
        steps = new Step[uses.length];
        modeLines = new ModeLine[lines];
    }

    private Atari atari() {
        return Objects.requireNonNull(atari);
    }

    /** Gives the frame's picture, and lets go of the machine, whose observer would keep the whole history alive. */
    Picture finish() {
        Picture picture = Picture.halfDrawn(atari().video().orElseThrow());
        atari = null;
        return picture;
    }

    /** Asked before each step. */
    boolean wantsMore(Machine machine) {
        atari = (Atari) machine;
        firstCycle = Math.min(firstCycle, machine.cycles());
        if (firstValues.isEmpty() && machine.cycles() >= start) {
            firstValues = Registers.valuesIn(atari.anticState(), atari.gtiaState());
        }
        return machine.cycles() < start + uses.length;
    }

    @Override
    public void stepped(Executed executed) {
        boolean entry = executed.interrupt() != null;
        CallStack.Frame within = entry ? executed.calls().top() : call;
        call = executed.calls().top();
        Opcode opcode = executed.opcode();
        var step = new Step(
                executed.moment(),
                executed.startCycle(),
                entry ? executed.machine().pc() : executed.address(),
                executed.mapping(),
                opcode == null
                        ? Objects.requireNonNullElse(executed.interrupt(), "")
                        : opcode.mnemonic().name(),
                within == null ? Step.TOP_LEVEL : within.to(),
                within == null ? null : within.within(),
                entry);
        if (executed.startCycle() <= Math.max(start, firstCycle)) {
            firstMoment = executed.moment();
        }
        long cycle = executed.startCycle();
        for (int access = 0; access < executed.accesses(); access++) {
            // The CPU is held in a read, so the bus shows that read all the while.
            held(cycle, executed.cycleOf(access), executed.valueOf(access), step);
            cycle = executed.cycleOf(access);
            boolean write = executed.isWrite(access);
            note(cycle++, write ? Use.WRITE : Use.READ, executed.addressOf(access), executed.valueOf(access), step);
            if (write && Chip.register(executed.addressOf(access)) == Registers.WSYNC) {
                lastWsync = step;
            }
        }
        held(
                cycle,
                executed.endCycle(),
                executed.machine().peek(executed.machine().pc()),
                step);
    }

    /** Cycles that no fetch claims, before or after this, were spent waiting, and are put down to the wait's cause. */
    private void held(long from, long until, int data, Step step) {
        for (long cycle = from; cycle < until; cycle++) {
            if (holds(cycle) && uses[(int) (cycle - start)] == Use.UNKNOWN) {
                note(cycle, Use.WSYNC, Registers.WSYNC, data, Objects.requireNonNullElse(lastWsync, step));
            }
        }
    }

    @Override
    public void fetched(long cycle, Fetch kind, int address) {
        if (holds(cycle)) {
            note(cycle, Use.of(kind), address, address < 0 ? 0xFF : atari().peekAsAntic(address), null);
            int line = Raster.line((int) (cycle - start));
            if (modeLines[line] == null) {
                modeLines[line] = atari().modeLine();
            }
        }
    }

    private boolean holds(long cycle) {
        return cycle >= start && cycle < start + uses.length;
    }

    private void note(long cycle, Use use, int address, int value, @Nullable Step step) {
        if (holds(cycle)) {
            int position = (int) (cycle - start);
            uses[position] = use;
            addresses[position] = address;
            values[position] = value;
            steps[position] = step;
        }
    }
}

package playfield.workspace.history;

import playfield.emulator.machine.Fetch;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** Is told of each step of a machine. It may look at the machine, and never changes it. */
public interface Probe extends Stateful {
    /** The machine stands just after the step. The object is used again for the next. */
    void stepped(Executed step);

    /** A cycle taken by the video chip, told at the end of its scan line. A refresh has the address -1. */
    default void fetched(long cycle, Fetch kind, int address) {}

    /** A byte was stored from outside the CPU: by a loader, the fast disk or an edit. */
    default void poked(int address) {}

    /** The machine has been given a state that has no past, and moments count from zero again. */
    default void restarted() {}

    /** What must go back in time with the machine, if the probe is attached to a history. */
    @Override
    default void exchange(State state) {}
}

package playfield.workspace.launch;

import playfield.emulator.machine.Machine;

/** Makes the machines of one launch. */
interface Booter {
    /** A machine as it comes from the factory, fit to take a snapshot of a booted one. */
    Machine blank();

    Machine boot() throws LaunchException;
}

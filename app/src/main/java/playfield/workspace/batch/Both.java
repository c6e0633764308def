package playfield.workspace.batch;

import playfield.emulator.machine.Fetch;
import playfield.emulator.machine.Observer;

/** Two observers in the place of one. */
record Both(Observer first, Observer second) implements Observer {
    @Override
    public void instruction(long cycle, int address) {
        first.instruction(cycle, address);
        second.instruction(cycle, address);
    }

    @Override
    public void interrupt(long cycle, String name) {
        first.interrupt(cycle, name);
        second.interrupt(cycle, name);
    }

    @Override
    public void read(long cycle, int address, int value) {
        first.read(cycle, address, value);
        second.read(cycle, address, value);
    }

    @Override
    public void write(long cycle, int address, int value) {
        first.write(cycle, address, value);
        second.write(cycle, address, value);
    }

    @Override
    public void poked(int address) {
        first.poked(address);
        second.poked(address);
    }

    @Override
    public void fetch(long cycle, Fetch kind, int address) {
        first.fetch(cycle, kind, address);
        second.fetch(cycle, kind, address);
    }
}

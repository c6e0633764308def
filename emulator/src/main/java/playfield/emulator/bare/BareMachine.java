package playfield.emulator.bare;

import playfield.emulator.bus.Devices;
import playfield.emulator.core.CpuMachine;
import playfield.emulator.cpu.CpuModel;
import playfield.emulator.machine.Observer;
import playfield.emulator.machine.Stop;
import playfield.emulator.state.State;

/** A CPU with 64 KB of RAM that starts as zeros. Poke a program in, then {@link #call} it. */
public class BareMachine extends CpuMachine {
    /** Where the start routine returns to. It is half of the IRQ vector, so no program has code there. */
    private static final int RETURN_ADDRESS = 0xFFFF;

    private final CpuModel model;
    private final byte[] ram;

    public BareMachine(CpuModel model) {
        this(model, new byte[0x10000]);
    }

    private BareMachine(CpuModel model, byte[] ram) {
        super(model, ram);
        this.model = model;
        this.ram = ram;
        bus.map(0, ram.length, 0, true);
        bus.connect(new Devices() {
            @Override
            public int read(int address) {
                return busRead(address);
            }

            @Override
            public long waitUntil(long machineCycle) {
                return machineCycle;
            }

            @Override
            public void write(int address, int value) {
                busWrite(address, value);
            }
        });
        cpu.setS(0xFF);
        setTrap(RETURN_ADDRESS, () -> cpu.s() == 0xFF ? Stop.PROGRAM_RETURNED : null);
    }

    /** Enters a routine as JSR would on an empty stack, in no time. Its return is {@link Stop#PROGRAM_RETURNED}. */
    public void call(int address) {
        poke(0x1FF, (RETURN_ADDRESS - 1) >> 8);
        poke(0x1FE, RETURN_ADDRESS - 1);
        cpu.setS(0xFD);
        cpu.setPc(address);
    }

    @Override
    public int peek(int address) {
        return bus.load(address & 0xFFFF);
    }

    @Override
    protected void place(int address, int value) {
        bus.store(address, value);
    }

    @Override
    public long cycles() {
        return bus.cycle();
    }

    @Override
    public long frames() {
        return 0;
    }

    @Override
    public double cyclesPerSecond() {
        return 1_000_000;
    }

    /** A read that the bus did not serve from memory. */
    protected int busRead(int address) {
        int value = peek(address);
        Observer observer = observer();
        if (observer != null) {
            observer.read(cycles(), address, value);
        }
        return value;
    }

    private void busWrite(int address, int value) {
        place(address, value);
        Observer observer = observer();
        if (observer != null) {
            observer.write(cycles(), address, value);
        }
    }

    @Override
    protected void catchUp() {}

    @Override
    protected long budget(long untilCycle) {
        return untilCycle;
    }

    @Override
    protected String name() {
        return "bare " + model.id();
    }

    @Override
    protected void exchangeParts(State state) {
        state.array("ram", ram);
    }
}

package playfield.emulator.core;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.emulator.bus.Bus;
import playfield.emulator.cpu.Cpu;
import playfield.emulator.cpu.CpuModel;
import playfield.emulator.machine.Observer;
import playfield.emulator.machine.Register;
import playfield.emulator.machine.Stop;
import playfield.emulator.state.State;

/** A machine with a CPU of the 6502 family. The CPU runs on a budget, and the rest catches up when it is spent. */
public abstract class CpuMachine extends PausingMachine {
    private static final List<Register> REGISTERS = List.of(
            new Register("pc", 16, ""),
            new Register("a", 8, ""),
            new Register("x", 8, ""),
            new Register("y", 8, ""),
            new Register("s", 8, ""),
            new Register("p", 8, "NV-BDIZC"));
    private static final int TRAP = 2;

    protected final Bus bus;
    protected final Cpu cpu;

    private final Map<Integer, Trap> traps = new HashMap<>();
    private long runEnd;

    protected CpuMachine(CpuModel model, byte[] memory) {
        bus = new Bus(memory, marks);
        cpu = model.create(bus);
    }

    /** The machine cycle at which the present run ends. */
    protected final long runEnd() {
        return runEnd;
    }

    /** Brings the clock to the CPU's next cycle. */
    protected abstract void catchUp();

    /** The CPU cycle before which instructions may start unwatched, for a run that ends at a machine cycle. */
    protected abstract long budget(long untilCycle);

    /** The state of everything but the CPU. */
    protected abstract void exchangeParts(State state);

    /** What an observer is told that the NMI now due is. */
    protected String nmiName() {
        return "nmi";
    }

    /** The CPU, for traps. */
    public final Cpu cpu() {
        return cpu;
    }

    /** Puts a trap at an address, whatever memory is mapped there. Traps are wiring, and no part of a snapshot. */
    public final void setTrap(int address, Trap trap) {
        traps.put(address, trap);
        marks.set(address, TRAP, true);
    }

    @Override
    protected final Stop run(long untilCycle, long untilFrame) {
        bus.disturb();
        runEnd = untilCycle;
        return super.run(untilCycle, untilFrame);
    }

    @Override
    protected final Stop advanceOnce() {
        return advance(0);
    }

    @Override
    protected final Stop advanceToward(long untilCycle) {
        return advance(untilCycle);
    }

    @Override
    protected final boolean interruptDue() {
        return cpu.interruptDue();
    }

    /** Enters an interrupt, runs a trap, or runs one instruction and maybe more before a machine cycle. */
    private Stop advance(long untilCycle) {
        if (cpu.jammed()) {
            return Stop.JAMMED;
        }
        Stop stop = cpu.interruptDue() ? enterInterrupt() : runInstructions(untilCycle);
        catchUp();
        return stop;
    }

    private Stop enterInterrupt() {
        Observer observer = observer();
        if (observer != null) {
            observer.interrupt(cycles(), cpu.nmiDue() ? nmiName() : "irq");
        }
        cpu.enterInterrupt();
        return Stop.INTERRUPTED;
    }

    private Stop runInstructions(long untilCycle) {
        int address = cpu.pc();
        Observer observer = observer();
        boolean singly = untilCycle == 0 || observer != null || cpu.interruptNear();
        Trap trap = marks.has(address, TRAP) ? traps.get(address) : null;
        if (trap != null) {
            bus.disturb();
            Stop stop = trap.run();
            if (stop != null || cpu.pc() != address) {
                return stop == null ? Stop.STEPPED : stop;
            }
            singly = true;
        }
        if (observer != null) {
            observer.instruction(cycles(), address);
        }
        bus.setBudget(singly ? 0 : budget(untilCycle));
        cpu.run();
        return cpu.jammed() ? Stop.JAMMED : Stop.STEPPED;
    }

    @Override
    public List<Register> registers() {
        return REGISTERS;
    }

    @Override
    public int register(String name) {
        return switch (name) {
            case "pc" -> cpu.pc();
            case "a" -> cpu.a();
            case "x" -> cpu.x();
            case "y" -> cpu.y();
            case "s" -> cpu.s();
            case "p" -> cpu.p();
            default -> throw noSuchRegister(name);
        };
    }

    @Override
    public void setRegister(String name, int value) {
        switch (name) {
            case "pc" -> cpu.setPc(value);
            case "a" -> cpu.setA(value);
            case "x" -> cpu.setX(value);
            case "y" -> cpu.setY(value);
            case "s" -> cpu.setS(value);
            case "p" -> cpu.setP(value);
            default -> throw noSuchRegister(name);
        }
    }

    @Override
    public final int pc() {
        return cpu.pc();
    }

    @Override
    public final void setPc(int address) {
        cpu.setPc(address);
    }

    @Override
    public final int stackDepth() {
        return 0xFF - cpu.s();
    }

    @Override
    public final long cpuCycles() {
        return bus.cycle();
    }

    @Override
    public long instructions() {
        return cpu.instructions();
    }

    @Override
    public void setObserver(@Nullable Observer observer) {
        super.setObserver(observer);
        bus.watchEverything(observer != null);
    }

    @Override
    protected final void exchange(State state) {
        state.part("bus", bus);
        state.part("cpu", cpu);
        exchangeParts(state);
    }
}

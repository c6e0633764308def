package playfield.emulator.elf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playfield.emulator.core.PausingMachine;
import playfield.emulator.machine.Controls;
import playfield.emulator.machine.Fetch;
import playfield.emulator.machine.Observer;
import playfield.emulator.machine.Register;
import playfield.emulator.machine.Stop;
import playfield.emulator.machine.Video;
import playfield.emulator.state.State;

/**
 * A COSMAC Elf with 64 KB of RAM and a Pixie, as it is after a reset. A cycle is a machine cycle. DMA and the wait of
 * an {@code idl} count as part of the step that they follow.
 */
public final class Elf extends PausingMachine {
    private static final double CYCLES_PER_SECOND = 1_760_900 / 8.0;
    private static final int VIDEO_PORT = 1;
    private static final int PANEL_PORT = 4;
    private static final List<Register> REGISTERS = listRegisters();

    private final byte[] ram = new byte[0x10000];
    private final Cdp1861 pixie = new Cdp1861();
    private final FrontPanel panel = new FrontPanel();
    private final Cdp1802 cpu = new Cdp1802(new Wiring());
    private long cycles;
    private long cpuCycles;
    private long instructions;
    /** Whether it has idled with the display off, from which nothing wakes it. */
    private boolean asleep;

    private boolean jammed;

    private final class Wiring implements Cdp1802.Pins {
        @Override
        public int read(int address) {
            int value = peek(address);
            Observer observer = observer();
            if (observer != null) {
                observer.read(cycles, address, value);
            }
            cpuCycles++;
            tick();
            return value;
        }

        @Override
        public void write(int address, int value) {
            place(address, value);
            Observer observer = observer();
            if (observer != null) {
                observer.write(cycles, address, value);
            }
            cpuCycles++;
            tick();
        }

        @Override
        public boolean flag(int number) {
            return number == 1 ? pixie.flag() : number == 4 && panel.inPressed;
        }

        @Override
        public int input(int port) {
            if (port == VIDEO_PORT) {
                pixie.turn(true);
            }
            return port == PANEL_PORT ? panel.keys : 0xFF;
        }

        @Override
        public void output(int port, int value) {
            if (port == VIDEO_PORT) {
                pixie.turn(false);
            } else if (port == PANEL_PORT) {
                panel.leds = value;
            }
        }
    }

    private void tick() {
        cycles++;
        pixie.tick();
    }

    @Override
    protected boolean interruptDue() {
        return cpu.ie != 0 && pixie.wantsInterrupt() && !jammed;
    }

    @Override
    protected Stop advanceOnce() {
        if (jammed) {
            return Stop.JAMMED;
        } else if (asleep) {
            do {
                tick();
            } while (pixie.beam().cycle() != 0);
            return Stop.STEPPED;
        }
        Stop stop = interruptDue() ? enterInterrupt() : runInstruction();
        while (pixie.wantsDma()) {
            dma();
        }
        return stop;
    }

    private Stop enterInterrupt() {
        Observer observer = observer();
        if (observer != null) {
            observer.interrupt(cycles, "int");
        }
        cpu.enterInterrupt();
        return Stop.INTERRUPTED;
    }

    private Stop runInstruction() {
        Observer observer = observer();
        if (observer != null) {
            observer.instruction(cycles, pc());
        }
        instructions++;
        Cdp1802.Outcome outcome = cpu.execute();
        jammed = outcome == Cdp1802.Outcome.UNDEFINED;
        return jammed ? Stop.JAMMED : outcome == Cdp1802.Outcome.IDLE ? idle() : Stop.STEPPED;
    }

    private Stop idle() {
        asleep = !pixie.isOn();
        while (!asleep && !interruptDue() && !pixie.wantsDma()) {
            tick();
        }
        return asleep ? Stop.PROGRAM_RETURNED : Stop.STEPPED;
    }

    private void dma() {
        int address = cpu.dmaAddress();
        Observer observer = observer();
        if (observer != null) {
            observer.fetch(cycles, Fetch.SCREEN, address);
        }
        pixie.show(peek(address));
        tick();
    }

    private static List<Register> listRegisters() {
        List<Register> registers = new ArrayList<>(List.of(
                new Register("pc", 16, ""),
                new Register("d", 8, ""),
                new Register("df", 1, ""),
                new Register("p", 4, ""),
                new Register("x", 4, ""),
                new Register("t", 8, ""),
                new Register("ie", 1, ""),
                new Register("q", 1, ""),
                new Register("leds", 8, "")));
        for (int number = 0; number < 16; number++) {
            registers.add(new Register("r" + number, 16, ""));
        }
        return List.copyOf(registers);
    }

    @Override
    public List<Register> registers() {
        return REGISTERS;
    }

    @Override
    public int register(String name) {
        return switch (name) {
            case "pc" -> pc();
            case "d" -> cpu.d;
            case "df" -> cpu.df;
            case "p" -> cpu.p;
            case "x" -> cpu.x;
            case "t" -> cpu.t;
            case "ie" -> cpu.ie;
            case "q" -> cpu.q;
            case "leds" -> panel.leds;
            default -> cpu.r[numberOf(name)];
        };
    }

    @Override
    public void setRegister(String name, int value) {
        switch (name) {
            case "pc" -> setPc(value);
            case "d" -> cpu.d = value & 0xFF;
            case "df" -> cpu.df = value & 1;
            case "p" -> cpu.p = value & 0xF;
            case "x" -> cpu.x = value & 0xF;
            case "t" -> cpu.t = value & 0xFF;
            case "ie" -> cpu.ie = value & 1;
            case "q" -> cpu.q = value & 1;
            case "leds" -> panel.leds = value & 0xFF;
            default -> cpu.r[numberOf(name)] = value & 0xFFFF;
        }
    }

    private static int numberOf(String name) {
        if (!REGISTERS.contains(new Register(name, 16, ""))) {
            throw noSuchRegister(name);
        }
        return Integer.parseInt(name.substring(1));
    }

    @Override
    public int pc() {
        return cpu.r[cpu.p];
    }

    @Override
    public void setPc(int address) {
        cpu.r[cpu.p] = address & 0xFFFF;
        asleep = false;
        jammed = false;
    }

    /** The calls and interrupts that are open, two for each, as if they had pushed an address. */
    @Override
    public int stackDepth() {
        return 2 * cpu.calls.depth();
    }

    @Override
    public int peek(int address) {
        return ram[address & 0xFFFF] & 0xFF;
    }

    @Override
    protected void place(int address, int value) {
        ram[address] = (byte) value;
    }

    @Override
    public long cycles() {
        return cycles;
    }

    @Override
    public long cpuCycles() {
        return cpuCycles;
    }

    @Override
    public long instructions() {
        return instructions;
    }

    @Override
    public long frames() {
        return pixie.frames();
    }

    @Override
    public double cyclesPerSecond() {
        return CYCLES_PER_SECOND;
    }

    @Override
    public Optional<Video> video() {
        return Optional.of(pixie);
    }

    @Override
    public Optional<Controls> controls() {
        return Optional.of(panel);
    }

    @Override
    protected String name() {
        return "COSMAC Elf";
    }

    @Override
    protected void exchange(State state) {
        state.array("ram", ram);
        state.part("cpu", cpu);
        state.part("pixie", pixie);
        state.part("panel", panel);
        cycles = state.clock("cycles", cycles);
        cpuCycles = state.count("cpuCycles", cpuCycles);
        instructions = state.count("instructions", instructions);
        asleep = state.value("asleep", asleep);
        jammed = state.value("jammed", jammed);
    }
}

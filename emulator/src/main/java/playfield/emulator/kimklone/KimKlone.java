package playfield.emulator.kimklone;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playfield.emulator.bare.BareMachine;
import playfield.emulator.cpu.CpuModel;
import playfield.emulator.machine.Observer;
import playfield.emulator.machine.Register;
import playfield.emulator.state.State;

/**
 * A stock CMOS CPU with microcode between it and memory, as in the real machine. The microcode sees each opcode
 * fetched, may hand the CPU another in its place, and then steers the cycles that follow. An observer sees the
 * memory's side of the bus.
 */
public final class KimKlone extends BareMachine {
    /** Timer 2 of a VIA at $00. */
    public static final int IP = 0x08;

    public static final int W = 0x10;

    private static final int SINC = 0x02;
    private static final int DINC = 0x22;
    private static final int NEXT = 0x3B;
    private static final int PLYIPL = 0x1B;
    private static final int PLYIPH = 0x2B;
    private static final int LDAW = 0xCB;
    private static final int STAW = 0xDB;

    private static final int JMP = 0x4C;
    private static final int JMP_INDIRECT = 0x6C;
    private static final int PLY = 0x7A;
    private static final int LDA_INDEXED_INDIRECT = 0xA1;
    private static final int STA_INDEXED_INDIRECT = 0x81;

    /** A store to IP's low byte waits here for the store to its high byte. */
    private int latch;

    private long nexts;
    private int opcode;
    /** The cycles of the instruction in progress that have begun. */
    private int cycle;

    public KimKlone() {
        super(CpuModel.CMOS_65SC02);
        bus.watchEverything(true);
    }

    @Override
    public void setObserver(@Nullable Observer observer) {
        super.setObserver(observer);
        bus.watchEverything(true);
    }

    /** One instruction at a time, so that the first access after {@link #catchUp} is known to be an opcode. */
    @Override
    protected long budget(long untilCycle) {
        return 0;
    }

    @Override
    protected int busRead(int address) {
        int value = super.busRead(address);
        if (++cycle == 1) {
            opcode = value;
            return alias();
        }
        switch (opcode) {
            case NEXT -> value = duringNext(value);
            case SINC -> advanceIp(1);
            case DINC -> advanceIp(2);
            case PLYIPL, PLYIPH -> copyInCycle(4, opcode == PLYIPL ? IP : IP + 1, value);
            case LDAW, STAW -> latchW(value);
            default -> {}
        }
        return value;
    }

    private int alias() {
        return switch (opcode) {
            case NEXT -> JMP;
            case PLYIPL, PLYIPH -> PLY;
            case LDAW -> LDA_INDEXED_INDIRECT;
            case STAW -> STA_INDEXED_INDIRECT;
            default -> opcode;
        };
    }

    /** The CPU is led through {@code jmp IP} and {@code jmp (W)}, while W takes the word that memory gives at IP. */
    private int duringNext(int value) {
        latchW(value);
        return switch (cycle) {
            case 2 -> peek(IP);
            case 3 -> peek(IP + 1);
            case 4 -> JMP_INDIRECT;
            case 5 -> peek(W);
            case 6 -> peek(W + 1);
            default -> value;
        };
    }

    private void latchW(int value) {
        if (cycle == 4 || cycle == 5) {
            bus.store(W + cycle - 4, value);
        }
    }

    private void copyInCycle(int wanted, int address, int value) {
        if (cycle == wanted) {
            place(address, value);
        }
    }

    @Override
    protected void catchUp() {
        if (opcode == NEXT && cycle > 0) {
            cpu.run();
            nexts++;
            advanceIp(2);
        }
        cycle = 0;
    }

    /** The CPU takes a {@code next} for two. */
    @Override
    public long instructions() {
        return super.instructions() - nexts;
    }

    @Override
    protected void place(int address, int value) {
        switch (address) {
            case IP -> latch = value;
            case IP + 1 -> setWord(IP, value << 8 | latch);
            case W, W + 1 -> {}
            default -> super.place(address, value);
        }
    }

    private void advanceIp(int amount) {
        setWord(IP, word(IP) + amount);
    }

    private int word(int address) {
        return peek(address) | peek(address + 1) << 8;
    }

    private void setWord(int address, int value) {
        bus.store(address, value);
        bus.store(address + 1, value >> 8);
    }

    @Override
    public List<Register> registers() {
        return Stream.concat(
                        super.registers().stream(), Stream.of(new Register("ip", 16, ""), new Register("w", 16, "")))
                .toList();
    }

    @Override
    public int register(String name) {
        return switch (name) {
            case "ip" -> word(IP);
            case "w" -> word(W);
            default -> super.register(name);
        };
    }

    @Override
    public void setRegister(String name, int value) {
        switch (name) {
            case "ip" -> setWord(IP, value);
            case "w" -> setWord(W, value);
            default -> super.setRegister(name, value);
        }
    }

    @Override
    protected String name() {
        return "KimKlone";
    }

    @Override
    protected void exchangeParts(State state) {
        super.exchangeParts(state);
        latch = state.bits("latch", latch, 8);
        nexts = state.within("nexts", nexts, 0, cpu.instructions());
    }
}

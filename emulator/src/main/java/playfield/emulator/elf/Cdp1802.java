package playfield.emulator.elf;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The RCA 1802. Each call on its {@link Pins} that names an address is one machine cycle of eight clocks. */
final class Cdp1802 implements Stateful {
    /** What an instruction leaves for the machine to do. */
    enum Outcome {
        DONE,
        /** It waits for DMA or an interrupt. */
        IDLE,
        /** It is the one opcode that means nothing. */
        UNDEFINED
    }

    interface Pins {
        int read(int address);

        void write(int address, int value);

        /** Whether EF1 to EF4 is asserted. */
        boolean flag(int number);

        int input(int port);

        void output(int port, int value);
    }

    final int[] r = new int[16];
    final Calls calls = new Calls();
    int d;
    int df;
    int p;
    int x;
    int t;
    int q;
    int ie = 1;

    private final Pins pins;

    Cdp1802(Pins pins) {
        this.pins = pins;
    }

    Outcome execute() {
        int opcode = next(p);
        int n = opcode & 0xF;
        if (opcode == 0x00) {
            busy(0);
            return Outcome.IDLE;
        } else if (opcode == 0x68) {
            count(p, -1);
            return Outcome.UNDEFINED;
        }
        switch (opcode >> 4) {
            case 0x0 -> d = pins.read(r[n]);
            case 0x1 -> count(busy(n), 1);
            case 0x2 -> count(busy(n), -1);
            case 0x3 -> shortBranch(condition(n & 7) != (n >= 8));
            case 0x4 -> d = next(n);
            case 0x5 -> pins.write(r[n], d);
            case 0x6 -> inputOutput(n);
            case 0x7 -> control(n);
            case 0x8 -> d = r[busy(n)] & 0xFF;
            case 0x9 -> d = r[busy(n)] >> 8;
            case 0xA -> r[busy(n)] = (r[n] & 0xFF00) | d;
            case 0xB -> r[busy(n)] = (r[n] & 0x00FF) | d << 8;
            case 0xC -> threeCycles(n);
            case 0xD -> setP(busy(n));
            case 0xE -> x = busy(n);
            default -> arithmetic(n, false);
        }
        return Outcome.DONE;
    }

    void enterInterrupt() {
        busy(p);
        calls.interrupt(p, r[p]);
        t = x << 4 | p;
        x = 2;
        p = 1;
        ie = 0;
    }

    /** The address of a DMA cycle, which moves R0 on. */
    int dmaAddress() {
        int address = r[0];
        count(0, 1);
        return address;
    }

    private int next(int register) {
        int value = pins.read(r[register]);
        count(register, 1);
        return value;
    }

    /** Spends a cycle that needs no memory, with a register on the address lines, and gives the register back. */
    private int busy(int register) {
        pins.read(r[register]);
        return register;
    }

    private void count(int register, int amount) {
        r[register] = (r[register] + amount) & 0xFFFF;
    }

    private void setP(int register) {
        calls.sep(p, r[p], register, r[register]);
        p = register;
    }

    private boolean condition(int number) {
        return switch (number) {
            case 0 -> true;
            case 1 -> q != 0;
            case 2 -> d == 0;
            case 3 -> df != 0;
            default -> pins.flag(number - 3);
        };
    }

    /** The program counter is on the operand, so that is the byte whose page counts. */
    private void shortBranch(boolean taken) {
        int page = r[p] & 0xFF00;
        int low = next(p);
        if (taken) {
            r[p] = page | low;
        }
    }

    private void threeCycles(int n) {
        boolean holds = n == 0xC ? ie != 0 : condition(n & 3);
        int target = pins.read(r[p]) << 8 | pins.read((r[p] + 1) & 0xFFFF);
        if ((n & 4) != 0) {
            count(p, holds == (n >= 8) ? 2 : 0);
        } else if (holds == (n < 8)) {
            r[p] = target;
        } else {
            count(p, 2);
        }
    }

    private void inputOutput(int n) {
        if (n == 0) {
            next(x);
        } else if (n < 8) {
            pins.output(n, next(x));
        } else {
            d = pins.input(n - 8);
            pins.write(r[x], d);
        }
    }

    private void control(int n) {
        switch (n) {
            case 0x0, 0x1 -> {
                int saved = next(x);
                x = saved >> 4;
                p = saved & 0xF;
                ie = 1 - n;
                calls.resume(p, r[p]);
            }
            case 0x2 -> d = next(x);
            case 0x3 -> push(x, d);
            case 0x8 -> pins.write(r[x], t);
            case 0x9 -> {
                t = x << 4 | p;
                push(2, t);
                x = p;
            }
            case 0xA, 0xB -> {
                busy(p);
                q = n & 1;
            }
            default -> arithmetic(n, true);
        }
    }

    private void push(int register, int value) {
        pins.write(r[register], value);
        count(register, -1);
    }

    /** Rows 7 and F. Bit 3 takes the operand from the program in place of R(X), or shifts left in place of right. */
    private void arithmetic(int n, boolean withCarry) {
        if ((n & 7) == 6) {
            busy(p);
            shift(n >= 8, withCarry ? df : 0);
            return;
        }
        int operand = n >= 8 ? next(p) : pins.read(r[x]);
        switch (n & 7) {
            case 0 -> d = operand;
            case 1 -> d |= operand;
            case 2 -> d &= operand;
            case 3 -> d ^= operand;
            case 4 -> result(d + operand + (withCarry ? df : 0));
            case 5 -> result(operand + (d ^ 0xFF) + (withCarry ? df : 1));
            default -> result(d + (operand ^ 0xFF) + (withCarry ? df : 1));
        }
    }

    private void shift(boolean left, int in) {
        result(left ? d << 1 | in : (d & 1) << 8 | in << 7 | d >> 1);
    }

    private void result(int nineBits) {
        d = nineBits & 0xFF;
        df = nineBits >> 8;
    }

    @Override
    public void exchange(State state) {
        state.bits("r", r, 16);
        state.part("calls", calls);
        d = state.bits("d", d, 8);
        df = state.bits("df", df, 1);
        p = state.bits("p", p, 4);
        x = state.bits("x", x, 4);
        t = state.bits("t", t, 8);
        q = state.bits("q", q, 1);
        ie = state.bits("ie", ie, 1);
    }
}

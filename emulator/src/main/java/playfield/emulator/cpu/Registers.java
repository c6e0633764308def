package playfield.emulator.cpu;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The registers and flags of the 6502 family, and the arithmetic that sets them. */
public abstract class Registers implements Stateful {
    static final int BREAK = 0x10;

    int pc;
    int a;
    int x;
    int y;
    int s;
    int carry;
    boolean overflow;
    boolean decimal;
    boolean irqDisabled = true;

    /** The last result. Z is set when its low byte is zero, and N when bit 7 or bit 8 is set. */
    int nz = 1;

    Registers() {}

    public final int pc() {
        return pc;
    }

    public void setPc(int value) {
        pc = value & 0xFFFF;
    }

    public final int a() {
        return a;
    }

    public final void setA(int value) {
        a = value & 0xFF;
    }

    public final int x() {
        return x;
    }

    public final void setX(int value) {
        x = value & 0xFF;
    }

    public final int y() {
        return y;
    }

    public final void setY(int value) {
        y = value & 0xFF;
    }

    public final int s() {
        return s;
    }

    public final void setS(int value) {
        s = value & 0xFF;
    }

    /** The flags as PHP pushes them, with bits 4 and 5 set. */
    public final int p() {
        return (negative() ? 0x80 : 0)
                | (overflow ? 0x40 : 0)
                | 0x30
                | (decimal ? 0x08 : 0)
                | (irqDisabled ? 0x04 : 0)
                | (zero() ? 0x02 : 0)
                | carry;
    }

    public final void setP(int value) {
        setNz((value & 0x80) != 0, (value & 0x02) != 0);
        overflow = (value & 0x40) != 0;
        decimal = (value & 0x08) != 0;
        irqDisabled = (value & 0x04) != 0;
        carry = value & 1;
    }

    /** Everything in one number. */
    final long packed() {
        return (long) (pc << 16 | p()) << 32 | Integer.toUnsignedLong(a << 24 | x << 16 | y << 8 | s);
    }

    final boolean negative() {
        return (nz & 0x180) != 0;
    }

    final boolean zero() {
        return (nz & 0xFF) == 0;
    }

    final void setNz(boolean negative, boolean zero) {
        nz = (negative ? 0x100 : 0) | (zero ? 0 : 1);
    }

    /** Sets N and Z by the low byte of a value, and gives that byte. */
    final int result(int value) {
        nz = value & 0xFF;
        return value & 0xFF;
    }

    final int asl(int value) {
        carry = value >> 7;
        return result(value << 1);
    }

    final int lsr(int value) {
        carry = value & 1;
        return result(value >> 1);
    }

    final int rol(int value) {
        int shifted = value << 1 | carry;
        carry = value >> 7;
        return result(shifted);
    }

    final int ror(int value) {
        int shifted = value >> 1 | carry << 7;
        carry = value & 1;
        return result(shifted);
    }

    final int compare(int value, int register) {
        carry = register >= value ? 1 : 0;
        return result(register - value);
    }

    final void bit(int value) {
        nz = (value & 0x80) << 1 | (a & value);
        overflow = (value & 0x40) != 0;
    }

    final void addBinary(int value) {
        int sum = a + value + carry;
        overflow = ((a ^ sum) & (value ^ sum) & 0x80) != 0;
        carry = sum >> 8;
        a = result(sum);
    }

    /** Leaves N and Z as the NMOS chip does: from the sums before they are corrected. */
    final void addDecimal(int value) {
        int low = (a & 0x0F) + (value & 0x0F) + carry;
        int sum = (a & 0xF0) + (value & 0xF0) + (low > 9 ? ((low + 6) & 0x0F) + 0x10 : low);
        setNz((sum & 0x80) != 0, ((a + value + carry) & 0xFF) == 0);
        overflow = ((a ^ sum) & (value ^ sum) & 0x80) != 0;
        carry = sum >= 0xA0 ? 1 : 0;
        a = (sum + 0x60 * carry) & 0xFF;
    }

    @Override
    public void exchange(State state) {
        pc = state.bits("pc", pc, 16);
        a = state.bits("a", a, 8);
        x = state.bits("x", x, 8);
        y = state.bits("y", y, 8);
        s = state.bits("s", s, 8);
        setP(state.bits("p", p(), 8));
    }
}

package playfield.emulator.cpu;

import playfield.emulator.bus.Bus;

/** The addressing modes and the stack. Each mode makes its own bus accesses and gives the operand's address. */
public abstract class Addressing extends Registers {
    final Bus bus;

    /** Whether this is a CMOS chip. A field, because a call that depends on the model slows the instruction loop. */
    final boolean cmos;

    /**
     * The bytes after the opcode, the first lowest; negative if each must be read from the bus. Where they were taken
     * ahead, the opcode's byte and cycle are counted together with theirs.
     */
    private int operand = Bus.DEVICE;

    Addressing(Bus bus, boolean cmos) {
        this.bus = bus;
        this.cmos = cmos;
    }

    final int read(int address) {
        return bus.read(address);
    }

    final void write(int address, int value) {
        bus.write(address, value);
    }

    /** The first two cycles of a read-modify-write. */
    final int readToModify(int address) {
        int value = read(address);
        if (cmos) {
            read(address);
        } else {
            write(address, value);
        }
        return value;
    }

    /** For an instruction in the bus's code page. */
    final int takeOpcode() {
        int bytes = bus.code(pc);
        operand = bytes >>> 8;
        return bytes & 0xFF;
    }

    /** For an instruction anywhere. */
    final int fetchOpcode() {
        if (bus.turnTo(pc)) {
            return takeOpcode();
        }
        operand = Bus.DEVICE;
        return fetchSeen();
    }

    private void pass(int bytes, int cycles) {
        pc += bytes;
        bus.pass(cycles);
    }

    /** All of an instruction that takes one cycle. */
    final void skipOpcode() {
        if (operand >= 0) {
            pass(1, 1);
        }
    }

    /** The second cycle of a one-byte instruction, in which the next byte of the program is read all the same. */
    final void idle() {
        if (operand < 0) {
            idleSeen();
        } else {
            pass(1, 2);
        }
    }

    /** Such a cycle after a byte of operand. */
    final void idleAfterOperand() {
        if (operand < 0) {
            idleSeen();
        } else {
            bus.pass(1);
        }
    }

    private void idleSeen() {
        read(pc);
    }

    /** The byte after the opcode. */
    final int fetch() {
        int value = operand;
        if (value < 0) {
            value = fetchSeen();
        } else {
            pass(2, 2);
        }
        return value & 0xFF;
    }

    /** The next byte of the program, from the bus. */
    final int fetchSeen() {
        int address = pc;
        pc = (address + 1) & 0xFFFF;
        return read(address);
    }

    /** The address of a byte of the program that has been fetched. */
    final int behindPc(int bytes) {
        return (pc - bytes) & 0xFFFF;
    }

    final int zeroPage() {
        return fetch();
    }

    final int zeroPageX() {
        return indexedInZeroPage(fetch(), x);
    }

    final int zeroPageY() {
        return indexedInZeroPage(fetch(), y);
    }

    private int indexedInZeroPage(int base, int index) {
        read(base);
        return (base + index) & 0xFF;
    }

    final int absolute() {
        if (operand < 0) {
            return absoluteSeen();
        }
        pass(3, 3);
        return operand & 0xFFFF;
    }

    private int absoluteSeen() {
        return fetchSeen() | fetchSeen() << 8;
    }

    /** For a read, which needs no carry cycle within a page. */
    final int absoluteX() {
        return indexedForRead(absolute(), x);
    }

    final int absoluteY() {
        return indexedForRead(absolute(), y);
    }

    final int absoluteXForWrite() {
        return indexedForWrite(absolute(), x);
    }

    final int absoluteYForWrite() {
        return indexedForWrite(absolute(), y);
    }

    /** {@code (zp)}. */
    final int indirect() {
        return pointerAt(fetch());
    }

    /** {@code (zp,X)}. */
    final int indirectX() {
        return pointerAt(zeroPageX());
    }

    /** {@code (zp),Y} for a read. */
    final int indirectY() {
        return indexedForRead(indirect(), y);
    }

    final int indirectYForWrite() {
        return indexedForWrite(indirect(), y);
    }

    /** A word whose high byte comes from the same page as its low byte. */
    final int pointerAt(int address) {
        return read(address) | read(inPageOf(address, address + 1)) << 8;
    }

    private int indexedForRead(int base, int index) {
        int target = (base + index) & 0xFFFF;
        if (!samePage(base, target)) {
            carryAcrossPage(base, target);
        }
        return target;
    }

    final int indexedForWrite(int base, int index) {
        int target = (base + index) & 0xFFFF;
        if (samePage(base, target)) {
            read(target);
        } else {
            carryAcrossPage(base, target);
        }
        return target;
    }

    /** The cycle in which an index is carried into the high byte. The chips see its read. */
    private void carryAcrossPage(int base, int target) {
        read(cmos ? behindPc(1) : inPageOf(base, target));
    }

    static boolean samePage(int first, int second) {
        return (first ^ second) < 0x100;
    }

    static int inPageOf(int page, int address) {
        return (page & 0xFF00) | (address & 0xFF);
    }

    final void push(int value) {
        write(0x100 | s, value);
        s = (s - 1) & 0xFF;
    }

    final void pushPc() {
        push(pc >> 8);
        push(pc & 0xFF);
    }

    final int pull() {
        s = (s + 1) & 0xFF;
        return read(0x100 | s);
    }

    /** The cycle in which the stack pointer is adjusted. */
    final void idleOnStack() {
        read(0x100 | s);
    }

    /** An instruction's first pull, with the two cycles that lead up to it. */
    final int pullRegister() {
        idle();
        idleOnStack();
        return pull();
    }

    /** Spends the {@link #idle} cycle, and gives the value back. */
    final int implied(int value) {
        idle();
        return value;
    }

    final int impliedA() {
        idle();
        return a;
    }

    final int impliedX() {
        idle();
        return x;
    }

    final int impliedY() {
        idle();
        return y;
    }
}

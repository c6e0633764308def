package playfield.emulator.cpu;

import playfield.emulator.bus.Bus;

/** The addressing modes and the stack. Each mode makes its own bus accesses and gives the operand's address. */
public abstract class Addressing extends Registers {
    final Bus bus;

    /** The two bytes after the opcode, the first lowest; negative if each must be read from the bus. */
    private int operand = Bus.DEVICE;

    Addressing(Bus bus) {
        this.bus = bus;
    }

    /** The cycle in which an index is carried into the high byte. The chips see its read. */
    abstract void carryCycle(int base, int target);

    /** The cycle between the read and the write of a read-modify-write instruction. */
    abstract void modifyCycle(int address, int value);

    final int read(int address) {
        return bus.read(address);
    }

    final void write(int address, int value) {
        bus.write(address, value);
    }

    /** The first two cycles of a read-modify-write. */
    final int readToModify(int address) {
        int value = read(address);
        modifyCycle(address, value);
        return value;
    }

    /** A cycle with nothing to do, in which the next byte of the program is read all the same. */
    final void idle() {
        if (operand < 0) {
            idleSeen();
        } else {
            bus.pass(1);
        }
    }

    private void idleSeen() {
        read(pc);
    }

    final int immediate() {
        int address = pc;
        pc = (address + 1) & 0xFFFF;
        return address;
    }

    final int fetchOpcode() {
        int bytes = bus.unseenCode(pc);
        operand = bytes >> 8;
        if (bytes < 0) {
            return fetchSeen();
        }
        pc++;
        bus.pass(1);
        return bytes & 0xFF;
    }

    /** The byte after the opcode. */
    final int fetch() {
        if (operand < 0) {
            return fetchSeen();
        }
        pc++;
        bus.pass(1);
        return operand & 0xFF;
    }

    /** The next byte of the program, from the bus. */
    final int fetchSeen() {
        return read(immediate());
    }

    final int zeroPage() {
        return fetch();
    }

    final int zeroPage(int index) {
        int base = fetch();
        read(base);
        return (base + index) & 0xFF;
    }

    final int absolute() {
        if (operand < 0) {
            return fetchSeen() | fetchSeen() << 8;
        }
        pc += 2;
        bus.pass(2);
        return operand;
    }

    /** {@code abs,X} or {@code abs,Y} for a read, which needs no carry cycle within a page. */
    final int absolute(int index) {
        return indexedForRead(absolute(), index);
    }

    final int absoluteForWrite(int index) {
        return indexedForWrite(absolute(), index);
    }

    /** {@code (zp)}. */
    final int indirect() {
        return pointerAt(fetch());
    }

    /** {@code (zp,X)}. */
    final int indirectX() {
        return pointerAt(zeroPage(x));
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
            carryCycle(base, target);
        }
        return target;
    }

    final int indexedForWrite(int base, int index) {
        int target = (base + index) & 0xFFFF;
        carryCycle(base, target);
        return target;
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

    final void pushRegister(int value) {
        idle();
        push(value);
    }

    /** An instruction's first pull, with the two cycles that lead up to it. */
    final int pullRegister() {
        idle();
        idleOnStack();
        return pull();
    }

    /** Spends the second cycle of a one-byte instruction, and gives the value back. */
    final int implied(int value) {
        idle();
        return value;
    }
}

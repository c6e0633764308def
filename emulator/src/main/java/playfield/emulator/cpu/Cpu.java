package playfield.emulator.cpu;

import playfield.emulator.bus.Bus;

/** The instructions that every CPU of the 6502 family runs alike. A model adds its own. */
public abstract class Cpu extends ControlFlow {

    /** The number of the instruction that began this run. A local would be saved and restored on every round. */
    private long firstOfRun;

    Cpu(Bus bus, boolean cmos) {
        super(bus, cmos);
    }

    /** Runs an opcode whose meaning or timing depends on the model. */
    abstract void executeOwn(int opcode);

    abstract void adcDecimal(int address, int value);

    abstract void sbcDecimal(int address, int value);

    public final long instructions() {
        return instructions;
    }

    /**
     * Runs one instruction, then more until the bus's budget is spent or the next one's address has a mark. The JIT
     * inlines only so much into one method, so this one holds only the opcodes that programs run most. A case
     * reads its registers after its operand: the JIT would lift earlier reads out of the switch, for all to pay.
     */
    public final void run() {
        firstOfRun = instructions;
        bus.leaveCodePage();
        while (true) {
            int opcode;
            if (bus.withinBudget() && bus.inCodePage(pc)) {
                opcode = takeOpcode();
            } else if (runEnds()) {
                return;
            } else {
                opcode = fetchOpcode();
            }
            switch (opcode) {
                case 0x0A -> a = asl(impliedA());
                case 0x10 -> branch(fetch(), !negative());
                case 0x18 -> carry = implied(0);
                case 0x20 -> jsr();
                case 0x29 -> a = result(fetch() & a);
                case 0x30 -> branch(fetch(), negative());
                case 0x38 -> carry = implied(1);
                case 0x48 -> push(impliedA());
                case 0x4A -> a = lsr(impliedA());
                case 0x4C -> jump(absolute());
                case 0x60 -> rts();
                case 0x65 -> adc(zeroPage());
                case 0x68 -> a = result(pullRegister());
                case 0x69 -> add(fetch(), behindPc(1));
                case 0x84 -> write(zeroPage(), y);
                case 0x85 -> write(zeroPage(), a);
                case 0x86 -> write(zeroPage(), x);
                case 0x88 -> y = result(impliedY() - 1);
                case 0x8A -> a = result(impliedX());
                case 0x8C -> write(absolute(), y);
                case 0x8D -> write(absolute(), a);
                case 0x8E -> write(absolute(), x);
                case 0x90 -> branch(fetch(), carry == 0);
                case 0x91 -> write(indirectYForWrite(), a);
                case 0x98 -> a = result(impliedY());
                case 0x99 -> write(absoluteYForWrite(), a);
                case 0x9D -> write(absoluteXForWrite(), a);
                case 0xA0 -> y = result(fetch());
                case 0xA2 -> x = result(fetch());
                case 0xA4 -> y = load(zeroPage());
                case 0xA5 -> a = load(zeroPage());
                case 0xA6 -> x = load(zeroPage());
                case 0xA8 -> y = result(impliedA());
                case 0xA9 -> a = result(fetch());
                case 0xAA -> x = result(impliedA());
                case 0xAD -> a = load(absolute());
                case 0xB0 -> branch(fetch(), carry != 0);
                case 0xB1 -> a = load(indirectY());
                case 0xB9 -> a = load(absoluteY());
                case 0xBD -> a = load(absoluteX());
                case 0xC8 -> y = result(impliedY() + 1);
                case 0xC9 -> compare(fetch(), a);
                case 0xCA -> x = result(impliedX() - 1);
                case 0xD0 -> branch(fetch(), !zero());
                case 0xE0 -> compare(fetch(), x);
                case 0xE6 -> addToMemory(zeroPage(), 1);
                case 0xE8 -> x = result(impliedX() + 1);
                case 0xEA -> idle();
                case 0xF0 -> branch(fetch(), zero());
                default -> executeRarer(opcode);
            }
            instructions++;
        }
    }

    private boolean runEnds() {
        return instructions != firstOfRun && (!bus.withinBudget() || bus.marked(pc));
    }

    private void executeRarer(int opcode) {
        switch (opcode) {
            case 0x00 -> brk();
            case 0x01 -> ora(indirectX());
            case 0x05 -> ora(zeroPage());
            case 0x06 -> aslMemory(zeroPage());
            case 0x08 -> push(implied(p()));
            case 0x09 -> a = result(fetch() | a);
            case 0x0D -> ora(absolute());
            case 0x0E -> aslMemory(absolute());
            case 0x11 -> ora(indirectY());
            case 0x15 -> ora(zeroPageX());
            case 0x16 -> aslMemory(zeroPageX());
            case 0x19 -> ora(absoluteY());
            case 0x1D -> ora(absoluteX());
            case 0x21 -> and(indirectX());
            case 0x24 -> bit(read(zeroPage()));
            case 0x25 -> and(zeroPage());
            case 0x26 -> rolMemory(zeroPage());
            case 0x28 -> setFlagsLate(pullRegister());
            case 0x2A -> a = rol(impliedA());
            case 0x2C -> bit(read(absolute()));
            case 0x2D -> and(absolute());
            case 0x2E -> rolMemory(absolute());
            case 0x31 -> and(indirectY());
            case 0x35 -> and(zeroPageX());
            case 0x36 -> rolMemory(zeroPageX());
            case 0x39 -> and(absoluteY());
            case 0x3D -> and(absoluteX());
            case 0x40 -> rti();
            case 0x41 -> eor(indirectX());
            case 0x45 -> eor(zeroPage());
            case 0x46 -> lsrMemory(zeroPage());
            case 0x49 -> a = result(fetch() ^ a);
            case 0x4D -> eor(absolute());
            case 0x4E -> lsrMemory(absolute());
            case 0x50 -> branch(fetch(), !overflow);
            case 0x51 -> eor(indirectY());
            case 0x55 -> eor(zeroPageX());
            case 0x56 -> lsrMemory(zeroPageX());
            case 0x58 -> setFlagsLate(implied(p() & ~0x04));
            case 0x59 -> eor(absoluteY());
            case 0x5D -> eor(absoluteX());
            case 0x61 -> adc(indirectX());
            case 0x66 -> rorMemory(zeroPage());
            case 0x6A -> a = ror(impliedA());
            case 0x6D -> adc(absolute());
            case 0x6E -> rorMemory(absolute());
            case 0x70 -> branch(fetch(), overflow);
            case 0x71 -> adc(indirectY());
            case 0x75 -> adc(zeroPageX());
            case 0x76 -> rorMemory(zeroPageX());
            case 0x78 -> setFlagsLate(implied(p() | 0x04));
            case 0x79 -> adc(absoluteY());
            case 0x7D -> adc(absoluteX());
            case 0x81 -> write(indirectX(), a);
            case 0x94 -> write(zeroPageX(), y);
            case 0x95 -> write(zeroPageX(), a);
            case 0x96 -> write(zeroPageY(), x);
            case 0x9A -> s = impliedX();
            case 0xA1 -> a = load(indirectX());
            case 0xAC -> y = load(absolute());
            case 0xAE -> x = load(absolute());
            case 0xB4 -> y = load(zeroPageX());
            case 0xB5 -> a = load(zeroPageX());
            case 0xB6 -> x = load(zeroPageY());
            case 0xB8 -> setP(implied(p() & ~0x40));
            case 0xBA -> x = result(implied(s));
            case 0xBC -> y = load(absoluteX());
            case 0xBE -> x = load(absoluteY());
            case 0xC0 -> compare(fetch(), y);
            case 0xC1 -> compare(read(indirectX()), a);
            case 0xC4 -> compare(read(zeroPage()), y);
            case 0xC5 -> compare(read(zeroPage()), a);
            case 0xC6 -> addToMemory(zeroPage(), -1);
            case 0xCC -> compare(read(absolute()), y);
            case 0xCD -> compare(read(absolute()), a);
            case 0xCE -> addToMemory(absolute(), -1);
            case 0xD1 -> compare(read(indirectY()), a);
            case 0xD5 -> compare(read(zeroPageX()), a);
            case 0xD6 -> addToMemory(zeroPageX(), -1);
            case 0xD8 -> setP(implied(p() & ~0x08));
            case 0xD9 -> compare(read(absoluteY()), a);
            case 0xDD -> compare(read(absoluteX()), a);
            case 0xDE -> addToMemory(absoluteXForWrite(), -1);
            case 0xE1 -> sbc(indirectX());
            case 0xE4 -> compare(read(zeroPage()), x);
            case 0xE5 -> sbc(zeroPage());
            case 0xE9 -> subtract(fetch(), behindPc(1));
            case 0xEC -> compare(read(absolute()), x);
            case 0xED -> sbc(absolute());
            case 0xEE -> addToMemory(absolute(), 1);
            case 0xF1 -> sbc(indirectY());
            case 0xF5 -> sbc(zeroPageX());
            case 0xF6 -> addToMemory(zeroPageX(), 1);
            case 0xF8 -> setP(implied(p() | 0x08));
            case 0xF9 -> sbc(absoluteY());
            case 0xFD -> sbc(absoluteX());
            case 0xFE -> addToMemory(absoluteXForWrite(), 1);
            default -> executeOwn(opcode);
        }
    }

    final int load(int address) {
        return result(read(address));
    }

    final void ora(int address) {
        a = result(read(address) | a);
    }

    final void and(int address) {
        a = result(read(address) & a);
    }

    final void eor(int address) {
        a = result(read(address) ^ a);
    }

    final void adc(int address) {
        add(read(address), address);
    }

    final void sbc(int address) {
        subtract(read(address), address);
    }

    final void add(int value, int address) {
        if (decimal) {
            adcDecimal(address, value);
        } else {
            addBinary(value);
        }
    }

    final void subtract(int value, int address) {
        if (decimal) {
            sbcDecimal(address, value);
        } else {
            addBinary(value ^ 0xFF);
        }
    }

    final int aslMemory(int address) {
        return writeBack(address, asl(readToModify(address)));
    }

    final int rolMemory(int address) {
        return writeBack(address, rol(readToModify(address)));
    }

    final int lsrMemory(int address) {
        return writeBack(address, lsr(readToModify(address)));
    }

    final int rorMemory(int address) {
        return writeBack(address, ror(readToModify(address)));
    }

    final int addToMemory(int address, int amount) {
        return writeBack(address, result(readToModify(address) + amount));
    }

    private int writeBack(int address, int value) {
        write(address, value);
        return value;
    }
}

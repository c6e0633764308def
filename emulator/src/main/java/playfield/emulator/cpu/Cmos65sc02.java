package playfield.emulator.cpu;

import playfield.emulator.bus.Bus;

/** The 65SC02: a 65C02 without the bit instructions, WAI and STP, whose opcodes are one-cycle NOPs here. */
final class Cmos65sc02 extends Cpu {
    Cmos65sc02(Bus bus) {
        super(bus, true);
    }

    @Override
    void executeOwn(int opcode) {
        switch (opcode) {
            case 0x12 -> ora(indirect());
            case 0x32 -> and(indirect());
            case 0x52 -> eor(indirect());
            case 0x72 -> adc(indirect());
            case 0x92 -> write(indirect(), a);
            case 0xB2 -> a = load(indirect());
            case 0xD2 -> compare(read(indirect()), a);
            case 0xF2 -> sbc(indirect());

            case 0x1E -> aslMemory(absoluteX());
            case 0x3E -> rolMemory(absoluteX());
            case 0x5E -> lsrMemory(absoluteX());
            case 0x7E -> rorMemory(absoluteX());
            case 0x1A -> a = result(impliedA() + 1);
            case 0x3A -> a = result(impliedA() - 1);

            case 0x89 -> testBits(fetch());
            case 0x34 -> bit(read(zeroPageX()));
            case 0x3C -> bit(read(absoluteX()));
            case 0x04 -> tsb(zeroPage());
            case 0x0C -> tsb(absolute());
            case 0x14 -> trb(zeroPage());
            case 0x1C -> trb(absolute());

            case 0x64 -> write(zeroPage(), 0);
            case 0x74 -> write(zeroPageX(), 0);
            case 0x9C -> write(absolute(), 0);
            case 0x9E -> write(absoluteXForWrite(), 0);

            case 0x5A -> push(impliedY());
            case 0x7A -> y = result(pullRegister());
            case 0xDA -> push(impliedX());
            case 0xFA -> x = result(pullRegister());

            case 0x80 -> branch(fetch(), true);
            case 0x6C -> jumpIndirect();
            case 0x7C -> jumpIndexedIndirect();

            case 0x02, 0x22, 0x42, 0x62, 0x82, 0xC2, 0xE2 -> fetch();
            case 0x44 -> read(zeroPage());
            case 0x54, 0xD4, 0xF4 -> read(zeroPageX());
            case 0xDC, 0xFC -> read(absolute());
            case 0x5C -> longNop();
            default -> skipOpcode();
        }
    }

    @Override
    void adcDecimal(int address, int value) {
        read(address);
        addDecimal(value);
        nz = a;
    }

    @Override
    void sbcDecimal(int address, int value) {
        read(address);
        int low = (a & 0x0F) - (value & 0x0F) + carry - 1;
        int difference = a - value + carry - 1;
        addBinary(value ^ 0xFF);
        a = result(difference - (difference < 0 ? 0x60 : 0) - (low < 0 ? 6 : 0));
    }

    private int testBits(int value) {
        setNz(negative(), (a & value) == 0);
        return value;
    }

    private void tsb(int address) {
        write(address, testBits(readToModify(address)) | a);
    }

    private void trb(int address) {
        write(address, testBits(readToModify(address)) & ~a);
    }

    /** Reads as the NMOS chip does, then takes a cycle to read the high byte from the right page. */
    private void jumpIndirect() {
        int pointer = absolute();
        pc = (pointerAt(pointer) & 0xFF) | read((pointer + 1) & 0xFFFF) << 8;
    }

    private void jumpIndexedIndirect() {

        int pointer = (absolute() + x) & 0xFFFF;
        read(behindPc(2));
        pc = read(pointer) | read((pointer + 1) & 0xFFFF) << 8;
    }

    private void longNop() {
        read(0xFF00 | (absolute() & 0xFF));
        for (int i = 0; i < 4; i++) {
            read(0xFFFF);
        }
    }
}

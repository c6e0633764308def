package playfield.emulator.cpu;

import playfield.emulator.bus.Bus;

/** The NMOS 6502, with its undocumented instructions. */
final class Nmos6502 extends Cpu {
    /** The bits of A that the unstable ANE and LXA take as set. Real chips vary. */
    private static final int UNSTABLE_BITS = 0xEE;

    Nmos6502(Bus bus) {
        super(bus, false);
    }

    @Override
    void executeOwn(int opcode) {
        switch (opcode) {
            case 0x1E -> aslMemory(absoluteXForWrite());
            case 0x3E -> rolMemory(absoluteXForWrite());
            case 0x5E -> lsrMemory(absoluteXForWrite());
            case 0x7E -> rorMemory(absoluteXForWrite());
            case 0x6C -> pc = pointerAt(absolute());

            case 0x1A, 0x3A, 0x5A, 0x7A, 0xDA, 0xFA -> idle();
            case 0x80, 0x82, 0x89, 0xC2, 0xE2 -> fetch();
            case 0x04, 0x44, 0x64 -> read(zeroPage());
            case 0x14, 0x34, 0x54, 0x74, 0xD4, 0xF4 -> read(zeroPageX());
            case 0x0C -> read(absolute());
            case 0x1C, 0x3C, 0x5C, 0x7C, 0xDC, 0xFC -> read(absoluteX());
            case 0x02, 0x12, 0x22, 0x32, 0x42, 0x52, 0x62, 0x72, 0x92, 0xB2, 0xD2, 0xF2 -> jam();

            case 0x83 -> write(indirectX(), a & x);
            case 0x87 -> write(zeroPage(), a & x);
            case 0x8F -> write(absolute(), a & x);
            case 0x97 -> write(zeroPageY(), a & x);

            case 0xA3 -> lax(read(indirectX()));
            case 0xA7 -> lax(read(zeroPage()));
            case 0xAB -> lax((a | UNSTABLE_BITS) & fetch());
            case 0xAF -> lax(read(absolute()));
            case 0xB3 -> lax(read(indirectY()));
            case 0xB7 -> lax(read(zeroPageY()));
            case 0xBF -> lax(read(absoluteY()));
            case 0xBB -> {
                s &= read(absoluteY());
                lax(s);
            }

            case 0x0B, 0x2B -> {
                a = result(fetch() & a);
                carry = a >> 7;
            }
            case 0x4B -> a = lsr(a & fetch());
            case 0x6B -> arr(a & fetch());
            case 0x8B -> a = result((a | UNSTABLE_BITS) & x & fetch());
            case 0xCB -> x = compare(fetch(), a & x);
            case 0xEB -> subtract(fetch(), behindPc(1));

            case 0x93 -> storeMaskedByPage(indirect(), y, a & x);
            case 0x9C -> storeMaskedByPage(absolute(), x, y);
            case 0x9E -> storeMaskedByPage(absolute(), y, x);
            case 0x9F -> storeMaskedByPage(absolute(), y, a & x);
            case 0x9B -> {
                s = a & x;
                storeMaskedByPage(absolute(), y, s);
            }
            default -> modifyThenCombine(opcode);
        }
    }

    /** SLO, RLA, SRE, RRA, DCP and ISB: the two instructions of the opcodes before, run together. */
    private void modifyThenCombine(int opcode) {
        int address =
                switch (opcode & 0x1F) {
                    case 0x03 -> indirectX();
                    case 0x07 -> zeroPage();
                    case 0x0F -> absolute();
                    case 0x13 -> indirectYForWrite();
                    case 0x17 -> zeroPageX();
                    case 0x1B -> absoluteYForWrite();
                    default -> absoluteXForWrite();
                };
        switch (opcode & 0xE0) {
            case 0x00 -> a = result(a | aslMemory(address));
            case 0x20 -> a = result(a & rolMemory(address));
            case 0x40 -> a = result(a ^ lsrMemory(address));
            case 0x60 -> add(rorMemory(address), address);
            case 0xC0 -> compare(addToMemory(address, -1), a);
            default -> subtract(addToMemory(address, 1), address);
        }
    }

    @Override
    void adcDecimal(int address, int value) {
        addDecimal(value);
    }

    @Override
    void sbcDecimal(int address, int value) {
        int low = (a & 0x0F) - (value & 0x0F) + carry - 1;
        int difference = (a & 0xF0) - (value & 0xF0) + (low < 0 ? ((low - 6) & 0x0F) - 0x10 : low);
        addBinary(value ^ 0xFF);
        a = (difference - (difference < 0 ? 0x60 : 0)) & 0xFF;
    }

    private void lax(int value) {
        a = result(value);
        x = a;
    }

    private void arr(int value) {
        a = ror(value);
        overflow = ((a ^ value) & 0x40) != 0;
        carry = value >> 7;
        if (decimal) {
            if ((value & 0x0F) >= 5) {
                a = (a & 0xF0) | ((a + 6) & 0x0F);
            }
            carry = value >= 0x50 ? 1 : 0;
            a = (a + 0x60 * carry) & 0xFF;
        }
    }

    /** SHA, SHX, SHY and SHS. Across a page, what is stored also becomes the address's high byte. */
    private void storeMaskedByPage(int base, int index, int value) {
        int target = indexedForWrite(base, index);
        int masked = value & ((base >> 8) + 1);
        write(samePage(base, target) ? target : inPageOf(masked << 8, target), masked);
    }
}

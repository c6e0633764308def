package playfield.emulator.atari;

import java.io.ByteArrayOutputStream;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import playfield.emulator.Code;
import playfield.emulator.cpu.CpuModel;
import playfield.emulator.tv.VideoStandard;

/** A ROM that writes to every chip and all over RAM at random, with interrupts on and noise for a display list. */
final class RandomProgram {
    private static final int START = 0xC020;
    private static final int STA = 0x8D;
    private static final int LDA = 0xAD;
    private static final int INC = 0xEE;

    private final Random random;
    private final ByteArrayOutputStream code = new ByteArrayOutputStream();
    /** One statement in so many writes to a chip, so that some programs leave whole lines and frames alone. */
    private final int calm;

    private RandomProgram(Random random) {
        this.random = random;
        calm = 1 << random.nextInt(6);
    }

    static Atari machine(long seed) {
        var random = new Random(seed);
        return new Atari(new AtariConfig(
                random.nextBoolean() ? AtariModel.ATARI_130XE : AtariModel.ATARI_800XL,
                random.nextBoolean() ? VideoStandard.PAL : VideoStandard.NTSC,
                random.nextBoolean() ? CpuModel.NMOS_6502 : CpuModel.CMOS_65SC02,
                new Rom(new RandomProgram(random).rom()),
                Optional.empty(),
                OptionalLong.of(seed)));
    }

    /** Interrupts can come faster than they are served, and overrun the stack. */
    static void revive(Atari atari) {
        if (atari.cpu().jammed()) {
            atari.setPc(START);
        }
    }

    private byte[] rom() {
        var rom = new byte[0x4000];
        // The NMI counts in $80 and colours the background; the IRQ turns its sources off.
        emit("E6 80 48 A5 80 8D 1A D0 68 40 00 00 00 00 00 00");
        emit("48 A9 00 8D 0E D2 68 E6 81 40 00 00 00 00 00 00");
        store(0xD20F, 3);
        store(0xD400, 0x2E);
        store(0xD403, 0x20);
        store(0xD409, 0x20);
        store(0xD40E, 0xC0);
        emit("58");
        while (code.size() < 0xF00) {
            if (random.nextInt(calm) == 0) {
                writeChip();
            } else {
                compute();
            }
        }
        emit("4C 20 C0");
        System.arraycopy(code.toByteArray(), 0, rom, 0, code.size());
        System.arraycopy(Code.bytes("00 C0 20 C0 10 C0"), 0, rom, 0x3FFA, 6);
        return rom;
    }

    private void writeChip() {
        int value = random.nextInt(256);
        switch (random.nextInt(12)) {
            case 0, 1, 2, 3 -> store(0xD000 + random.nextInt(0x20), value);
            case 4, 5 -> store(0xD400 + random.nextInt(0x10), value);
            case 6 -> store(0xD400, value | 0x20);
            case 7 -> access(random.nextBoolean() ? STA : INC, 0xD40A);
            case 8, 9 -> store(0xD200 + random.nextInt(0xF), value);
            case 10 -> {
                store(0xD303, 0x34);
                store(0xD301, value | 1);
                store(0xD303, 0x38);
                store(0xD301, 0xFE);
            }
            default -> store(0xD40E, 0xC0);
        }
    }

    private void compute() {
        switch (random.nextInt(16)) {
            case 0, 1, 2 -> access(INC, 0x2000 + random.nextInt(0x400));
            case 3, 4 -> access(STA, 0x200 + random.nextInt(0xBE00));
            case 5, 6 -> {
                access(LDA, 0xD000 + 0x200 * random.nextInt(3) + random.nextInt(0x10));
                access(STA, 0x2000 + random.nextInt(0x400));
            }
            case 7 -> emit("A2 %02X FE 00 2%X CA D0 FA".formatted(random.nextInt(64), random.nextInt(4)));
            case 8 -> emit("A2 %02X CA D0 FD".formatted(random.nextInt(256)));
            case 9 -> emit(random.nextBoolean() ? "78 EA 58" : "48 68");
            case 10 -> emit("AD 0B D4 CD 0B D4 F0 FB");
            case 11 -> waitSometimes();
            default -> emit(random.nextBoolean() ? "EA" : "65 82");
        }
    }

    private void waitSometimes() {
        int kind = random.nextInt(12);
        if (kind == 0) {
            store(0xD40E, 0xC0);
            emit("A5 80 C5 80 F0 FC");
        } else if (kind == 1) {
            emit("AD 0B D4 29 0F D0 F9");
        } else if (kind == 2) {
            // Until a timer or an NMI, with a write that changes nothing.
            emit("78 A9 C0 8D 0E D4 A9 01 8D 0E D2 A6 80 8A 48 68 AD 00 D3 2D 0F D2 2D 0E D2 4A 90 04 E4 80 F0 ED 58");
        }
    }

    private void store(int address, int value) {
        emit("A9 %02X".formatted(value));
        access(STA, address);
    }

    private void access(int opcode, int address) {
        emit("%02X %02X %02X".formatted(opcode, address & 0xFF, address >> 8));
    }

    private void emit(String hex) {
        code.writeBytes(Code.bytes(hex));
    }
}

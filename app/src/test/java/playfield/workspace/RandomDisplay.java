package playfield.workspace;

import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import playfield.assembler.cpu.Cpus;
import playfield.emulator.atari.Atari;
import playfield.emulator.atari.AtariConfig;
import playfield.emulator.atari.AtariModel;
import playfield.emulator.atari.Rom;
import playfield.emulator.cpu.CpuModel;
import playfield.emulator.tv.VideoStandard;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceMap;

/**
 * An Atari with noise in its RAM, a display list of every mode and option, and a ROM that writes to the video chips and
 * to what they show at any point of the line.
 */
public final class RandomDisplay {
    private static final int LIST = 0x2000;
    private static final int SHOWN = 0x4000;
    private static final int SHOWN_SIZE = 0x800;

    private final Random random;
    private final boolean wild;
    private final ByteArrayOutputStream code = new ByteArrayOutputStream();

    private RandomDisplay(long seed, boolean wild) {
        this.wild = wild;
        random = new Random(seed);
    }

    /** Paused somewhere in its third frame. Only a wild one changes width and scroll in mid-line. */
    public static Debugger debug(long seed, VideoStandard standard, boolean wild) {
        var display = new RandomDisplay(seed, wild);
        var config = new AtariConfig(
                AtariModel.ATARI_130XE,
                standard,
                CpuModel.NMOS_6502,
                new Rom(display.rom()),
                Optional.empty(),
                OptionalLong.of(seed));
        var atari = new Atari(config);
        display.storeList(atari);
        var debugger = new Debugger(
                atari, Cpus.MOS_6502, new SourceMap(Optional.empty(), Optional.empty()), () -> new Atari(config));
        Programs.runFrames(debugger, 2);
        debugger.advance(atari.cycles() + display.random.nextInt(29_000));
        debugger.pause();
        return debugger;
    }

    private void storeList(Atari atari) {
        int at = LIST;
        for (int count = 0; count < 250; count++) {
            int mode = random.nextInt(16);
            int instruction = random.nextInt(16) << 4 | (mode == 1 ? 2 : mode) | (count % 8 == 0 ? 0x42 : 0);
            atari.poke(at++, instruction);
            if ((instruction & 0x4F) > 0x41) {
                atari.poke(at++, random.nextInt(256));
                atari.poke(at++, (SHOWN + random.nextInt(SHOWN_SIZE)) >> 8);
            }
        }
    }

    private byte[] rom() {
        // The NMI handler starts the list again in the vertical blank, and in a DLI waits and sets the background.
        emit("48 2C 0F D4 30 0A A9 00 8D 02 D4 A9 20 8D 03 D4 30 02 68 40 8D 0A D4 8E 1A D0 68 40 00 00 00 00");
        store(0xD303, 0x30);
        store(0xD301, 0x2C);
        store(0xD303, 0x34);
        store(0xD301, 0xFF);
        store(0xD400, 0x2E);
        store(0xD403, LIST >> 8);
        store(0xD407, SHOWN >> 8);
        store(0xD409, SHOWN >> 8);
        store(0xD40E, 0xC0);
        int pause = 1 << random.nextInt(6);
        while (code.size() < 0xF00) {
            writeSomething();
            emit("A2 %02X CA D0 FD".formatted(1 + random.nextInt(pause)));
        }
        emit("4C 4D C0");
        byte[] rom = new byte[0x4000];
        System.arraycopy(code.toByteArray(), 0, rom, 0, code.size());
        System.arraycopy(HexFormat.of().parseHex("00C020C000C0"), 0, rom, 0x3FFA, 6);
        return rom;
    }

    private void writeSomething() {
        int value = random.nextInt(256);
        switch (random.nextInt(24)) {
            case 0 -> storeMostlyInBlank(0xD400, (value & 0x1F) | 0x20);
            case 1 -> store(0xD401, value);
            case 2 -> storeMostlyInBlank(0xD404 + random.nextInt(2), value);
            case 3 -> store(0xD409, (SHOWN >> 8) | (value & 7));
            case 4 -> store(0xD01B, value);
            case 5 -> store(0xD01B, value & 0x3F);
            case 6 -> store(0xD40A, value);
            case 7 -> store(0xD301, value | 0xD3);
            case 8, 9, 10, 11 -> store(SHOWN + random.nextInt(SHOWN_SIZE), value);
            default -> store(0xD000 + random.nextInt(0x1E) + 0x20 * random.nextInt(2), value);
        }
    }

    /** In the middle of a line, a change of width or scroll often makes DMA run away for the rest of the frame. */
    private void storeMostlyInBlank(int address, int value) {
        if (!wild) {
            store(0xD40E, 0x40);
            emit("8D 0A D4 EA EA");
        }
        store(address, value);
        store(0xD40E, 0xC0);
    }

    private void store(int address, int value) {
        emit("A9 %02X 8D %02X %02X".formatted(value, address & 0xFF, address >> 8));
    }

    private void emit(String hex) {
        code.writeBytes(HexFormat.ofDelimiter(" ").parseHex(hex));
    }
}

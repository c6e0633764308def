package playfield.emulator.atari;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import playfield.emulator.Code;
import playfield.emulator.cpu.CpuModel;
import playfield.emulator.gtia.Frames;
import playfield.emulator.machine.Fetch;
import playfield.emulator.machine.Observer;
import playfield.emulator.machine.Video;
import playfield.emulator.state.Snapshot;
import playfield.emulator.tv.VideoStandard;

/** An Atari with no OS, whose CPU idles, for poking the chips at chosen cycles and looking at what they do. */
public final class Bench {
    public static final int HPOSP0 = 0xD000;
    public static final int HPOSM0 = 0xD004;
    public static final int SIZEP0 = 0xD008;
    public static final int GRAFP0 = 0xD00D;
    public static final int GRAFM = 0xD011;
    public static final int COLPM0 = 0xD012;
    public static final int COLBK = 0xD01A;
    public static final int PRIOR = 0xD01B;
    public static final int GRACTL = 0xD01D;
    public static final int DMACTL = 0xD400;
    public static final int HSCROL = 0xD404;
    public static final int VSCROL = 0xD405;
    public static final int CHBASE = 0xD409;
    public static final int NMIEN = 0xD40E;

    public static final int LIST = 0x1000;
    public static final int SCREEN = 0x2000;
    public static final int FONT = 0x3000;
    public static final int CODE = 0x0600;
    public static final int NMI_HANDLER = 0xC010;
    public static final int OS_FILLER = 0x60;

    private static final int IDLE = 0xC000;
    /** The hues of P0 to P3, PF0 to PF3 and the background are 1 to 9, and each shows as one of these. */
    private static final String LAYERS = " pqrs0123.";

    public final Atari atari;
    public final Video video;

    public Bench() {
        this(AtariModel.ATARI_130XE, VideoStandard.PAL, Optional.empty());
    }

    public Bench(AtariModel model, VideoStandard standard, Optional<Rom> basic) {
        var os = new byte[0x4000];
        Arrays.fill(os, (byte) OS_FILLER);
        System.arraycopy(Code.bytes("4C 00 C0 EA"), 0, os, 0, 4);
        os[NMI_HANDLER - IDLE] = 0x40;
        System.arraycopy(Code.bytes("10 C0 00 C0 10 C0"), 0, os, 0x3FFA, 6);
        atari = new Atari(
                new AtariConfig(model, standard, CpuModel.NMOS_6502, new Rom(os), basic, OptionalLong.empty()));
        video = atari.video().orElseThrow();
        poke(COLPM0, "10 20 30 40 50 6E 70 80 90");
        poke(CHBASE, FONT >> 8);
    }

    public Bench poke(int address, int value) {
        atari.poke(address, value);
        return this;
    }

    public Bench poke(int address, String hex) {
        Code.poke(atari, address, hex);
        return this;
    }

    public Bench fill(int address, int length, int value) {
        for (int i = 0; i < length; i++) {
            atari.poke(address + i, value);
        }
        return this;
    }

    /** Shows these instructions from line 8, at normal width. */
    public Bench list(String hex) {
        return poke(LIST, hex + "41 00 10").poke(0xD402, "00 10").poke(DMACTL, 0x22);
    }

    /** Runs until an instruction is about to start in exactly that cycle, where a poke acts as a write would. */
    public Bench at(int line, int cycle) {
        int frame = video.linesPerFrame() * video.cyclesPerLine();
        long target = atari.cycles() + Math.floorMod(line * video.cyclesPerLine() + cycle - atari.cycles(), frame);
        atari.setPc(IDLE);
        atari.runUntil(target - 130);
        Snapshot start = atari.snapshot();
        for (int odd = 0; odd < 2 && atari.cycles() != target; odd++) {
            atari.restore(start);
            for (int step = 0; atari.cycles() < target; step++) {
                atari.setPc(step < odd ? IDLE : IDLE + 3);
                atari.step();
            }
        }
        assertThat(atari.cycles()).as("the cycle is the CPU's").isEqualTo(target);
        atari.setPc(IDLE);
        return this;
    }

    /** Starts this code, which falls into the idle loop. */
    public Bench start(String hex) {
        poke(CODE, hex + "4C 00 C0");
        atari.setPc(CODE);
        return this;
    }

    public Bench frame() {
        atari.runFrame();
        return this;
    }

    /** The colours of the finished frame's pixels, two to a colour clock. */
    public int[] colours(int line, int clock, int count) {
        var pixels = new byte[Frames.WIDTH * Frames.HEIGHT];
        video.copyFrame(pixels);
        var colours = new int[count];
        int first = (line - Frames.FIRST_LINE) * Frames.WIDTH + 2 * (clock - Frames.FIRST_CLOCK);
        Arrays.setAll(colours, i -> pixels[first + i] & 0xFF);
        return colours;
    }

    /** A character for each colour clock: p to s for the players, 0 to 3 for the playfields, a dot for background. */
    public String layers(int line, int clock, int count) {
        int[] colours = colours(line, clock, 2 * count);
        var text = new StringBuilder();
        for (int i = 0; i < colours.length; i += 2) {
            text.append(colours[i] >> 4 < LAYERS.length() ? LAYERS.charAt(colours[i] >> 4) : '?');
        }
        return text.toString();
    }

    /** The eight high-resolution pixels from a colour clock on, as a byte. */
    public int litPixels(int line, int clock) {
        return Arrays.stream(colours(line, clock, 8)).reduce(0, (bits, colour) -> bits << 1 | (colour >> 1 & 1));
    }

    /** Runs to the end of the frame, and gives the first letter of what each cycle of a line was stolen for. */
    public String dma(int line) {
        var chart = new StringBuilder(".".repeat(video.cyclesPerLine()));
        atari.setObserver(new Observer() {
            @Override
            public void fetch(long cycle, Fetch kind, int address) {
                if (cycle / video.cyclesPerLine() % video.linesPerFrame() == line) {
                    chart.setCharAt(
                            (int) (cycle % video.cyclesPerLine()), kind.name().charAt(0));
                }
            }
        });
        frame();
        atari.setObserver(null);
        return chart.toString();
    }
}

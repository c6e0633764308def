package playfield.emulator.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import playfield.emulator.atari.Atari;
import playfield.emulator.atari.AtariConfig;
import playfield.emulator.atari.AtariModel;
import playfield.emulator.atari.Rom;
import playfield.emulator.cpu.CpuModel;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;
import playfield.emulator.input.Keystroke;
import playfield.emulator.machine.Stop;
import playfield.emulator.machine.Video;
import playfield.emulator.media.MediaException;
import playfield.emulator.media.MediaFiles;
import playfield.emulator.media.Medium;
import playfield.emulator.tv.VideoStandard;

/** An Atari driven as a person and a program drive it: by its controls, and by calling the OS. */
final class Computer {
    /** Where a test's own code goes. */
    static final int CODE = 0x0600;

    static final int WIDTH = 336;
    static final int HEIGHT = 240;

    private static final int IDLE_LOOP = 0x06F0;
    private static final int PATIENCE_FRAMES = 1000;

    final Atari atari;

    Computer(AtariConfig config) {
        atari = new Atari(config);
    }

    static AtariConfig config(Rom os, VideoStandard video) {
        return new AtariConfig(AtariModel.ATARI_130XE, video, CpuModel.NMOS_6502, os);
    }

    static AtariConfig config(Rom os, Rom basic) {
        return new AtariConfig(
                AtariModel.ATARI_130XE,
                VideoStandard.PAL,
                CpuModel.NMOS_6502,
                os,
                Optional.of(basic),
                OptionalLong.empty());
    }

    static Computer switchedOn() {
        return new Computer(config(Rom.builtIn(), VideoStandard.PAL));
    }

    /** Booted, with a program that does nothing until {@link #call} tells it to. */
    static Computer idle() {
        return switchedOn().startIdling();
    }

    Computer startIdling() {
        return insert("idle.xex", MediaFiles.hex("FFFF F006 F206 4CF006")).runTo(IDLE_LOOP);
    }

    Computer insert(String name, byte[] file) {
        try {
            atari.insert(Medium.open(name, file));
        } catch (MediaException e) {
            throw new AssertionError(e);
        }
        return this;
    }

    Computer runTo(int address) {
        atari.setBreakpoint(address, true);
        long limit = atari.frames() + PATIENCE_FRAMES;
        while (runFrame() != Stop.BREAKPOINT) {
            assertThat(atari.frames()).as("frames to reach $%04X", address).isLessThan(limit);
        }
        atari.setBreakpoint(address, false);
        return this;
    }

    Computer runUntil(BooleanSupplier condition) {
        long limit = atari.frames() + PATIENCE_FRAMES;
        while (!condition.getAsBoolean()) {
            runFrame();
            assertThat(atari.frames())
                    .as("frames, with the screen showing %s", rows())
                    .isLessThan(limit);
        }
        return this;
    }

    Computer runUntilShown(String text) {
        return runUntil(() -> rows().stream().anyMatch(row -> row.contains(text)));
    }

    Computer runFrames(int count) {
        long end = atari.frames() + count;
        while (atari.frames() < end) {
            runFrame();
        }
        return this;
    }

    private Stop runFrame() {
        Stop stop = atari.runFrame();
        if (stop == Stop.JAMMED) {
            throw new AssertionError("the CPU jammed at $%04X".formatted(atari.pc()));
        }
        return stop;
    }

    /** Calls a routine from the idle loop, and gives Y as it returns. */
    int call(int address, int a, int x, int y) {
        begin(address, a, x, y);
        return finish();
    }

    /** Starts a call that needs input before it can {@link #finish}. */
    void begin(int address, int a, int x, int y) {
        if (atari.pc() != IDLE_LOOP) {
            runTo(IDLE_LOOP);
        }
        poke(IDLE_LOOP - 9, 0xA9, a, 0xA2, x, 0xA0, y, 0x20, address, address >> 8);
        atari.setPc(IDLE_LOOP - 9);
    }

    int finish() {
        return runTo(IDLE_LOOP).atari.register("y");
    }

    boolean carry() {
        return (atari.register("p") & 1) != 0;
    }

    void apply(Input input) {
        atari.controls().orElseThrow().apply(input);
    }

    Computer press(Keystroke keystroke) {
        keystroke.inputs(true).forEach(this::apply);
        runFrames(3);
        keystroke.inputs(false).forEach(this::apply);
        return runFrames(5);
    }

    Computer press(Key key) {
        return press(Keystroke.of(key));
    }

    Computer type(String text) {
        text.chars().forEach(character -> press(Keystroke.typing(character).orElseThrow()));
        return this;
    }

    /** The text of the last frame, with no spaces at the ends of rows. */
    List<String> rows() {
        return atari.video().orElseThrow().textRows().stream()
                .map(String::stripTrailing)
                .toList();
    }

    /** The last frame's colour values, {@link #WIDTH} to a row. */
    byte[] picture() {
        Video video = atari.video().orElseThrow();
        var pixels = new byte[video.width() * video.height()];
        video.copyFrame(pixels);
        return pixels;
    }

    int peek(int address) {
        return atari.peek(address);
    }

    int word(int address) {
        return peek(address) | peek(address + 1) << 8;
    }

    byte[] bytes(int address, int count) {
        var bytes = new byte[count];
        for (int i = 0; i < count; i++) {
            bytes[i] = (byte) peek(address + i);
        }
        return bytes;
    }

    String text(int address, int count) {
        return new String(bytes(address, count), ISO_8859_1);
    }

    void poke(int address, int... values) {
        for (int i = 0; i < values.length; i++) {
            atari.poke(address + i, values[i] & 0xFF);
        }
    }

    void pokeWord(int address, int value) {
        poke(address, value, value >> 8);
    }

    void pokeText(int address, String text) {
        poke(address, text.chars().toArray());
    }

    void pokeBytes(int address, byte[] bytes) {
        pokeText(address, new String(bytes, ISO_8859_1));
    }

    void pokeHex(int address, String digits) {
        pokeBytes(address, MediaFiles.hex(digits));
    }
}

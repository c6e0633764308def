package playfield.emulator.atari;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.media.MediaFiles.car;
import static playfield.emulator.media.MediaFiles.rom;
import static playfield.emulator.sound.Spectrum.loudness;

import org.junit.jupiter.api.Test;
import playfield.emulator.input.Input;
import playfield.emulator.input.InputRecording;
import playfield.emulator.input.Key;
import playfield.emulator.input.RecordingException;
import playfield.emulator.machine.Controls;
import playfield.emulator.machine.InputReplay;
import playfield.emulator.machine.Sound;
import playfield.emulator.media.CartridgeImage;
import playfield.emulator.media.MediaException;

/** The chips and the media as the CPU meets them. */
class PeripheralsTest {
    private static final int TRIG3 = 0xD013;
    private static final int PORTA = 0xD300;
    private static final int SKCTL = 0xD20F;

    private final Bench bench = new Bench().poke(0xD302, 0x3C).poke(SKCTL, 3);
    private final Atari atari = bench.atari;
    private final Controls controls = atari.controls().orElseThrow();
    private final Sound sound = atari.sound().orElseThrow();

    @Test
    void joysticksAndPaddleButtonsPullPortALow() {
        controls.apply(new Input.Joystick(0, Input.Joystick.UP | Input.Joystick.FIRE));
        controls.apply(new Input.Joystick(1, Input.Joystick.DOWN));
        controls.apply(new Input.Paddle(3, 40, true));
        assertThat(atari.peek(PORTA)).isEqualTo(0x5E);
        assertThat(atari.piaState().a().levels()).isEqualTo(0x5E);
        bench.poke(0xD20B, 0).frame();
        assertThat(atari.pokeyState().pots().get(3)).isEqualTo(40);
    }

    @Test
    void aKeyInterruptsTheCpu() {
        bench.poke(0xD20E, 0x40).start("58").frame();
        atari.setBreakpoint(Bench.NMI_HANDLER, true);
        controls.apply(new Input.KeyChange(Key.SPACE, true));
        bench.frame();
        assertThat(atari.pc()).isEqualTo(Bench.NMI_HANDLER);
        assertThat(atari.pokeyState().kbcode()).isEqualTo(0x21);
    }

    @Test
    void aCartridgeCoversRamAndIsSensedUntilAReadSwitchesItOff() throws MediaException {
        assertThat(bench.poke(0xA000, 0x77).atari.peek(TRIG3)).isZero();
        atari.insert(CartridgeImage.parse(car(8, rom(64))));
        bench.start("AD 05 D5 8D 00 A0").frame();
        atari.peek(0xD508);
        assertThat(atari.peek(0xA000)).isEqualTo(5);
        assertThat(atari.peek(TRIG3)).isEqualTo(1);
        bench.start("AD 08 D5").frame();
        assertThat(atari.peek(0xA000)).isEqualTo(0x77);
        assertThat(atari.peek(TRIG3)).isZero();
    }

    @Test
    void aSecondOfCyclesGivesASecondOfSamples() {
        atari.runUntil((long) atari.cyclesPerSecond());
        assertThat(sound.takeSamples()).hasSizeBetween(47_999, 48_000);
    }

    @Test
    void theConsoleSpeakerClicks() {
        bench.poke(0xD01F, 8).frame().frame();
        sound.takeSamples();
        bench.poke(0xD01F, 0).frame();
        assertThat(loudness(sound.takeSamples())).isGreaterThan(500);
    }

    @Test
    void aReplayAppliesEachInputAtItsTimeFromItsStart() throws RecordingException {
        long origin = bench.frame().atari.cycles();
        var recording = InputRecording.parse("playfield-input 1\nframe 2 joystick 1 none\ncycle 500 joystick 1 left");
        var replay = new InputReplay(recording, atari, controls);
        replay.applyDue();
        assertThat(atari.peek(PORTA)).isEqualTo(0xFF);
        atari.runUntil(replay.nextCycle());
        replay.applyDue();
        assertThat(atari.peek(PORTA)).isEqualTo(0xFB);
        assertThat(replay.nextCycle()).isEqualTo(origin + 2 * 312 * 114);
    }
}

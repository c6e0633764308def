package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.media.MediaFiles.hex;
import static playfield.emulator.os.Documented.BOOTQ;
import static playfield.emulator.os.Documented.COLDST;
import static playfield.emulator.os.Documented.LMARGN;
import static playfield.emulator.os.Documented.RAMTOP;
import static playfield.emulator.os.Documented.SAVMSC;
import static playfield.emulator.os.Documented.WARMST;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.emulator.atari.AtariConfig;
import playfield.emulator.atari.AtariModel;
import playfield.emulator.atari.Rom;
import playfield.emulator.cpu.CpuModel;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;
import playfield.emulator.media.MediaFiles;
import playfield.emulator.tv.VideoStandard;

class StartTest {
    /** Two sectors for $0700. The boot code points DOSVEC at $0780, and DOSINI counts its calls at $0600. */
    private static byte[] bootDisk(String bootCodeEnd) {
        var data = new byte[720 * 128];
        byte[] first = hex("00 02 0007 1007  A980 850A A907 850B" + bootCodeEnd + "EE0006 60");
        System.arraycopy(first, 0, data, 0, first.length);
        System.arraycopy(hex("4C8007"), 0, data, 128, 3);
        return MediaFiles.atr(128, data);
    }

    /** Its init routine counts its calls at $0601, and it starts at $A004. */
    private static byte[] cartridge(int flags) {
        var rom = new byte[0x2000];
        System.arraycopy(hex("EE0106 60 4C04A0"), 0, rom, 0, 7);
        System.arraycopy(hex("04A0 00 %02X 00A0".formatted(flags)), 0, rom, 0x1FFA, 6);
        return MediaFiles.car(1, rom);
    }

    @Test
    void theSourceBuildsWithNoFinding() {
        Path project = Path.of("src/main/resources/playfield/emulator/os/main.ngp");

        assertThat(new Assembler().build(BuildRequest.of(project)).findings()).isEmpty();
    }

    @Test
    void withNothingToRunItIsAMemoPad() {
        var computer = Computer.switchedOn().runUntilShown("PLAYFIELD MEMO PAD");

        assertThat(computer.type("hello\n").rows().get(1)).isEqualTo("  HELLO");
    }

    @Test
    void aProgramGetsControlWithinTwentyFrames() {
        assertThat(Computer.idle().atari.frames()).isLessThan(20);
    }

    @ParameterizedTest
    @CsvSource({
        "WARMST, 0008, 00",
        "POKMSK and BRKKEY, 0010, C0 FF",
        "margins and cursor, 0052, 02 27 00 0200 00 40BC",
        "RAMTOP, 006A, C0",
        "SDMCTL to SSKCTL, 022F, 22 20BC 03",
        "sticks, 0278, 0F0F0F0F 0101010101010101 01010101",
        "SHFLOK and BOTSCR, 02BE, 40 18",
        "colours, 02C0, 00000000 28CA944600",
        "RAMSIZ to MEMLO, 02E4, C0 1FBC 0007",
        "CHACT and CHBAS, 02F3, 02 E0",
        "CH, 02FC, FF",
        "HATABS, 031A, 5030E4 4340E4 4500E4 5310E4 4B20E4 00",
        "PORTB to PBCTL, D301, FF 3C 3C",
    })
    void aProgramFindsTheDocumentedValues(String name, String address, String bytes) {
        byte[] expected = hex(bytes);

        assertThat(Computer.idle().bytes(Integer.parseInt(address, 16), expected.length))
                .as(name)
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"PAL, 1", "NTSC, 0"})
    void itTellsPalFromNtsc(VideoStandard video, int flag) {
        var computer = new Computer(Computer.config(Rom.builtIn(), video)).startIdling();

        assertThat(computer.peek(0x62)).isEqualTo(flag);
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 1"})
    void ckeyTellsWhetherStartWasHeld(boolean held, int flag) {
        var computer = Computer.switchedOn();
        computer.apply(new Input.KeyChange(Key.START, held));

        assertThat(computer.startIdling().peek(0x03E9)).isEqualTo(flag);
    }

    @ParameterizedTest
    @EnumSource(CpuModel.class)
    void aColdStartClearsNoisyMemory(CpuModel cpu) {
        var config = new AtariConfig(
                AtariModel.ATARI_800XL, VideoStandard.PAL, cpu, Rom.builtIn(), Optional.empty(), OptionalLong.of(7));
        var computer = new Computer(config).startIdling();

        assertThat(computer.bytes(0x80, 0x80)).containsOnly(0);
        assertThat(computer.bytes(0x700, 0xBC20 - 0x700)).containsOnly(0);
    }

    @Test
    void aDiskBootsAndRestartsAtReset() {
        var computer = Computer.switchedOn().insert("d.atr", bootDisk("18 60")).runTo(0x0780);
        assertThat(computer.peek(BOOTQ)).isEqualTo(1);
        assertThat(computer.peek(0x0600)).isEqualTo(1);

        computer.poke(LMARGN, 9);
        computer.press(Key.RESET).runTo(0x0780);

        assertThat(computer.peek(WARMST)).isEqualTo(0xFF);
        assertThat(computer.peek(0x0600)).isEqualTo(2);
        assertThat(computer.peek(LMARGN)).isEqualTo(2);
    }

    @Test
    void coldstTurnsResetIntoAColdStart() {
        var computer = Computer.switchedOn().insert("d.atr", bootDisk("18 60")).runTo(0x0780);
        computer.poke(COLDST, 1);
        computer.poke(0x4000, 0x55);

        computer.press(Key.RESET).runTo(0x0780);

        assertThat(computer.peek(WARMST)).isZero();
        assertThat(computer.peek(0x4000)).isZero();
    }

    @Test
    void bootCodeThatFailsIsReported() {
        var computer = Computer.switchedOn().insert("d.atr", bootDisk("38 60"));

        assertThat(computer.runUntilShown("BOOT ERROR").peek(BOOTQ)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"4, 0", "5, 1"})
    void aCartridgeSaysWhetherTheDiskBootsFirst(int flags, int booted) {
        var computer = Computer.switchedOn().insert("c.car", cartridge(flags)).insert("d.atr", bootDisk("18 60"));

        computer.runTo(0xA004);

        assertThat(computer.peek(0x0601)).isEqualTo(1);
        assertThat(computer.peek(BOOTQ)).isEqualTo(booted);
        assertThat(computer.peek(RAMTOP)).isEqualTo(0xA0);
        assertThat(computer.word(SAVMSC)).isEqualTo(0x9C40);
    }

    @Test
    void aDiagnosticCartridgeRunsBeforeTheOs() {
        var computer = Computer.switchedOn().insert("c.car", cartridge(0x80)).runTo(0xA000);

        assertThat(computer.atari.cycles()).isLessThan(200);
    }

    @Test
    void withNoBasicABlankRomTakesItsPlace() {
        var computer = Computer.idle();
        computer.poke(0xA000, 0x55);

        computer.poke(0xD301, 0xFD);
        computer.poke(0xA000, 0x66);
        assertThat(computer.peek(0xA000)).isEqualTo(0xFF);

        computer.poke(0xD301, 0xFF);
        assertThat(computer.peek(0xA000)).isEqualTo(0x55);
    }

    @Test
    void withNoBasicOnlyTheOsFindsOptionHeld() {
        byte[] readConsole = hex("A908 8D1FD0 AC1FD0");
        var rom = new byte[0x4000];
        System.arraycopy(readConsole, 0, rom, 0, readConsole.length);
        rom[0x3FFD] = (byte) 0xC0;
        var otherOs = new Computer(Computer.config(new Rom(rom), VideoStandard.PAL));
        var program = Computer.idle();
        program.pokeBytes(Computer.CODE, readConsole);
        program.poke(Computer.CODE + readConsole.length, 0x60);

        assertThat(otherOs.runTo(0xC000 + readConsole.length).atari.register("y"))
                .isEqualTo(3);
        assertThat(program.call(Computer.CODE, 0, 0, 0)).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource({"false, 160", "true, 192"})
    void optionSwitchesBasicOff(boolean option, int pages) {
        var basic = new Rom(Arrays.copyOfRange(cartridge(4), 16, 16 + 0x2000));
        var computer = new Computer(Computer.config(Rom.builtIn(), basic));
        computer.apply(new Input.KeyChange(Key.OPTION, option));

        assertThat(computer.runFrames(25).peek(RAMTOP)).isEqualTo(pages);
        computer.apply(new Input.KeyChange(Key.OPTION, false));
        assertThat(computer.press(Key.RESET).peek(RAMTOP)).isEqualTo(pages);
    }
}

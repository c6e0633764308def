package playfield.emulator.elf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;
import playfield.emulator.machine.Fetch;
import playfield.emulator.machine.Observer;
import playfield.emulator.machine.Stop;
import playfield.emulator.machine.Video;

class ElfTest {
    /** R1 = $0042, R2 = $00FF, R3 = $0020; then P = 3, X = 2 and the display on. */
    private static final String SET_UP = "F8 42 A1 F8 FF A2 F8 20 A3 E2 D3";
    /** Shows $0100 to $01FF with each row four times. */
    private static final String HANDLER =
            "72 70 22 78 22 52 C4 C4 C4 F8 01 B0 F8 00 A0 80 E2 E2 20 A0 E2 20 A0 E2 20 A0 3C 4F 30 40";

    private final Elf elf = new Elf();

    private void store(int address, String hex) {
        byte[] bytes = HexFormat.ofDelimiter(" ").parseHex(hex);
        for (int i = 0; i < bytes.length; i++) {
            elf.poke(address + i, bytes[i]);
        }
    }

    /** Runs code with R2 = X on the byte $40 at $0080, and then reads registers. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            F8 C1 F4             | d=01 df=1
            F8 FF FE F8 01 74    | d=42 df=0
            F8 01 F5             | d=3F df=1
            F8 41 F5             | d=FF df=0
            F8 01 75             | d=3E df=1
            F8 41 F7             | d=01 df=1
            F8 40 77             | d=FF df=0
            F8 F0 FC 10 7C 00    | d=01 df=0
            F8 01 FD 00 7D 05    | d=05 df=0
            F8 00 FF 01 7F 01    | d=FD df=1
            F8 0F F1             | d=4F
            F8 C0 F2             | d=40
            F8 C0 F3             | d=80
            F8 0F F9 30 FA 3C FB 01 | d=3D
            F8 81 F6             | d=40 df=1
            F8 81 F6 76          | d=A0 df=0
            F8 81 FE 7E          | d=05 df=0
            02                   | d=40 r2=80
            42                   | d=40 r2=81
            F0                   | d=40 r2=80
            72 60                | d=40 r2=82
            F8 07 73 12 02       | d=07 r2=80
            F8 07 52 F8 00 F0    | d=07
            25                   | r5=FFFF
            25 15                | r5=0
            F8 12 B5 F8 34 A5 95 | r5=1234 d=12
            F8 34 A5 95 85       | d=34
            7B                   | q=1
            7B 7A E7             | q=0 x=7
            79 12 02             | t=20 x=0 d=20
            79 E2 78 02          | d=20 r2=7F
            E0 71 50             | x=5 p=0 ie=0
            E0 71 00 70 30       | x=3 ie=1
            64                   | leds=40 r2=81
            38 7B                | q=0
            32 03 7B             | q=0
            3A 03 7B             | q=1
            C2 00 04 7B          | q=0
            CB 00 04 7B          | q=0
            C3 00 04 7B          | q=1
            C8 7B 7B             | q=0
            C4 7B                | q=1
            CE 7B 7B             | q=0
            C6 7B 7B             | q=1
            C7 7B 7B             | q=0
            CF 7B 7B             | q=1
            C5 7B 7B             | q=0
            CD 7B 7B             | q=1
            CC 7B 7B             | q=0
            """)
    void instructionsCompute(String code, String expected) {
        store(0, code);
        store(0x80, "40");
        elf.setRegister("x", 2);
        elf.setRegister("r2", 0x80);
        assertThat(elf.runUntil(100)).isEqualTo(Stop.PROGRAM_RETURNED);
        for (String pair : expected.split(" ", -1)) {
            String[] parts = pair.split("=", -1);
            assertThat(elf.register(parts[0])).as(parts[0]).isEqualTo(Integer.parseInt(parts[1], 16));
        }
    }

    @Test
    void rowCTakesThreeCyclesAndAllElseTwo() {
        for (int opcode = 0; opcode < 256; opcode++) {
            var fresh = new Elf();
            fresh.poke(0, opcode);
            Stop stop = fresh.step();
            if (opcode == 0x68) {
                assertThat(stop).isEqualTo(Stop.JAMMED);
                assertThat(fresh.pc()).isZero();
            } else {
                assertThat(fresh.cycles()).as("%02X", opcode).isEqualTo(opcode >> 4 == 0xC ? 3 : 2);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0x01FE, 0x0110", "0x01FF, 0x0210"})
    void aShortBranchStaysInThePageOfItsOperand(int address, int target) {
        store(address, "30 10");
        elf.setPc(address);
        elf.step();
        assertThat(elf.pc()).isEqualTo(target);
    }

    private void startDisplay(String mainLoop) {
        store(0, SET_UP);
        store(0x20, "69 " + mainLoop);
        store(0x40, HANDLER);
        for (int i = 0; i < 256; i++) {
            elf.poke(0x100 + i, i);
        }
    }

    private byte[] nextFrame() {
        assertThat(elf.runFrame()).isEqualTo(Stop.FRAME_END);
        Video video = elf.video().orElseThrow();
        byte[] pixels = new byte[video.width() * video.height()];
        video.copyFrame(pixels);
        return pixels;
    }

    private static byte[] expectedPicture() {
        byte[] pixels = new byte[64 * 128];
        for (int i = 0; i < pixels.length; i++) {
            int value = i / 256 * 8 + i % 64 / 8;
            pixels[i] = (byte) (value >> (7 - i % 8) & 1);
        }
        return pixels;
    }

    @ParameterizedTest
    @CsvSource({"30 21", "00 30 21"})
    void twoCycleCodeAndIdlingKeepThePictureSteady(String mainLoop) {
        startDisplay(mainLoop);
        for (int frame = 0; frame < 5; frame++) {
            assertThat(nextFrame()).isEqualTo(expectedPicture());
        }
        assertThat(elf.cycles()).isEven();
    }

    @Test
    void aLongBranchDisturbsThePicture() {
        startDisplay("C0 00 21");
        assertThat(List.of(nextFrame(), nextFrame(), nextFrame()))
                .anySatisfy(frame -> assertThat(frame).isNotEqualTo(expectedPicture()));
    }

    @Test
    void theFirstDmaComesTwentyNineCyclesAfterTheHandlerStarts() {
        startDisplay("30 21");
        List<Long> interrupts = new ArrayList<>();
        List<Long> fetches = new ArrayList<>();
        elf.setObserver(new Observer() {
            @Override
            public void interrupt(long cycle, String name) {
                interrupts.add(cycle);
            }

            @Override
            public void fetch(long cycle, Fetch kind, int address) {
                fetches.add(cycle);
            }
        });
        elf.runFrame();
        assertThat(interrupts).containsExactly(78L * 14);
        assertThat(fetches).hasSize(1024).startsWith(78L * 14 + 1 + 29);
        assertThat(elf.cpuCycles()).isEqualTo(3668 - 1024);
        assertThat(elf.stackDepth()).isZero();
    }

    @Test
    void aSavedStateGoesOnAsTheOriginalDoes() {
        startDisplay("C0 00 21");
        elf.runUntil(5000);
        var copy = new Elf();
        copy.loadState(elf.saveState());
        elf.runUntil(12_000);
        while (copy.cycles() < 12_000) {
            copy.step();
        }
        assertThat(copy.snapshot()).isEqualTo(elf.snapshot());
    }

    @Test
    void theKeypadAndTheInButtonReachTheProgram() {
        store(0, "F8 80 A2 E2 3F 04 6C 64 00");
        assertThat(elf.runUntil(100)).isEqualTo(Stop.CYCLE_REACHED);
        for (Key key : List.of(Key.C, Key.Z, Key.DIGIT_7, Key.RETURN)) {
            elf.controls().orElseThrow().apply(new Input.KeyChange(key, true));
        }
        assertThat(elf.runUntil(200)).isEqualTo(Stop.PROGRAM_RETURNED);
        assertThat(elf.register("leds")).isEqualTo(0xC7);
    }
}

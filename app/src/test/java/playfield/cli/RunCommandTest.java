package playfield.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.Programs.EXAMPLES;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.workspace.Overlaid;

class RunCommandTest {
    private static final Path TICK = EXAMPLES.resolve("tick");
    private static final Path ROBOT = EXAMPLES.resolve("dispatch");

    @TempDir
    Path folder;

    @Test
    void runsSourceOnTheAtariAndPrintsItsScreen() {
        Console console = Console.of("run", TICK, "--frames", 30, "--screen-text", "--stats");
        assertThat(console.status()).isZero();
        assertThat(console.out().lines()).contains("  HELLO FROM PLAYFIELD", "frames: 30");
    }

    @Test
    void aProgramStartsOnAScreenThatHasBeenShownAndItsFirstFrameIsWhole() throws IOException {
        Path picture = folder.resolve("start.png");
        Console.of("run", TICK, "--frames", 0, "--screenshot", picture);
        assertThat(ImageIO.read(picture.toFile()).getRaster().getSample(168, 120, 0))
                .isEqualTo(0x94);
        assertThat(Console.of("run", TICK, "--frames", 1, "--screen-text").out())
                .contains("HELLO FROM PLAYFIELD");
    }

    @ParameterizedTest
    @CsvSource({"130xe, xex", "800xl, atr", "xegs32, car \"xegs32\""})
    void untilWaitsForTheLabelsOwnPhase(String machine, String container) throws IOException {
        for (var module : Overlaid.MODULES.entrySet()) {
            Files.writeString(folder.resolve(module.getKey()), module.getValue());
        }
        Files.writeString(folder.resolve("main.ngp"), Overlaid.project(machine, container));
        assertThat(Console.of("run", folder, "--until", "secondAct", "--dump", "pears:plums")
                        .out())
                .contains("3100: 02 07");
        Console checked = Console.of("run", folder, "--check", "--until", "secondAct", "--dump", "pears:plums");
        assertThat(checked.out()).contains("3100: 02 07");
        assertThat(checked.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"6502, 33", "65SC02, 21"})
    void startsAnywhereOnEitherCpu(String cpu, int cycles) {
        Console console = Console.of(
                "run",
                ROBOT,
                "--cpu",
                cpu,
                "--start",
                "move",
                "--poke",
                "column=0509",
                "--dump",
                "column:row",
                "--stats");
        assertThat(console.out().lines()).contains("0080: 05 08", "cycles: " + cycles);
    }

    @Test
    void stopsBeforeAnAddress() {
        assertThat(Console.of("run", ROBOT, "--until", "move", "--stats").out().lines())
                .contains("instructions: 5", "a: $02", "s: $FB");
        Console missed = Console.of("run", ROBOT, "--until", "$9000");
        assertThat(missed.status()).isEqualTo(1);
        assertThat(missed.err()).contains("`$9000` was not reached: the program returned");
    }

    @ParameterizedTest
    @CsvSource({"bare", "800xl", "130xe"})
    void aRawImageRunsOnEveryMachine(String machine) throws IOException {
        Console console = Console.of(
                "run", image("A92A8D100660"), "--load", "0x600", "--machine", machine, "--dump", "$610:$610");
        assertThat(console).isEqualTo(new Console(0, "0610: 2A" + System.lineSeparator(), ""));
    }

    @Test
    void aJamIsReportedAtItsCause() throws IOException {
        Console console = Console.of("run", image("EA02"), "--load", 8192, "--machine", "bare");
        assertThat(console.status()).isEqualTo(1);
        assertThat(console.err()).contains("the CPU jammed on the opcode $02 at $2001");
    }

    @Test
    void tracesEachInstruction() {
        assertThat(Console.of("run", ROBOT, "--cycles", 5, "--trace", "-").out().lines())
                .hasSize(2)
                .last()
                .asString()
                .matches(" +2  200B  sty \\$80 +A=00 X=00 Y=00 S=FD P=..");
    }

    @Test
    void writesAPictureAndItsSound() throws IOException, UnsupportedAudioFileException {
        Path png = folder.resolve("tick.png");
        Path wav = folder.resolve("tick.wav");
        Console.of("run", TICK, "--warm-up", 2, "--frames", 50, "--screenshot", png, "--wav", wav);
        BufferedImage picture = ImageIO.read(png.toFile());
        assertThat(picture.getWidth() + "x" + picture.getHeight()).isEqualTo("336x240");
        assertThat(picture.getRaster().getSample(200, 200, 0)).isEqualTo(0x94);
        AudioFileFormat sound = AudioSystem.getAudioFileFormat(wav.toFile());
        assertThat(sound.getFormat().getSampleRate()).isEqualTo(48_000f);
        assertThat(sound.getFrameLength()).isBetween(48_120, 48_145);
    }

    @Test
    void replaysInput() throws IOException {
        Path input = Files.writeString(folder.resolve("keys.txt"), "playfield-input 1\r\nframe 3 joystick 1 left\r\n");
        assertThat(Console.of("run", TICK, "--input", input, "--frames", 6, "--dump", "STICK0:STICK0")
                        .out())
                .startsWith("0278: 0B");
    }

    @Test
    void aBuiltFileRunsAsItsSourceDoes() {
        Path xex = folder.resolve("TICK.XEX");
        Console.of("build", TICK, "-o", xex);
        assertThat(Console.of("run", xex, "--frames", 9, "--dump", "0:$7FF"))
                .isEqualTo(Console.of("run", TICK, "--frames", 9, "--dump", "0:$7FF"));
    }

    @Test
    void aBadFileIsNamedWithItsFault() throws IOException {
        Path xex = Files.write(folder.resolve("cut.xex"), HexFormat.of().parseHex("FFFF00200F20EA"));
        assertThat(Console.of("run", xex).err()).contains("cut.xex: segment 1 ($2000-$200F) is cut short");
        assertThat(Console.of("run", TICK, "--os-rom", xex).err()).contains("cut.xex", "16384");
        assertThat(Console.of("run", folder.resolve("none.atr")).err()).contains("no such file");
    }

    @ParameterizedTest
    @CsvSource({
        "--frames 1, needs an Atari",
        "--cycles -1, takes a count from 0",
        "--until mvoe, did you mean `move`?",
        "--dump 9:1, ends before it starts",
        "--dump 9, takes FIRST:LAST",
        "--poke row=1, pairs of hex digits",
        "--poke $FFFF=0102, runs past $FFFF",
        "--machine c64, takes one of 130xe",
        "--load 0, is for a raw image"
    })
    void aWrongOptionIsExplained(String options, String advice) {
        Console console = Console.of(Stream.concat(Stream.of("run", ROBOT), Stream.of(options.split(" ", -1)))
                .toArray());
        assertThat(console.status()).isEqualTo(2);
        assertThat(console.err()).contains(advice);
    }

    @Test
    void withNoDesktopItSaysWhatToInstallAndWhatToRun() {
        assertThat(OpenCommand.adviceFor(new UnsupportedOperationException("Unable to open DISPLAY")))
                .contains("xvfb", "run examples/tick");
        assertThat(OpenCommand.adviceFor(new UnsupportedOperationException("Unable to load glass GTK library.")))
                .contains("libgtk-3-0");
    }

    private Path image(String hex) throws IOException {
        return Files.write(folder.resolve("image.bin"), HexFormat.of().parseHex(hex));
    }
}

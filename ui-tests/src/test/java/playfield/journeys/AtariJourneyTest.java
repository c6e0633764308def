package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** The Atari as it is used in the window: its controls, its files and its ROMs. */
class AtariJourneyTest extends RunJourney {
    /** Keeps the last key in A, the joysticks in X and the console keys in Y. */
    private static final String CONTROLS = """
            .proc entry
            @again  lda CH
                    ldx PORTA
                    ldy CONSOL
                    jmp @again
            .endp
            """;

    @Test
    void theControlsReachTheAtariAndNoneSticks() throws IOException {
        runControls();
        press(KeyCode.LEFT, KeyCode.F2);
        waitForValue("X", "$FB");
        waitForValue("Y", "$06");

        select("lda CH");
        waitForText(".keys-go-to", "Keys go to: IDE");
        waitForValue("X", "$FF");
        waitForValue("Y", "$07");
        release(KeyCode.LEFT, KeyCode.F2);

        clickOn(".screen");
        keys("F8");
        waitForText(".keys-go-to", "Atari keyboard");
        keys("Left");
        waitForValue("A", "$86");

        keys("Alt+Enter");
        waitUntil("the screen fills the display", () -> bench.stage().isFullScreen());
        keys("F7");
        waitForStatus("Paused at game.asm");
        waitUntil("a pause brings the source back", () -> !bench.stage().isFullScreen());

        keys("Shift+F7", "F5");
        waitForStatus("Running in warp");
        choose("Reset");
        waitUntil("the OS has taken over", () -> !texts(".registers").contains("$86"));
    }

    @Test
    void statesRecordingsAndScreenshotsAreSavedAndComeBack() throws IOException {
        runControls();
        keys("A");
        waitForValue("A", "$3F");
        Path state = save("Save State…", "a.pfstate");
        keys("B");
        waitForValue("A", "$15");
        Path recording = save("Save Input Recording…", "ab.input");
        assertThat(Files.readString(recording)).containsSubsequence("press a", "release a", "press b");
        assertThat(ImageIO.read(save("Save Screenshot…", "shot.png").toFile()).getWidth())
                .isEqualTo(336);

        chosenFiles.add(state);
        command("Load State…");
        waitForValue("A", "$3F");

        chosenFiles.add(recording);
        command("Replay Input Recording…");
        waitForValue("A", "$15");

        command("Video: NTSC");
        waitForValue("A", "$FF");
        act(() -> bench.open(state));
        waitForText(".notice", "130XE PAL");
    }

    @Test
    void aChangedDiskIsSavedOnlyWhenTheUserSaysSo() throws IOException {
        // The boot sector writes itself to sector 2 through DSKINV, and then waits with $42 in X.
        byte[] boot = hex("00 01 00 07 06 07 A9 01 8D 01 03 A9 50 8D 02 03 A9 00 8D 04 03 8D 0B 03"
                + " A9 07 8D 05 03 A9 02 8D 0A 03 20 53 E4 A2 42 4C 27 07");
        byte[] image = Arrays.copyOf(hex("96 02 80 16 80"), 16 + 720 * 128);
        System.arraycopy(boot, 0, image, 16, boot.length);
        Path disk = Files.write(home.resolve("writer.atr"), image);
        launch(disk);
        waitForValue("X", "$42");

        command("Stop");
        choose("Cancel");
        assertThat(disk).hasBinaryContent(image);
        command("Quit");
        choose("Save Disk");
        waitUntil("the window has closed", () -> !bench.stage().isShowing());
        System.arraycopy(boot, 0, image, 16 + 128, boot.length);
        assertThat(disk).hasBinaryContent(image);
    }

    @Test
    void theUsersOwnOsRunsAndBadFilesAreNamed() throws IOException {
        byte[] rom = Arrays.copyOf(hex("A2 5A 4C 02 C0"), 0x4000);
        rom[0x3FFD] = (byte) 0xC0;
        launch(file("broken.xex", "not a program"));
        waitForText(".notice", "broken.xex");

        setOsRom(file("short.rom", "too short"));
        command("Start with No Program");
        waitForText(".notice", "short.rom");
        setOsRom(Files.write(home.resolve("mine.rom"), rom));
        command("Start with No Program");
        waitForValue("X", "$5A");
    }

    private void runControls() throws IOException {
        launchAtariProgram(CONTROLS);
        keys("F5");
        waitForText(".keys-go-to", "joystick 1");
    }

    private Path save(String command, String name) {
        Path file = home.resolve(name);
        chosenFiles.add(file);
        command(command);
        waitForText(".notice", "Saved " + file);
        return file;
    }

    private void setOsRom(Path rom) {
        command("Settings");
        waitForText(".form", "OS ROM");
        act(() -> lookup((Node node) -> node instanceof TextField && "OS ROM".equals(node.getAccessibleText()))
                .<TextField>query()
                .setText(rom.toString()));
    }

    private static byte[] hex(String bytes) {
        return HexFormat.ofDelimiter(" ").parseHex(bytes);
    }
}

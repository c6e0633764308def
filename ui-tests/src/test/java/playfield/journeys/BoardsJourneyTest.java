package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.image.ImageView;
import org.junit.jupiter.api.Test;

/** The machines that are no Atari, in the window. */
class BoardsJourneyTest extends RunJourney {
    @Test
    void anElfStepsATrampolineAndShowsItsPicture() throws IOException {
        launchExample("pixie");
        breakAt("lbr show");
        keys("F5");
        waitForLine("lbr show");
        waitForText(".gutter-row:caret", "tramp");
        waitForValue("R4", "$0002");
        keys("F10");
        waitForLine("ghi COUNT");
        waitForValue("Last step", "24 cycles");
        ImageView screen = read(() -> lookup(".screen .image-view").query());
        waitUntil("there is a picture", () -> screen.getImage() != null);
    }

    @Test
    void aKimKloneStepsNextInNineCyclesAndRunsTheHexFileThatItExports() throws IOException {
        launchExample("forth");
        breakAt("sta IP + 1");
        keys("F5");
        waitForLine("sta IP + 1");
        keys("F10");
        waitForLine("next");
        keys("F10");
        waitForLine("lda IP + 1");
        waitForValue("Last step", "9 cycles");

        Path file = home.resolve("forth.hex");
        chosenFiles.add(file);
        command("Export as Target File…");
        choose("Export…");
        waitForText(".notice", "Exported");
        assertThat(file).content().startsWith(":10020000A240").endsWith(":00000001FF\n");

        command("Machine: KimKlone");
        chosenFiles.add(file);
        command("Run a File…");
        waitForValue("Total", "1,512,885 cycles");
    }
}

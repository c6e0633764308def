package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

/** The views of the picture. The first journey is that of docs/fit-a-dli.md. */
class BeamJourneyTest extends RunJourney {
    @Test
    void aLateDliIsFoundAndMadeToFitItsScanLine() throws IOException {
        runAndPause("Show Beam");
        waitForText(".beam-detail", "114 × 312 = 35,568 cycles");

        choose("1 write in the picture");
        waitForText(".beam-detail", "COLPF2=$34 in the picture · DLI · game.asm:");
        keys("Enter");
        waitForLine("sta COLPF2");

        select("sta WSYNC");
        keys("Alt+Down", "Alt+Down");
        assertThat(text()).containsSubsequence("ldx level", "lda inks,x", "sta WSYNC", "sta COLPF1");
        build();
        keys("Shortcut+Shift+F5");
        waitForStatus("Running");
        waitUntil(
                "the DLI runs, and no write is late",
                () -> texts(".beam-legend").contains("DLI")
                        && texts(".beam-tears").isEmpty());
    }

    @Test
    void aPixelLeadsToTheLineThatColouredIt() throws IOException {
        runAndPause("Show Graphics");
        waitForText(".graphics", "DLI: onDli");
        waitForText(".graphics", "4 × Mode 2, text");

        Node picture = lookup(".screen").lookup(".image-view").query();
        Bounds on = read(() -> picture.localToScreen(picture.getBoundsInLocal()));
        clickOn(on.getCenterX(), on.getMaxY() - on.getHeight() / 4);
        waitForText(".pixel", "COLBK = $32");
        choose(texts(".pixel .hyperlink").get(0));
        assertThat(read(() -> text().lines().toList().get(editor().caretLine() - 1)))
                .contains("sta COLBK");

        command("Show Chips");
        waitForText(".chips", "VBI, DLI enabled");
        choose("NMIEN");
        waitUntil(
                "the caret is on the line that wrote it",
                () -> text().lines().toList().get(editor().caretLine() - 1).contains("sta NMIEN"));

        choose("Fonts");
        waitForText(".graphics", "mode 7, from line 32");
        choose("Players");
        waitForText(".graphics", "No player or missile");
    }

    private void runAndPause(String pane) throws IOException {
        launchAtariProgram(programOf("fit-a-dli.md"));
        breakAt("rti");
        keys("F5");
        waitForLine("rti");
        keys("Shortcut+Shift+F9");
        for (int frame = 0; frame < 2; frame++) {
            Object before = read(() -> texts(".registers"));
            command("Step One Frame");
            waitUntil("a frame has passed", () -> !texts(".registers").equals(before));
        }
        command(pane);
    }
}

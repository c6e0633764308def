package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

/** The views of the picture. The first journey is that of docs/fit-a-dli.md. */
class BeamJourneyTest extends RunJourney {
    private static final String LATE_DLI = """
            .section absolute within $400
            displayList
                    .byte DL_BLANK8, DL_BLANK8, DL_BLANK8
                    .byte 7 | DL_LMS
                    .word picture
                    .byte 2 | DL_DLI
                    .byte 2, 2, 2, 2
                    .byte DL_JVB
                    .word displayList
            .ends

            .section absolute within $1000
            picture .byte screen"     PLAYFIELD      "
                    .byte screen"  SCORE 001250                 LIVES 3  "
                    .byte screen"                                        "
                    .byte screen"   The colours change below the bar.    "
                    .byte screen"                                        "
                    .byte screen"                                        "
            .ends

            .proc entry
                    lda #<displayList
                    sta SDLSTL
                    lda #>displayList
                    sta SDLSTL + 1
                    .root
                    lda #<onDli
                    sta VDSLST
                    .root
                    lda #>onDli
                    sta VDSLST + 1
                    lda #NMI_VBI | NMI_DLI
                    sta NMIEN
            @idle   jmp @idle
            .endp

            .proc onDli
                    pha
                    txa
                    pha
                    sta WSYNC
                    ldx level
                    lda inks,x
                    sta COLPF1
                    lda borders,x
                    sta COLBK
                    lda papers,x
                    sta COLPF2
                    pla
                    tax
                    pla
                    rti
            .endp

            .section absolute
            level   .byte 0
            inks    .byte $0E, $0C
            borders .byte $32, $C2
            papers  .byte $34, $C4
            .ends
            """;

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
        launchAtariProgram(LATE_DLI);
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

package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the editor knows of the language: completion, hovers, navigation, renaming, fixes, fading and unfolding. */
class LanguageJourneyTest extends Journey {
    private static final String MAIN = """
            .macro paint colour
                    lda #colour
                    sta COLBK
            .endm

            .proc entry
                    paint 6
                    jsr draw
                    nop
                    rts
            .endp

            .proc spare
                    rts
            .endp
            """;
    private static final String DRAW = """
            .export draw
            .proc draw ; Draws the player
                    inc HPOSP0
                    rts
            .endp
            .proc erase
                    rts
            .endp
            """;

    @BeforeEach
    void openProject() throws IOException {
        file("game/main.ngp", """
                include "atari/130xe.ngp"
                modules { "main.asm" "draw.asm" "atari/hardware.asm" }
                container xex
                """);
        file("game/draw.asm", DRAW);
        launch(file("game/main.asm", MAIN));
        build();
    }

    private void waitForFile(String name) {
        waitUntil(name + " is in front", () -> editor().id().fileName().equals(name));
    }

    private String caretLine() {
        return read(() -> editor().line(editor().caretLine()));
    }

    private Point2D onScreen(String word) {
        int start = text().indexOf(word);
        waitUntil(
                word + " is drawn",
                () -> editor().area()
                        .getCharacterBoundsOnScreen(start, start + 1)
                        .isPresent());
        Bounds bounds = read(() -> editor().area()
                .getCharacterBoundsOnScreen(start, start + word.length())
                .orElseThrow());
        return new Point2D(bounds.getCenterX(), bounds.getCenterY());
    }

    @Test
    void completionFinishesWordsAndLeavesWholeOnesAlone() {
        select("nop");
        typeText("jsr dr");
        waitForText(".completion", "Draws the player");
        typeText("\n");
        assertThat(caretLine()).isEqualTo("        jsr draw");

        typeText("\nin");
        waitForText(".completion", "inx");
        typeText("x\nsta COLP");
        waitForText(".completion", "COLPM0");
        keys("Down", "Tab");
        assertThat(text()).contains("jsr draw\n        inx\n        sta COLPM1\n");

        typeText("\nlda ");
        keys("Ctrl+Space");
        waitForText(".completion", "entry");
        keys("Esc");
        assertThat(texts(".completion")).isEmpty();
    }

    @Test
    void aHoverComesByMouseAndByKey() {
        moveTo(onScreen("COLBK"));
        waitForText(".hover", "COLOR4 at $02C8");
        select("jsr");
        keys("Shortcut+I");
        waitForText(".hover", "Call a subroutine");
        keys("Esc");
        assertThat(texts(".hover")).isEmpty();
    }

    @Test
    void namesLeadToDefinitionsUsesAndTheLibrary() {
        select("draw");
        keys("F12");
        waitForFile("draw.asm");
        assertThat(caretLine()).startsWith(".proc draw");

        keys("Shift+F12");
        waitForText("#uses", "jsr draw");
        keys("Down", "Enter");
        waitForFile("main.asm");
        assertThat(caretLine()).contains("jsr draw");

        press(KeyCode.SHORTCUT).clickOn(onScreen("COLBK")).release(KeyCode.SHORTCUT);
        waitForFile("hardware.asm");
        assertThat(caretLine()).startsWith("COLBK");

        keys("Shortcut+T");
        waitForText(".quick-pick", "draw.asm:2");
        typeText("eras\n");
        waitForFile("draw.asm");
        assertThat(caretLine()).isEqualTo(".proc erase");

        command("Show Outline");
        waitForText("#outline", "dropped");
        keys("Up", "Enter");
        assertThat(caretLine()).startsWith(".proc draw");
    }

    @Test
    void aRenameRefusesAClashAndThenReachesEveryFile() {
        select("draw");
        keys("F2");
        waitForText(".dialog", "Rename draw");
        typeText("erase\n");
        waitForText(".dialog", "Cannot rename draw to erase");
        choose("Try Another Name");
        typeText("plot\n");
        waitForText(".notice", "Renamed 3 places in 2 files");
        assertThat(text()).contains("jsr plot");
        assertThat(build().succeeded()).isTrue();
    }

    @Test
    void fixesAreMadeFromTheListAndFromTheHover() {
        select("nop");
        typeText("jsr erase ");
        keys("Shortcut+Period");
        waitForText(".fixes", "Export erase");
        keys("Enter");
        assertThat(build().succeeded()).isTrue();

        select("draw");
        typeText("darw ");
        select("darw");
        keys("Shortcut+I");
        waitForText(".hover", "Change to draw");
        // The robot's own glide over the text can outlast the hover's grace.
        robotContext().getBaseRobot().moveMouse(point(".hover-link").query());
        clickOn(MouseButton.PRIMARY);
        waitUntil("the name is mended", () -> text().contains("jsr draw"));
    }

    @Test
    void theBuildShowsInTheText() {
        waitForText(".remark", "dropped: nothing names it");
        assertThat(String.join("", texts(".faded"))).contains(".proc spare").doesNotContain("entry");

        select("paint 6\n        jsr draw");
        waitForText(".selection-cost", "8 bytes, 12 cycles (calls not counted)");

        select("paint 6");
        keys("Shortcut+U");
        waitForText(".listing", "lda #$06");
        double listingEnd = read(() -> {
            Node listing = lookup(".listing").query();
            return listing.localToScreen(0, listing.getLayoutBounds().getHeight())
                    .getY();
        });
        assertThat(listingEnd)
                .isBetween(onScreen("paint 6").getY() + 20, onScreen("jsr").getY());
        typeText("paint 9");
        waitForText(".listing", "lda #$09");
        keys("Shortcut+U");
        assertThat(texts(".listing")).isEmpty();
    }
}

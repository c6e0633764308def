package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;

/** From the welcome page to an exported file, by way of the project tree and Problems. */
class WorkbenchJourneyTest extends Journey {
    @Test
    void aNewProjectGrowsAModuleAndIsExported() throws IOException {
        launch(null);
        choose("New Project…");
        typeText("rocket\n");
        waitForText("#project-tree", "main.asm");
        Path project = folders().projects().resolve("rocket");
        Path main = project.resolve("main.ngp");

        keys("Shortcut+N");
        typeText("engine\n");
        waitUntil("the Module is listed", () -> Files.readString(main).contains("  \"engine.asm\"\n}"));
        typeText("FUEL = 3");
        command("Rename File…");
        typeText("motor\n");
        waitUntil("the list follows", () -> Files.readString(main).contains("\"motor.asm\""));
        assertThat(editor().id().fileName()).isEqualTo("motor.asm");
        assertThat(text()).isEqualTo("FUEL = 3");
        assertThat(build().findings()).isEmpty();

        command("Delete File…");
        choose("Save");
        choose("Delete");
        waitUntil("the Module is off the list", () -> !Files.readString(main).contains("motor"));
        assertThat(project.resolve("motor.asm")).doesNotExist();
        try (Stream<Path> kept = Files.walk(folders().trash())) {
            assertThat(kept.filter(Files::isRegularFile).toList())
                    .singleElement(InstanceOfAssertFactories.PATH)
                    .hasContent("FUEL = 3");
        }

        chosenFiles.add(home.resolve("rocket.xex"));
        keys("Shortcut+E");
        waitForText(".notice", "Exported");
        assertThat(home.resolve("rocket.xex"))
                .hasBinaryContent(build().outputs().get(0).bytes().toArray());
    }

    @Test
    void aTypoInAnExampleIsUnderlinedListedAndMended() {
        launch(null);
        choose("tick");
        waitForText(".build-summary", "Built in");
        assertThat(read(() -> editor().path())).contains(folders().projects().resolve("examples/tick/tick.asm"));

        select("showText");
        typeText("showTxet");
        waitForText(".finding-error", "showTxet");
        waitForText(".remark-error", "showTxet");
        command("Export…");
        waitForText("#problems", "showTxet");
        waitForText(".notice", "Nothing was exported");

        select("COLUMNS");
        keys("F8");
        assertThat(read(() -> editor().line(editor().caretLine()))).contains("showTxet");
        keys("F1");
        waitForText(".manual-text", "NGA");
        keys("Shortcut+W", "Alt+Left");
        assertThat(read(() -> editor().line(editor().caretLine()))).startsWith("COLUMNS");
        select("showTxet");
        typeText("showText");
        waitForText("#problems", "No problems");
        assertThat(texts(".finding-error")).isEmpty();
    }

    @Test
    void theGutterShowsAJccTurningLong() throws IOException {
        launchExample("branches");
        select("jcc @again");
        waitForText(".gutter-row:caret", "short");
        assertThat(texts(".gutter-row:caret")).containsSubsequence("2", "2/3", "short");

        select("STEPS  = 4");
        typeText("STEPS  = 18");
        select("jcc @again");
        waitForText(".gutter-row:caret", "long");
        assertThat(texts(".gutter-row:caret")).containsSubsequence("5", "3/5", "long");
        waitForText(".remark-cost", "3 bytes too far");
    }

    @Test
    void aGutterColumnWidensForAFigureThatWouldTouchItsNeighbour() throws IOException {
        launch(file(
                "wide.asm", ".macro sum\n" + " adc $20FF,x\n".repeat(30) + ".endm\n.proc entry\n sum\n rts\n.endp\n"));
        build();
        select(" sum\n rts");
        keys("Up");
        waitForText(".gutter-row:caret", "120-150");
        waitUntil(
                "the figures stand apart",
                () -> seen(".gutter-row:caret")
                        .allMatch(row -> row.lookup(".cost-cycles")
                                        .getBoundsInParent()
                                        .getMinX()
                                > row.lookup(".cost-bytes").getBoundsInParent().getMaxX() + 3));
    }

    @Test
    void theTabOfAGeneratedModuleFollowsTheBuild() throws IOException {
        file("made/main.asm", ".proc entry\n lda table\n rts\n.endp\n");
        file("made/table.bin", "AB");
        launch(file("made/main.ngp", """
                include "atari/130xe.ngp"
                modules { "main.asm" binary( "table.bin" ) }
                container xex
                """));
        build();
        select("table");
        keys("F12");
        waitForText(".tab", "table (generated).asm");
        String before = text();

        file("made/table.bin", "ABCDE");
        waitUntil("the tab has the new text", () -> !editor().area().getText().equals(before));
        assertThat(texts(".tab")).containsOnlyOnce("table (generated).asm");
    }

    @Test
    void theLabelsComeBackIntoViewAfterALongLine() throws IOException {
        launch(file("long.asm", ".proc entry\n        rts ; " + "and so on ".repeat(30) + "\n.endp\n"));
        select("rts");
        keys("End");
        waitUntil("the view follows the caret", () -> editor().area().getEstimatedScrollX() > 0);
        typeText("\n");
        waitUntil("column one shows", () -> editor().area().getEstimatedScrollX() == 0);
    }

    @Test
    void codeIsCopiedFromTheManual() throws IOException {
        launch(file("empty.asm", ""));
        keys("F1");
        typeText("clearShots");
        waitForText(".manual-text", ".proc clearShots");
        choose("Copy this code");
        keys("Shortcut+W", "Shortcut+V");
        assertThat(text()).startsWith("SHOTS = 8\n").endsWith(".endp\n");
    }

    @Test
    void helpOpensAtTheFindingAndMakesOnlyWhatIsInView() throws IOException {
        launch(file("far.asm", ".proc entry\n@top\n" + "  nop\n".repeat(200) + "  bne @top\n  rts\n.endp\n"));
        build();
        select("bne");
        keys("F1");
        waitForText(".manual-text", "NGA6102");
        assertThat(texts(".manual-text .h3")).startsWith("NGA6102").hasSizeLessThan(30);
    }

    @Test
    void theScrollBarOfALongFileHasAThumbToHold() throws IOException {
        launch(file("long.asm", "; a line\n".repeat(5_000)));
        waitUntil(
                "the thumb is long enough",
                () -> seen(".editor-body .thumb")
                        .anyMatch(thumb -> thumb.getLayoutBounds().getHeight() >= 18));
    }
}

package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.concurrent.Callable;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

/** The memory map and the Branches table, beside the source. */
class MapJourneyTest extends Journey {
    private static final String NOTES = ".map-notes";

    @Test
    void aLineAndItsBlockSelectOneAnother() throws IOException {
        launchExample("dispatch");
        select("inc column");
        waitForText(NOTES, "robot.move");
        waitForText(NOTES, "entry names move");

        keys("Shortcut+M", "Left");
        waitForText(NOTES, "robot.entry");
        assertThat(caretLine()).contains(".proc entry");

        // The picture frames the program, whose last Section takes its right end.
        Node picture = read(() -> lookup(".map-picture").query());
        clickOn(read(() -> picture.localToScreen(
                picture.getLayoutBounds().getWidth() * 0.85,
                picture.getLayoutBounds().getHeight() * 0.6)));
        waitForText(NOTES, "robot.move");

        choose("Table");
        waitForText(".memory-map .data-table", "robot.route");
        Callable<Boolean> atRoute =
                () -> editor().line(editor().caretLine() + 1).startsWith("route");
        // The rows move while the new table scrolls to its selection, so a first click can miss.
        for (int click = 0; click < 10 && !read(atRoute); click++) {
            sleep(600).clickOn("robot.route");
        }
        waitUntil("the caret is at the route", atRoute);
    }

    @Test
    void growthAndAFailedLayoutShowAsTheyAreTyped() throws IOException {
        launchExample("branches");
        waitForText(".map-bar", "Zero page 127 free");
        replace(".res 1", ".res 4");
        waitForText(".map-bar", "+3 B");
        replace(".res 4", ".res 130");
        choose("1 did not fit");
        waitForText(NOTES, "2 bytes too large");
    }

    @Test
    void theBranchesTableFollowsALoopThatGrowsAndLeadsToIt() throws IOException {
        launchExample("branches");
        command("Show Branches");
        waitForText(".branches", "1 short, 1 long");
        replace("STEPS  = 4", "STEPS  = 18");
        waitForText(".branches", "0 short, 2 long");
        waitForText(".branches", "3 too far");
        clickOn("3 too far");
        waitUntil("the caret is at the jcc", () -> caretLine().contains("jcc @again"));
    }

    @Test
    void theOverlayShowsWhatARunningProgramWrites() throws IOException {
        launchExample("dispatch");
        command("Memory Activity Overlay");
        choose("Zero page");
        assertThat(read(this::showsWrites)).isFalse();
        keys("F5");
        waitUntil("writes are marked", this::showsWrites);
    }

    /** The grid asks for that colour only when it has a write to mark. */
    private boolean showsWrites() {
        return lookup(".map-grid .ink-written").tryQuery().isPresent();
    }

    private void replace(String old, String changed) {
        int start = text().indexOf(old);
        act(() -> editor().area().replaceText(start, start + old.length(), changed));
        build();
    }

    private String caretLine() {
        return read(() -> editor().line(editor().caretLine()));
    }
}

package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.control.MenuButton;
import javafx.scene.image.ImageView;
import org.junit.jupiter.api.Test;
import playfield.workspace.launch.LaunchException;

/** What each of the first three examples is there to show. */
class ExamplesJourneyTest extends RunJourney {
    @Test
    void textTypedIntoTickIsInTheScreensPixels() throws IOException, LaunchException {
        launchExample("tick");
        select("HELLO FROM PLAYFIELD");
        typeText("TYPED IN THE EDITOR 42");
        keys("F5");
        var reader = new ScreenText();
        ImageView screen = read(() -> lookup(".screen .image-view").query());
        waitUntil(
                "the screen shows the text",
                () -> screen.getImage() != null
                        && reader.row(screen.getImage(), 2).equals("TYPED IN THE EDITOR 42"));
    }

    @Test
    void aDispatchStepsToItsTargetIn22CyclesAndIn10OnTheOtherCpu() throws IOException {
        launchExample("dispatch");
        breakAt(".dispatch @north");
        keys("F5");
        stepTheDispatch("22 cycles");

        MenuButton cpu = read(() -> lookup("#cpu-choice").query());
        assertThat(read(cpu::getText)).isEqualTo("6502");
        clickOn(cpu).clickOn("65SC02");
        stepTheDispatch("10 cycles");
        assertThat(build().target().cpu().name()).isEqualTo("65sc02");
    }

    @Test
    void aGrowingLoopTurnsItsJccLongAndCosts5CyclesAgainst3() throws IOException {
        launchExample("branches");
        breakAt("jcc @again");
        select("STEPS  = 4");
        typeText("STEPS  = 17");
        keys("F5");
        stepTheJcc("short", "3 cycles");

        select("STEPS  = 17");
        typeText("STEPS  = 18");
        command("Restart");
        stepTheJcc("long", "5 cycles");
    }

    private void stepTheDispatch(String cost) {
        waitForLine(".dispatch @north");
        keys("F10");
        waitForLine("@south  inc row");
        waitForValue("Last step", cost);
    }

    private void stepTheJcc(String form, String cost) {
        waitForLine("jcc @again");
        waitForText(".gutter-row:caret", form);
        keys("F10");
        waitForLine("@again  addUp STEPS");
        waitForValue("Last step", cost);
    }
}

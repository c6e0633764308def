package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The steps of docs/catch-a-bad-dispatch-index.md. */
class ChecksJourneyTest extends RunJourney {
    @Test
    void catchesABadDispatchIndex() throws IOException {
        launchWithBadRoute();
        keys("F5");
        waitForText(".violation", "A is 4, and this .dispatch has 4 targets, so its index must be from 0 to 3");
        waitForLine(".dispatch");
        assertThat(markedLine("violation-line")).isEqualTo(markedLine("current-line"));
        waitForValue("A", "$04");

        command("Step Back");
        waitForLine("jsr move");
        assertThat(texts(".violation")).isEmpty();
        command("Step Back");
        waitForLine("lda route,y");
        waitForValue("Y", "$05");

        select("WEST + 1");
        typeText("WEST");
        build();
        command("Restart");
        waitForStatus("The program returned");
    }

    @Test
    void aCheckThatIsTurnedOffLetsTheProgramRun() throws IOException {
        launchAtariProgram("""
                .proc entry
                @again  sec
                        jmpcc @on
                @on     rts
                .endp
                """);
        keys("F5");
        waitForText(".violation", "game.asm:3: the carry is set");
        choose("Turn Off This Check");
        command("Restart");
        waitForStatus("The program returned");
    }

    private void launchWithBadRoute() throws IOException {
        launchExample("dispatch");
        act(() -> bench.openFile(home.resolve("dispatch/robot.asm")));
        select("WEST, NORTH");
        typeText("WEST + 1, NORTH");
        build();
    }
}

package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class ProfileJourneyTest extends RunJourney {
    private static final String SOURCE = """
            .macro filler n
            .if n > 0
                    .byte 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
                    filler n - 1
            .endif
            .endm
            .proc entry
            @frame  lda RTCLOK + 2
            @wait   cmp RTCLOK + 2
                    beq @wait
                    jsr work
                    jmp @frame
            .endp
            .proc work
                    ldx #10
            @loop   jmp @test
                    filler 13
            @test   dex
                    jne @loop
                    rts
            .endp
            """;

    @Test
    void measuresLinesProcsBranchesAndALap() throws IOException {
        launchAtariProgram(SOURCE);
        keys("F5");
        command("Show Profile");
        waitForText(".profile", "Go to Worst");
        select("jsr work");
        command("Start Stopwatch Here");
        select("jmp @frame");
        command("Stop Stopwatch Here");
        waitForText(".stopwatch", "112 CPU");

        choose("Last frame");
        waitForText(".profile", "Cycles in frame");
        waitForText(".measured-runs", "1/9");
        assertThat(texts(".profile .table-cell")).containsSequence("work", "Main", "1", "106");

        command("Go to Worst Frame");
        waitForStatus("Paused");
        command("Show Branches");
        waitForText(".branches", "jne @loop");
        waitUntil(
                "the long branch has a cost",
                () -> texts(".branches .costly").stream().anyMatch(text -> text.matches("1\\d(\\.\\d)?")));
    }
}

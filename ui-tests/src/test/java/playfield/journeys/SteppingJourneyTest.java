package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class SteppingJourneyTest extends RunJourney {
    @Test
    void aGutterBreakpointFollowsEditsAndComesBackAfterARestart() throws IOException {
        launchExample("dispatch");
        select("inc column");
        waitUntil("the line is in view", () -> texts(".gutter-row:caret").contains("41"));
        clickOn(read(() -> seen(".gutter-row:caret").findFirst().orElseThrow().lookup(".breakpoint")));
        keys("F5");
        waitForStatus("Breakpoint at robot.asm:41");

        select("NORTH = 0");
        typeText("; two more\n; lines\nNORTH = 0");
        breakAt("dec column");
        keys("F5");
        waitForValue("Y", "$02");
        waitForLine("inc column");
        keys("F5");
        waitForLine("dec column");

        command("Save");
        waitUntil("it is saved", () -> !editor().document().modified().get());
        restart();
        build();
        keys("F5");
        waitForStatus("Breakpoint at robot.asm:43");
        command("Remove All Breakpoints");
        keys("F5");
        waitForStatus("The program returned");
    }

    @Test
    void steppingIntoADispatchShowsItsInstructionsOneByOne() throws IOException {
        launchExample("dispatch");
        breakAt(".dispatch @north");
        keys("F5");
        waitForLine(".dispatch @north");
        keys("F11");
        waitForText(".listing-current", "tax");
        keys("F11");
        waitForValue("Last step", "2 cycles");
        waitForLine(".dispatch @north");
        keys("Shift+F11");
        waitForLine("@south");
        assertThat(texts(".editor")).noneMatch(text -> text.contains("pha"));
    }

    @Test
    void aProgramWithNoEntryRunsFromTheProcUnderTheCursor() throws IOException {
        file("sums/sums.asm", """
                .proc first
                        lda #1
                        rts
                .endp
                .proc second
                        lda #2
                        rts
                .endp
                """);
        launch(file(
                "sums/main.ngp", "target { region $2000 .. $BFFF ram }\nmodules { \"sums.asm\" }\ncontainer raw\n"));
        select("lda #2");
        keys("F5");
        waitForStatus("The program returned");
        waitForValue("A", "$02");
        waitForValue("Last run", "8 cycles");
        waitForText("#machine-choice", "Bare");
    }

    @Test
    void stepsGoIntoMacrosAndTheOsAndAJamShowsItsCause() throws IOException {
        launchAtariProgram("""
                .macro chooseHandler
                        ldx #>XITVBV
                        ldy #<XITVBV
                .endm
                .proc entry
                        chooseHandler
                        lda #7
                        jsr SETVBV
                        nop
                        .byte $02
                .endp
                """);
        keys("F10");
        waitForLine("chooseHandler");
        keys("F11");
        waitForLine("ldx #>XITVBV");
        assertThat(markedLine("entered-line"))
                .hasValueSatisfying(line -> assertThat(line).contains("chooseHandler"));
        keys("Shift+F11");
        waitForLine("lda #7");
        keys("F10");
        waitForLine("jsr SETVBV");
        keys("F11");
        waitUntil(
                "the OS's source shows",
                () -> !editor().area().isEditable()
                        && markedLine("current-line").isPresent());
        keys("Shift+F11");
        waitForLine("nop");
        keys("F5");
        waitForStatus("The CPU jammed");
        assertThat(markedLine("jammed-line"))
                .hasValueSatisfying(line -> assertThat(line).contains(".byte $02"));
    }

    @Test
    void aBrokenProgramIsNotRunAndOneThatReturnsSaysSo() throws IOException {
        launchAtariProgram(".proc entry\n        lda missing\n        rts\n.endp\n");
        keys("F5");
        waitForText(".notice", "the build has errors");
        assertThat(read(() -> editor().caretLine())).isEqualTo(2);
        select("missing");
        typeText("#1");
        keys("F5");
        waitForStatus("The program returned");
        assertThat(read(() -> bench.commands().named("Pause").isEnabled()))
                .as("the Atari runs on")
                .isTrue();
    }
}

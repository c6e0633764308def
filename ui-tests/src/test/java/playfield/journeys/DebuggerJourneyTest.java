package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class DebuggerJourneyTest extends RunJourney {
    private static final String COUNTING = """
            .section
            sum     .byte 0
            .ends
            .proc entry
                    ldx #0
            @loop   lda sum
                    clc
                    adc #1
                    sta sum
                    inx
                    jmp @loop
            .endp
            """;

    @Test
    void findWhoCorruptedAByteThenFixItAndCarryOn() throws IOException {
        launchAtariProgram(programOf("find-a-corrupted-byte.md"));
        select("lives");
        keys("Shift+F9");
        command("Warp");
        keys("F5");
        waitForText(".watches", "$00 (0)");
        runTo("jmp @play");

        select("lives");
        command("Who Last Wrote This?");
        waitForText(".last-write", "game.asm:18 in clearShots wrote $00");
        choose("Go back to it");
        waitForLine("sta shots,x");
        waitForValue("X", "$08");
        waitForValue("Data", "$00 to lives");
        waitForText(".watches", "$03 (3)");
        waitForText(".last-write", "game.asm:8 in entry wrote $03");
        command("Show Calls");
        waitForText(".calls", "game.asm:12");

        command("Step Back");
        waitForLine("ldx #SHOTS");
        select("#SHOTS");
        typeText("#SHOTS - 1");
        runTo("jmp @play");
        assertThat(texts(".watches")).contains("$03 (3)");
    }

    @Test
    void watchesAndConditionsFollowARenameWhileTheOldProgramRuns() throws IOException {
        launchAtariProgram(COUNTING);
        select("sum");
        keys("Shift+F9");
        select("inx");
        keys("Alt+F9");
        typeText("[sum] % 4 == 0\n");
        keys("F5");
        waitForText(".watches", "$04 (4)");

        select("sum");
        keys("F2");
        waitForText(".dialog", "Rename sum");
        typeText("total\n");
        waitForText(".watches", "total");
        command("Show Breakpoints");
        waitForText(".root", "if [total] % 4 == 0");
        waitForText(".watches", "$04 (4)");
        keys("F5");
        waitForText(".watches", "$08 (8)");

        select("total");
        keys("Shortcut+Z");
        waitForText(".watches", "sum");
        waitForText(".root", "if [sum] % 4 == 0");
    }

    @Test
    void aBreakpointTakesAConditionLogsAndStopsGoingBack() throws IOException {
        launchAtariProgram(COUNTING);
        select("inx");
        keys("Alt+F9");
        typeText("x == 4\n");
        keys("F5");
        waitForValue("X", "$04");

        command("Add Breakpoint…");
        fill("Address", "sum");
        fill("Message to log", "sum is {[sum]:d}");
        choose("Add");
        command("Add Breakpoint…");
        fill("Address", "summ");
        choose("Add");
        command("Show Breakpoints");
        waitForText(".breakpoint-list", "did you mean `sum`?");
        keys("F5");
        waitForText(".breakpoint-list", "256 hits");
        waitForText(".log", "sum is 5");

        keys("Shift+F4");
        waitForStatus("Breakpoint at game.asm:10, in the past");
        restart();
        command("Show Breakpoints");
        waitForText(".breakpoint-list", "if x == 4");
        waitForText(".breakpoint-list", "logs sum is {[sum]:d}");
    }

    @Test
    void registersAndMemoryAreEditedAndTheDisassemblyMarksChangedCode() throws IOException {
        launchAtariProgram(COUNTING);
        runTo("inx");
        choose("X $00");
        typeText("<(entry + 1) - <entry + $40\n");
        waitForValue("X", "$41");
        choose("C clear");
        choose("C set");
        command("Step One Cycle");
        waitForText(".registers", "(opcode)");
        command("Step One Cycle");

        command("Show Memory");
        typeText("entry + 7\n");
        waitForText(".chosen-byte", "= 1");
        typeText("2a");
        command("Show Disassembly");
        typeText("entry + 6\n");
        waitForText(".address-row:changed", "adc #$2A");

        runTo("clc");
        runTo("inx");
        waitForValue("A", "$2B");
        command("Show History");
        waitForText(".history", "$2B to sum");

        select("sum");
        keys("Shortcut+I");
        waitForText(".hover", "$2B (43)");
    }

    @Test
    void anEditIsPatchedInOrElseReplayedToTheSameFrame() throws IOException {
        launchAtariProgram(COUNTING);
        keys("F10");
        for (int frame = 0; frame < 3; frame++) {
            long before = shownFrame();
            command("Step One Frame");
            waitUntil("a frame has gone by", () -> shownFrame() > before);
        }
        runTo("clc");
        long frame = shownFrame();

        select("#1");
        typeText("#2");
        waitForText(".patched", "Patched 1 byte");
        waitForStatus("at game.asm:7");
        assertThat(read(() -> editor().caretLine()))
                .as("the caret stays with the edit")
                .isEqualTo(8);

        select("ldx #0");
        typeText("ldy #$77\n ldx #0");
        waitForStatus("at game.asm:8");
        command("Show Calls");
        waitForText(".calls", "game.asm:8");
        command("Show Registers");
        choose("Replay to this frame");
        waitForValue("Y", "$77");
        waitForStatus("Paused at");
        assertThat(shownFrame()).isEqualTo(frame);

        command("Show History");
        waitForText(".timeline-words", "Now");
        act(() -> lookup(".history .slider").query().requestFocus());
        keys("Home");
        waitForLine("ldy #$77");
        choose("Go to the present");
        waitForText(".timeline-words", "Now");
        assertThat(shownFrame()).isEqualTo(frame);
    }

    @Test
    void aKeyHeldForTheAtariIsNotTypedIntoTheSourceAtABreakpoint() throws IOException {
        launchAtariProgram(".proc entry\n@wait   lda STRIG0\n        bne @wait\n@fired  jmp @fired\n.endp\n");
        breakAt("jmp @fired");
        String before = text();
        keys("F5");
        waitForText(".keys-go-to", "joystick");

        press(KeyCode.SPACE);
        waitForLine("jmp @fired");
        waitUntil("the editor has the keys", () -> editor().area().isFocused());
        act(() -> List.of(
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.SPACE, false, false, false, false),
                        new KeyEvent(KeyEvent.KEY_TYPED, " ", "", KeyCode.UNDEFINED, false, false, false, false))
                .forEach(editor().area()::fireEvent));
        assertThat(text()).isEqualTo(before);

        // Taps of the fire button are held back too, until it has rested or a key that is not the joystick's is used.
        release(KeyCode.SPACE).type(KeyCode.END, KeyCode.SPACE);
        waitUntil("the space is typed", () -> text().length() == before.length() + 1);
    }

    private void runTo(String text) {
        select(text);
        command("Run to Cursor");
        waitForLine(text);
    }

    private long shownFrame() {
        waitForText(".registers", "Frame");
        List<String> shown = texts(".registers");
        return Long.parseLong(shown.get(shown.indexOf("Frame") + 1));
    }

    private void fill(String field, String text) {
        act(() -> lookup((Node node) -> field.equals(node.getAccessibleText()))
                .query()
                .requestFocus());
        typeText(text);
    }
}

package playfield.journeys;

import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import playfield.assembler.source.SourceId;

/** A diskette whose two Phases lie on the same addresses. */
class PhasesJourneyTest extends RunJourney {
    private static final String PROJECT = """
            include "atari/800xl.ngp"
            modules { "menu.asm" "level.asm" }
            phase menu { needs menu  then level  entry menuStart }
            phase level { needs level  entry levelStart }
            transform zx0 { level.levelStart }
            entry menu
            container atr
            """;

    @Test
    void aBreakpointWaitsForItsPhaseAndTheMapShowsBoth() throws IOException {
        file(
                "game/menu.asm",
                ".export menuStart\n.proc menuStart, absolute at $3000\n        ldx #1\n        .transition level\n.endp\n");
        Path level = file(
                "game/level.asm",
                ".export levelStart\n.proc levelStart, absolute at $3000\n        ldx #2\n@stop   jmp @stop\n.endp\n");
        launch(file("game/main.ngp", PROJECT).getParent());
        build();
        keys("F11");
        waitForLine("ldx #1");
        waitForText(".phase-status", "Phase menu");

        keys("Shortcut+M");
        choose("Phases");
        act(() -> lookup(".map-phases").query().requestFocus());
        keys("Esc", "Down", "Down");
        waitForText(".map-notes", "from menu, loading 5 bytes");
        waitUntil("the Project shows the Phase", () -> caretLine().startsWith("phase level"));

        choose("Picture");
        Node picture = read(() -> lookup(".map-picture").query());
        clickOn(read(() -> picture.localToScreen(20, 64)));
        waitForText(".map-notes", "at the start");
        waitUntil("the lane leads to its Phase", () -> caretLine().startsWith("phase menu"));

        choose("Table");
        clickOn(".map-find");
        typeText("levelStart");
        waitForText(".memory-map .data-table", "Payload, zx0");
        clickOn("Payload, zx0");
        waitUntil("the Payload leads to its Proc", () -> editor().id().equals(new SourceId.OnDisk(level)));
        breakAt("ldx #2");
        command("Restart");
        waitForLine("ldx #2");
        waitForText(".phase-status", "Phase level");
    }

    private String caretLine() {
        return editor().line(editor().caretLine());
    }
}

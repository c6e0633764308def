package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ExistingProjectJourneyTest extends RunJourney {
    private static final String SOURCE = " org $2000\nstart mva #7 $80\nloop inx\n jmp loop\n";

    @Test
    void anExecutableIsDebuggedInItsOwnSourceAndReloadsWithItsBreakpoints() throws IOException {
        launch(assemble(0x2000));
        waitForStatus("Running");
        breakAt("inx");
        waitForStatus("Breakpoint at game.asm:3");
        waitForValue("PC", "$2004");
        assertThat(texts(".editor")).contains("2004");
        assertThat(read(() -> seen(".finding-error").count())).isZero();
        keys("F10");
        waitForLine("jmp loop");

        assemble(0x3000);
        waitForValue("PC", "$3004");
        waitForLine("inx");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theBuildCommandRunsOnlyWhenAskedAndCanBeStopped() throws IOException {
        Path executable = assemble(0x2000);
        Path mark = home.resolve("game/ran");
        launch(executable);
        waitForStatus("Running");
        setCommand("touch ran; echo 'game.asm (3) ERROR: Undeclared label'; exit 2");
        command("Quit");
        waitUntil("the window has closed", () -> !bench.stage().isShowing());
        launch(executable);
        waitForStatus("Running");
        assertThat(mark).doesNotExist();

        command("Build");
        waitForText("#problems", "Undeclared label");
        assertThat(texts("#problems")).contains("game.asm:3");

        setCommand("(while [ -e ran ]; do sleep 0.1; done &); touch escaped; sleep 600");
        command("Run");
        waitUntil("a process has left the command", () -> Files.exists(home.resolve("game/escaped")));
        command("Stop Build Command");
        setCommand("true");
        command("Run");
        waitForText("#problems", "No problems");
    }

    private void setCommand(String text) {
        command("Set Build Command…");
        act(() -> seen(".text-field")
                .filter(field -> "Build command".equals(field.getAccessibleText()))
                .forEach(field -> ((TextField) field).setText(text)));
        choose("Save");
    }

    /** Writes what MADS would for a program at the start of a page. */
    private Path assemble(int address) throws IOException {
        String page = "%02X".formatted(address >> 8);
        file("game/game.asm", SOURCE.replace("$20", "$" + page));
        file("game/game.lst", """
                mads 2.1.8
                Source: game.asm
                     1 \t\t\t\t org $PG00
                     2 FFFF> PG00-PG07> A9 07 + start mva #7 $80
                     3 PG04 E8\t\t\tloop inx
                     4 PG05 4C 04 PG\t\t jmp loop
                """.replace("PG", page));
        return Files.write(
                home.resolve("game/game.xex"),
                HexFormat.of().parseHex("FFFF00PG07PGA9078580E84C04PG".replace("PG", page)));
    }
}

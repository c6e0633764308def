package playfield.workspace.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import playfield.assembler.result.Build;
import playfield.workspace.Overlaid;
import playfield.workspace.Programs;

class OverlaidPatchTest {
    private static final Build RUNNING = Overlaid.phases("130xe", "xex");

    private static Optional<Integer> patchOf(Build running, Build edited) {
        return Patch.between(running, edited, Programs.debug(running).source()).map(Patch::size);
    }

    @Test
    void residentCodeIsPatched() {
        assertThat(patchOf(RUNNING, Overlaid.phases("shared.asm", "inc rounds", "dec rounds")))
                .contains(1);
    }

    @Test
    void whatStorageWouldBringBackNeedsANewRun() {
        assertThat(patchOf(RUNNING, Overlaid.phases("first.asm", "lda #1", "lda #3")))
                .isEmpty();
        assertThat(patchOf(RUNNING, Overlaid.phases("second.asm", "dec pears", "inc pears")))
                .isEmpty();
    }

    @Test
    void soDoesAPane() {
        assertThat(patchOf(Overlaid.panes(Overlaid.PANES), Overlaid.panes(Overlaid.PANES.replace("#2", "#3"))))
                .isEmpty();
    }
}

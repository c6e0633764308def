package playfield.ui.breakpoints;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import playfield.assembler.source.SourceId;
import playfield.settings.Store;
import playfield.workspace.debug.SourceLine;

class BreakpointsTest {
    private static final SourceId GAME = new SourceId.OnDisk(Path.of("my game.asm"));
    private static final SourceId LIBRARY = new SourceId.InLibrary("atari/os.asm");

    private final Store store = Store.inMemory();
    private final Breakpoints breakpoints = new Breakpoints();

    @Test
    void comeBackWithTheirProjectAsTheyWereLeft() {
        breakpoints.follow(store);
        List.of(3, 5, 9, 3).forEach(line -> breakpoints.toggle(new SourceLine(GAME, line)));
        breakpoints.toggle(new SourceLine(LIBRARY, 2));
        breakpoints.move(GAME, List.of(6, 10));
        breakpoints.follow(Store.inMemory());
        assertThat(breakpoints.lines().getValue()).isEmpty();
        breakpoints.follow(store);
        assertThat(breakpoints.linesOf(GAME)).containsExactly(6, 10);
        assertThat(breakpoints.linesOf(LIBRARY)).containsExactly(2);
    }

    @Test
    void aDamagedEntryCostsOnlyItself() {
        store.put("breakpoints", List.of("0 library a.asm", "junk", "1 file \0", "4 library atari/os.asm"));
        breakpoints.follow(store);
        assertThat(breakpoints.lines().getValue()).containsExactly(new SourceLine(LIBRARY, 4));
    }
}

package playfield.ui.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class HistoryTest {
    @Test
    void backAndForwardRetraceJumpsUntilANewOneIsMade() {
        var history = new History<String>(String::equals);
        history.jumpedFrom("a");
        history.jumpedFrom("b");
        assertThat(history.back(Optional.of("c"))).contains("b");
        assertThat(history.forward(Optional.of("b"))).contains("c");
        assertThat(history.back(Optional.of("c"))).contains("b");
        history.jumpedFrom("b");
        assertThat(history.canGoForward().get()).isFalse();
        assertThat(history.back(Optional.of("b"))).contains("a");
    }
}

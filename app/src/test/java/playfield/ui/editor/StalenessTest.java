package playfield.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StalenessTest {
    private final Staleness staleness = new Staleness();

    @BeforeEach
    void showTheFirstFrame() {
        assertThat(staleness.take()).isEqualTo(1);
    }

    @Test
    void editsReachOnlyFromTheHighestOfThemDown() {
        staleness.edited(40);
        staleness.edited(30);
        assertThat(staleness.take()).isEqualTo(30);
        assertThat(staleness.needsAnotherFrame()).isFalse();
        assertThat(staleness.take()).isEqualTo(Staleness.NONE);
    }

    @Test
    void newsWaitsOneFrameForAnEditAndNoLonger() {
        staleness.news();
        staleness.edited(30);
        assertThat(staleness.take()).isEqualTo(30);
        assertThat(staleness.needsAnotherFrame()).isTrue();

        staleness.edited(30);
        assertThat(staleness.take()).isEqualTo(1);
        assertThat(staleness.needsAnotherFrame()).isFalse();
    }
}

package playfield.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import org.fxmisc.richtext.model.PlainTextChange;
import org.junit.jupiter.api.Test;

class AnchorTest {
    private static int after(int offset, int position, String removed, String inserted) {
        var anchor = new Anchor(offset);
        anchor.follow(new PlainTextChange(position, removed, inserted));
        return anchor.offset();
    }

    @Test
    void anAnchorMovesWithItsTextAndKeepsItsLineThroughAReload() {
        assertThat(after(5, 2, "", "abc")).isEqualTo(8);
        assertThat(after(5, 6, "x", "")).isEqualTo(5);
        assertThat(after(5, 2, "ab\ncdef", "")).isEqualTo(2);
        assertThat(after(4, 0, "a\nb\nc\nd", "AAA\nb\nc\nD")).isEqualTo(6);
    }
}

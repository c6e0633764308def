package playfield.ui.editor;

import org.fxmisc.richtext.model.PlainTextChange;

/** An offset in the text that follows edits, for as long as something holds it. */
public final class Anchor {
    private int offset;

    Anchor(int offset) {
        this.offset = offset;
    }

    public int offset() {
        return offset;
    }

    void follow(PlainTextChange change) {
        if (offset >= change.getRemovalEnd()) {
            offset += change.getNetLength();
        } else if (offset > change.getPosition()) {
            offset = change.getPosition();
        }
    }
}

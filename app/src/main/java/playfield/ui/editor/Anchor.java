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
            offset = change.getPosition()
                    + sameLineIn(change.getInserted(), change.getRemoved(), offset - change.getPosition());
        }
    }

    /** Text that is replaced wholesale, as by a reload, most likely has its lines where they were. */
    private static int sameLineIn(String inserted, String removed, int within) {
        int start = 0;
        for (int at = removed.indexOf('\n'); at >= 0 && at < within; at = removed.indexOf('\n', at + 1)) {
            int lineEnd = inserted.indexOf('\n', start);
            if (lineEnd < 0) {
                break;
            }
            start = lineEnd + 1;
        }
        return start;
    }
}

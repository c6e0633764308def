package playfield.ui.editor;

/** Which lines a frame must ask the features about again. The frame that shows an edit leaves other news to the next. */
final class Staleness {
    static final int NONE = Integer.MAX_VALUE;

    private int editedFrom = NONE;
    private boolean news = true;
    private boolean putOff;

    /** The lines above an edit keep their numbers and their figures. */
    void edited(int line) {
        editedFrom = Math.min(editedFrom, line);
    }

    void news() {
        news = true;
    }

    /** The first line that this frame brings up to date. */
    int take() {
        int from = editedFrom;
        editedFrom = NONE;
        putOff = news && from != NONE && !putOff;
        if (news && !putOff) {
            news = false;
            return 1;
        }
        return from;
    }

    boolean needsAnotherFrame() {
        return putOff;
    }
}

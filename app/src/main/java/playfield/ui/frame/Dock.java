package playfield.ui.frame;

import java.util.Locale;

/** The places around the editor that hold panes. */
public enum Dock {
    LEFT,
    LEFT_BOTTOM,
    RIGHT_TOP,
    RIGHT_BOTTOM,
    BOTTOM;

    boolean isRight() {
        return this == RIGHT_TOP || this == RIGHT_BOTTOM;
    }

    /** Whether it takes another's room when it is maximized. The screen stays beside the map and the beam. */
    boolean crowdsOut(Dock other) {
        return other != this && (isRight() || !other.isRight());
    }

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

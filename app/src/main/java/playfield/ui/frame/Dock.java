package playfield.ui.frame;

import java.util.Locale;

/** The places around the editor that hold panes. */
public enum Dock {
    LEFT,
    LEFT_BOTTOM,
    RIGHT_TOP,
    RIGHT_BOTTOM,
    BOTTOM;

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

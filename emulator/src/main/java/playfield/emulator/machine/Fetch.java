package playfield.emulator.machine;

/** What the video chip took a cycle for. */
public enum Fetch {
    DISPLAY_LIST,
    MISSILES,
    PLAYER,
    /** A character's name or a byte of a bitmap. */
    SCREEN,
    /** A row of a character's image. */
    GLYPH,
    REFRESH
}

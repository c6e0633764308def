package playfield.workspace.beam;

import playfield.emulator.machine.Fetch;

/** What a machine cycle was spent on. */
public enum Use {
    READ("CPU read"),
    WRITE("CPU write"),
    WSYNC("WSYNC wait"),
    SCREEN("Screen DMA"),
    GLYPH("Glyph DMA"),
    DISPLAY_LIST("Display list DMA"),
    SPRITE("Player-missile DMA"),
    REFRESH("Refresh"),
    /** From before history begins, or after the CPU has jammed. */
    UNKNOWN("Not recorded");

    private final String title;

    Use(String title) {
        this.title = title;
    }

    static Use of(Fetch kind) {
        return switch (kind) {
            case DISPLAY_LIST -> DISPLAY_LIST;
            case MISSILES, PLAYER -> SPRITE;
            case SCREEN -> SCREEN;
            case GLYPH -> GLYPH;
            case REFRESH -> REFRESH;
        };
    }

    public String title() {
        return title;
    }

    public boolean isCpu() {
        return this == READ || this == WRITE;
    }

    /** Whether ANTIC read memory in it. */
    public boolean isFetch() {
        return this == SCREEN || this == GLYPH || this == DISPLAY_LIST || this == SPRITE;
    }
}

package playfield.ui.screen;

/**
 * How a picture fills a space, in the display's own pixels. It is first enlarged by whole numbers and only then
 * smoothed to its size, which keeps edges sharp and every pixel as wide as the next.
 */
record Fit(int width, int height, int timesAcross, int timesDown) {
    /** Enlarging beyond this costs more than it shows. */
    private static final int MOST_TIMES = 4;

    /** Scan lines of one whole height are worth a picture that is smaller by up to this much. */
    private static final double WHOLE_LINES_WORTH = 0.85;

    /** Fits a picture whose pixels are {@code aspect} times as wide as high. Square ones are always kept whole. */
    static Fit of(int columns, int rows, double aspect, double spaceWidth, double spaceHeight) {
        double scale = Math.min(spaceWidth / (columns * aspect), spaceHeight / rows);
        double whole = Math.floor(scale);
        if (whole * aspect >= 1 && (aspect == 1 || whole / scale >= WHOLE_LINES_WORTH)) {
            scale = whole;
        }
        return new Fit(
                Math.max(1, (int) Math.round(columns * aspect * scale)),
                Math.max(1, (int) Math.round(rows * scale)),
                times(aspect * scale),
                times(scale));
    }

    private static int times(double scale) {
        return Math.max(1, Math.min(MOST_TIMES, (int) Math.ceil(scale)));
    }
}

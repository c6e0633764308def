package playfield.assembler.report;

/** Lines text up. */
final class Columns {
    private Columns() {}

    static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }
}

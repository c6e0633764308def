package playfield.assembler.source;

/** The characters of a file from {@code start} up to, and not including, {@code end}. */
public record Span(SourceFile file, int start, int end) {
    /** The line that the span starts on, from 1. */
    public int line() {
        return file.lineOf(start);
    }

    /** The column that the span starts at, in characters from 1. */
    public int column() {
        return start - file.lineStart(line()) + 1;
    }

    public int lastLine() {
        return file.lineOf(end);
    }

    public String text() {
        return file.text().substring(start, end);
    }

    @Override
    public String toString() {
        return file.name() + ":" + line() + ":" + column();
    }
}

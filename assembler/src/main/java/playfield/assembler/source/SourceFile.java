package playfield.assembler.source;

import java.util.Arrays;

/**
 * One version of a file's text. The byte order mark is gone and every line ends in a line feed alone, as in an editor,
 * and all offsets count in that text. Lines count from 1.
 */
public final class SourceFile {
    private final SourceId id;
    private final String name;
    private final String text;
    private final int[] lineStarts;

    public SourceFile(SourceId id, String name, String savedText) {
        this.id = id;
        this.name = name;
        String unmarked = savedText.startsWith("\uFEFF") ? savedText.substring(1) : savedText;
        this.text = unmarked.indexOf('\r') < 0
                ? unmarked
                : unmarked.replace("\r\n", "\n").replace('\r', '\n');
        this.lineStarts = lineStarts(text);
    }

    private static int[] lineStarts(String text) {
        int[] starts = new int[text.length() / 16 + 1];
        int count = 1;
        for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
            if (count == starts.length) {
                starts = Arrays.copyOf(starts, count * 2);
            }
            starts[count++] = at + 1;
        }
        return Arrays.copyOf(starts, count);
    }

    public SourceId id() {
        return id;
    }

    /** What findings call the file: its path from the Project's folder, or its name in the library. */
    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public int lineCount() {
        return lineStarts.length;
    }

    public int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    public int lineStart(int line) {
        return lineStarts[line - 1];
    }

    /** The offset of the line's line feed, or of the end of the text. */
    public int lineEnd(int line) {
        return line < lineStarts.length ? lineStarts[line] - 1 : text.length();
    }

    public String line(int line) {
        return text.substring(lineStart(line), lineEnd(line));
    }

    public Span span(int start, int end) {
        return new Span(this, start, end);
    }

    @Override
    public String toString() {
        return name;
    }
}

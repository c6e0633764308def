package playfield.documents;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Some whole lines of a text, and the edits that an editor makes to lines.
 *
 * @param start the offset of the first in the text
 */
public record Lines(int start, List<String> lines) {
    /** The columns from one tab character's stop to the next. */
    public static final int TAB_WIDTH = 8;

    /** The column, from 0, that follows some text at the start of a line. */
    public static int width(String text) {
        return text.chars()
                .reduce(
                        0,
                        (column, character) -> character == '\t' ? (column / TAB_WIDTH + 1) * TAB_WIDTH : column + 1);
    }

    public static String indentOf(String line) {
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    /** The blanks that lead from the end of some text to the next stop. */
    public static String toNextStop(String text, String step) {
        return step.substring(width(text) % step.length());
    }

    /** Comments the lines out, or back in if all of them are comments. A label stays in the first column throughout. */
    public List<TextEdit> toggleComment() {
        List<String> filled = lines.stream().filter(line -> !line.isBlank()).toList();
        if (!filled.isEmpty()
                && filled.stream().allMatch(line -> line.stripLeading().startsWith(";"))) {
            return each(line -> {
                int at = indentOf(line).length();
                return new TextEdit(at, at + (line.startsWith("; ", at) ? 2 : line.isBlank() ? 0 : 1), "");
            });
        }
        int at = filled.stream().mapToInt(line -> indentOf(line).length()).min().orElse(0);
        return each(line -> line.isBlank() && !filled.isEmpty() ? new TextEdit(0, 0, "") : new TextEdit(at, at, "; "));
    }

    public List<TextEdit> indent(String step) {
        return each(line -> new TextEdit(0, 0, line.isEmpty() && lines.size() > 1 ? "" : step));
    }

    /** Takes each line back to the stop before its text. */
    public List<TextEdit> outdent(String step) {
        return each(line ->
                new TextEdit(stopBefore(indentOf(line), step), indentOf(line).length(), ""));
    }

    /** How much of an indent lies before its last stop. */
    public static int stopBefore(String indent, String step) {
        int stop = Math.max(0, width(indent) - 1) / width(step) * width(step);
        int keep = indent.length();
        while (width(indent.substring(0, keep)) > stop) {
            keep--;
        }
        return keep;
    }

    public String text() {
        return String.join("\n", lines);
    }

    public int end() {
        return start + text().length();
    }

    private List<TextEdit> each(Function<String, TextEdit> inLine) {
        List<TextEdit> edits = new ArrayList<>();
        int offset = start;
        for (String line : lines) {
            TextEdit edit = inLine.apply(line);
            edits.add(new TextEdit(offset + edit.start(), offset + edit.end(), edit.text()));
            offset += line.length() + 1;
        }
        return edits;
    }
}

package playfield.documents;

import java.util.List;

/** Text to put in place of the characters from offset {@code start} up to {@code end}. */
public record TextEdit(int start, int end, String text) {
    /** The one smallest edit that turns {@code before} into {@code after}. */
    public static TextEdit between(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int head = 0;
        while (head < shorter && before.charAt(head) == after.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (tail < shorter - head
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        return new TextEdit(head, before.length() - tail, after.substring(head, after.length() - tail));
    }

    /** One edit that does the work of several, which are in order and do not overlap. */
    public static TextEdit joining(List<TextEdit> edits, String text) {
        var joined = new StringBuilder();
        int at = edits.get(0).start();
        for (TextEdit edit : edits) {
            joined.append(text, at, edit.start()).append(edit.text());
            at = edit.end();
        }
        return new TextEdit(edits.get(0).start(), at, joined.toString());
    }

    public boolean changesNothing() {
        return start == end && text.isEmpty();
    }
}

package playfield.documents;

import java.util.List;

final class Edits {
    private Edits() {}

    static String applied(String text, List<TextEdit> edits) {
        if (edits.isEmpty()) {
            return text;
        }
        TextEdit all = TextEdit.joining(edits, text);
        return text.substring(0, all.start()) + all.text() + text.substring(all.end());
    }
}

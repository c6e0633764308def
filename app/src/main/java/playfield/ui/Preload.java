package playfield.ui;

import java.text.Bidi;
import java.util.List;
import org.fxmisc.richtext.model.ReadOnlyStyledDocument;
import org.fxmisc.richtext.model.SegmentOps;
import org.fxmisc.richtext.model.SimpleEditableStyledDocument;
import playfield.themes.Fonts;

/**
 * Loads what the first frame needs on another core, while JavaFX starts. It must make no node: JavaFX's node classes
 * initialise one another in circles, so two threads could deadlock in them.
 */
final class Preload {
    private Preload() {}

    static void start() {
        var thread = new Thread(Preload::load, "playfield-preload");
        thread.setDaemon(true);
        // The window needs all of this itself, so it meets any fault again, and reports it.
        thread.setUncaughtExceptionHandler((failed, fault) -> {});
        thread.start();
    }

    private static void load() {
        Fonts.load();
        editDocument();
        // Laying out an icon's glyph reads the Unicode tables of writing direction.
        var unused = new Bidi("a", Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
    }

    /** The first edit of a RichTextFX document links a great many lambdas. */
    private static void editDocument() {
        List<String> plain = List.of();
        var document = new SimpleEditableStyledDocument<>(plain, plain);
        String text = "lda #0\n".repeat(20);
        document.replace(0, 0, ReadOnlyStyledDocument.fromString(text, plain, plain, SegmentOps.styledTextOps()));
    }
}

package playfield.ui.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.control.IndexRange;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;
import org.fxmisc.flowless.VirtualFlow;
import org.fxmisc.richtext.Caret.CaretVisibility;
import org.fxmisc.richtext.GenericStyledArea;
import org.fxmisc.richtext.Selection;
import org.fxmisc.richtext.model.SegmentOps;
import org.jspecify.annotations.Nullable;
import playfield.documents.TextFile;

/** The RichTextFX area. Its text has no styles of its own: the editor's layers colour the lines in view. */
public final class CodeText extends GenericStyledArea<LineStyle, String, CodeText.Unstyled> {
    private final Consumer<String> refusePaste;
    private String copiedLine = "";

    /** The one style of the document's text. */
    public enum Unstyled {
        TEXT
    }

    CodeText(String text, Function<String, List<Run>> styling, Consumer<String> refusePaste) {
        super(
                LineStyle.PLAIN,
                (line, style) -> {
                    style.applyTo(line);
                    LineView.adopt(line, styling);
                },
                Unstyled.TEXT,
                SegmentOps.styledTextOps(),
                false,
                whole -> LineView.newNode(whole.getSegment()));
        this.refusePaste = refusePaste;
        getStyleClass().add("code-text");
        // RichTextFX's own sheet would start the caret's blinking again each time that a line is made.
        getStylesheets().clear();
        // A blinking caret makes JavaFX draw 60 times a second in a window that is otherwise at rest.
        getCaretSelectionBind().setBlinkRate(Duration.ZERO);
        // Left to itself, it would show no caret in read-only text, where the keys still move one.
        focusedProperty().subscribe(focused -> setShowCaret(focused ? CaretVisibility.ON : CaretVisibility.OFF));
        setAccessibleRole(AccessibleRole.TEXT_AREA);
        replaceText(text);
        moveTo(0);
        getUndoManager().forgetHistory();
        getUndoManager().mark();
    }

    /** Runs an action whenever a typed key has changed the text. */
    public void onTyped(Runnable action) {
        EventDispatcher usual = getEventDispatcher();
        setEventDispatcher((event, tail) -> {
            int caret = getCaretPosition();
            Event left = usual.dispatchEvent(event, tail);
            if (event.getEventType() == KeyEvent.KEY_TYPED && getCaretPosition() != caret) {
                action.run();
            }
            return left;
        });
    }

    /** With nothing selected, the caret's whole line is copied. */
    @Override
    public void copy() {
        var content = new ClipboardContent();
        content.putString(getSelection().getLength() > 0 ? getSelectedText() : getText(getCurrentParagraph()) + "\n");
        copiedLine = getSelection().getLength() > 0 ? "" : content.getString();
        Clipboard.getSystemClipboard().setContent(content);
    }

    @Override
    public void cut() {
        copy();
        if (getSelection().getLength() == 0) {
            int start = getCaretPosition() - getCaretColumn();
            selectRange(start, Math.min(getLength(), start + copiedLine.length()));
        }
        replaceSelection("");
    }

    /** A line that was copied whole goes in above the caret's. */
    @Override
    public void paste() {
        String text = Clipboard.getSystemClipboard().getString();
        if (text == null) {
            return;
        }
        Optional<String> objection = TextFile.objection(text);
        if (objection.isPresent()) {
            refusePaste.accept(objection.get());
            return;
        }
        getUndoManager().preventMerge();
        if (text.equals(copiedLine) && getSelection().getLength() == 0) {
            int caret = getCaretPosition();
            insertText(caret - getCaretColumn(), text);
            moveTo(caret + text.length());
        } else {
            replaceSelection(text.replace("\r\n", "\n").replace('\r', '\n'));
        }
        getUndoManager().preventMerge();
    }

    /** RichTextFX counts the blanks as a word, and so asks for one break or two. Either means one of our words. */
    @Override
    public void wordBreaksBackwards(int breaks, SelectionPolicy policy) {
        int column = getCaretColumn();
        int step = column == 0 ? 1 : column - Words.startBefore(getText(getCurrentParagraph()), column);
        moveTo(Math.max(0, getCaretPosition() - step), policy);
    }

    @Override
    public void wordBreaksForwards(int breaks, SelectionPolicy policy) {
        int column = getCaretColumn();
        int step = Math.max(1, Words.endAfter(getText(getCurrentParagraph()), column) - column);
        moveTo(Math.min(getLength(), getCaretPosition() + step), policy);
    }

    @Override
    public void selectWord() {
        int line = getCurrentParagraph();
        Words.at(getText(line), getCaretColumn()).ifPresent(word -> selectRange(line, word.start(), line, word.end()));
    }

    /** RichTextFX asks in the middle of an edit, when the selection may start past the end of the line that has moved up. */
    @Override
    @SuppressWarnings("rawtypes") // The method that this overrides declares it so.
    public IndexRange getParagraphSelection(Selection selection, int line) {
        boolean outdated = line == selection.getStartParagraphIndex()
                && line < getParagraphs().size()
                && selection.getStartColumnPosition() > getParagraphLength(line);
        return outdated ? new IndexRange(0, 0) : super.getParagraphSelection(selection, line);
    }

    VirtualFlow<?, ?> flow() {
        return (VirtualFlow<?, ?>) getChildren().get(0);
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        // A screen reader gets the caret's line: the whole text would be copied at every key.
        return switch (attribute) {
            case TEXT -> getText(getCurrentParagraph());
            case CARET_OFFSET, SELECTION_START, SELECTION_END -> getCaretColumn();
            case EDITABLE -> isEditable();
            case HELP -> getAccessibleText();
            default -> super.queryAccessibleAttribute(attribute, parameters);
        };
    }
}

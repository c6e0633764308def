package playfield.ui.editor;

import java.util.List;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import org.fxmisc.flowless.VirtualFlow;
import org.fxmisc.richtext.StyledTextArea;
import org.jspecify.annotations.Nullable;

/** The RichTextFX area. Its styles belong to the editor's layers, so features never set them directly. */
public final class CodeText extends StyledTextArea<LineStyle, List<String>> {
    CodeText(String text) {
        super(
                LineStyle.PLAIN,
                (line, style) -> style.applyTo(line),
                List.of(),
                (run, classes) -> run.getStyleClass().addAll(classes),
                false);
        getStyleClass().add("code-text");
        setAccessibleRole(AccessibleRole.TEXT_AREA);
        replaceText(text);
        moveTo(0);
        getUndoManager().forgetHistory();
        getUndoManager().mark();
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

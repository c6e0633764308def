package playfield.ui.editor;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import org.fxmisc.undo.UndoManager;
import org.jspecify.annotations.Nullable;
import playfield.documents.TextEdit;
import playfield.documents.TextFile;
import playfield.documents.TrackedFile;

/** An editor's text as a file: where it is kept, and whether it is saved. */
public final class Document {
    private final CodeText area;
    private final @Nullable TrackedFile file;
    private final BooleanProperty diverged = new SimpleBooleanProperty();
    private final BooleanBinding modified;
    private final ReadOnlyObjectWrapper<String> format = new ReadOnlyObjectWrapper<>("Read-only");

    Document(CodeText area, @Nullable TrackedFile file) {
        this.area = area;
        this.file = file;
        modified =
                Bindings.not(area.getUndoManager().atMarkedPositionProperty()).or(diverged);
        followFormat();
    }

    /** The file on disk; empty for one of the library or the OS. */
    public Optional<TrackedFile> file() {
        return Optional.ofNullable(file);
    }

    public BooleanExpression modified() {
        return modified;
    }

    /** The encoding and the line ending, for the status bar. */
    public ReadOnlyObjectProperty<String> format() {
        return format.getReadOnlyProperty();
    }

    /** The text as it is now. Taking this costs nothing; any thread may then join it into a string. */
    public Supplier<String> snapshot() {
        return area.getContent().snapshot()::getText;
    }

    /** Gives what to run once the text, as it is now, has been written. */
    public Runnable beginSave() {
        area.getUndoManager().preventMerge();
        UndoManager.UndoPosition position = area.getUndoManager().getCurrentPosition();
        return () -> {
            if (position.isValid()) {
                position.mark();
            }
            diverged.set(!position.isValid());
            followFormat();
        };
    }

    /** Shows another version of the file, as a step that can be undone. */
    public void load(TextFile version) {
        TrackedFile tracked = file().orElseThrow();
        boolean wasSound = tracked.known().isSound();
        tracked.accept(version);
        replaceText(version.text());
        if (!wasSound || !version.isSound()) {
            // Undoing into wrongly decoded text, and saving it, would damage the file.
            area.getUndoManager().forgetHistory();
        }
        beginSave().run();
    }

    /** Replaces the text by the smallest edit, so that the caret, the view and the marks stay where they are. */
    public void replaceText(String text) {
        TextEdit edit = TextEdit.between(area.getText(), text);
        if (!edit.changesNothing()) {
            int line = area.getCurrentParagraph();
            int column = area.getCaretColumn();
            area.getUndoManager().preventMerge();
            area.replaceText(edit.start(), edit.end(), edit.text());
            area.getUndoManager().preventMerge();
            line = Math.min(line, area.getParagraphs().size() - 1);
            area.moveTo(line, Math.min(column, area.getParagraphLength(line)));
        }
    }

    /** Counts the text as unsaved, since the file no longer holds it. */
    public void diverge() {
        diverged.set(true);
    }

    private void followFormat() {
        area.setEditable(file != null && file.known().isSound());
        if (file != null) {
            format.set(
                    area.isEditable()
                            ? file.known().charset().name() + "  "
                                    + file.known().lineEndingName()
                            : "Read-only");
        }
    }
}

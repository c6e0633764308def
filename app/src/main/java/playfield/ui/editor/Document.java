package playfield.ui.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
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
import playfield.workspace.session.LineMap;

/** An editor's text as a file: where it is kept, and whether it is saved. */
public final class Document {
    private final CodeText area;
    private final @Nullable TrackedFile file;
    private final Consumer<List<TextEdit>> change;
    private final BooleanProperty diverged = new SimpleBooleanProperty();
    private final BooleanBinding modified;
    private final ReadOnlyObjectWrapper<String> format = new ReadOnlyObjectWrapper<>("Read-only");

    Document(CodeText area, @Nullable TrackedFile file, Consumer<List<TextEdit>> change) {
        this.change = change;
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

    /** Replaces only the lines that differ, so that the caret, the view and the marks stay with their text. */
    public void replaceText(String text) {
        change.accept(new LineMap(area.getText(), text).edits());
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

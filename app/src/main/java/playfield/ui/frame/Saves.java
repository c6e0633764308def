package playfield.ui.frame;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import playfield.documents.TextFile;
import playfield.documents.TrackedFile;
import playfield.ui.editor.Editor;
import playfield.ui.widgets.Background;
import playfield.ui.widgets.Choice;
import playfield.ui.widgets.Dialogs;

/** Saves editors, and asks before unsaved text is let go. A save that fails says so, and what waited on it is dropped. */
public final class Saves {
    private final Background disk;
    private final Dialogs dialogs;

    Saves(Background disk, Dialogs dialogs) {
        this.disk = disk;
        this.dialogs = dialogs;
    }

    /** Saves those of some editors that are modified, one after another, and then runs an action. */
    public void save(List<Editor> editors, Runnable then) {
        List<Editor> unsaved = unsaved(editors);
        if (unsaved.isEmpty()) {
            then.run();
        } else {
            write(
                    unsaved.get(0),
                    UnaryOperator.identity(),
                    false,
                    () -> save(unsaved.subList(1, unsaved.size()), then));
        }
    }

    /** Saves an editor's text as UTF-8, whatever the file's encoding was. */
    public void saveAsUtf8(Editor editor) {
        write(editor, TextFile::asUtf8, false, () -> {});
    }

    /** Runs an action once each of some editors is saved, or the user has chosen to lose its changes. */
    public void confirm(List<Editor> editors, Runnable then) {
        List<Editor> unsaved = unsaved(editors);
        if (unsaved.isEmpty()) {
            then.run();
            return;
        }
        String names = unsaved.stream().map(editor -> editor.id().fileName()).collect(Collectors.joining(", "));
        boolean one = unsaved.size() == 1;
        dialogs.ask(
                one ? "Save " + names + "?" : "Save " + unsaved.size() + " files?",
                one
                        ? "Your changes will be lost if you do not save them."
                        : names + " have changes that will be lost if you do not save them.",
                // Asked again, in case more was typed while the files were being written.
                new Choice("Save", () -> save(unsaved, () -> confirm(unsaved, then))),
                new Choice("Don't Save", then),
                Choice.CANCEL);
    }

    private static List<Editor> unsaved(List<Editor> editors) {
        return editors.stream()
                .filter(editor -> editor.document().modified().get())
                .toList();
    }

    private void write(Editor editor, UnaryOperator<TextFile> form, boolean overwrite, Runnable then) {
        TrackedFile file = editor.document().file().orElseThrow();
        String name = editor.id().fileName();
        String failure = "Could not save " + name + ": ";
        Supplier<String> text = editor.document().snapshot();
        Runnable saved = editor.document().beginSave();
        disk.call(
                () -> {
                    boolean free = overwrite || file.changedOutside().isEmpty();
                    if (free) {
                        file.save(text.get(), form.apply(file.known()));
                    }
                    return free;
                },
                written -> {
                    if (written) {
                        dialogs.withdraw(failure);
                        saved.run();
                        then.run();
                    } else {
                        dialogs.ask(
                                name + " has changed on disk",
                                "Saving will replace what another program wrote there.",
                                Choice.CANCEL,
                                new Choice("Overwrite", () -> write(editor, form, true, then)));
                    }
                },
                reason -> dialogs.error(failure + reason
                        + ". Your text is still in the editor, and File > Save a Copy writes it elsewhere."));
    }
}

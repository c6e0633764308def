package playfield.ui.editing;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import playfield.documents.Lines;
import playfield.documents.TextEdit;
import playfield.ui.editor.CodeText;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Command;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;

/** The Edit menu's commands. They act only while an editor has the focus, so that no key changes text unseen. */
public final class EditCommands {
    private final Workbench bench;
    private final ObservableValue<Boolean> reading;
    private final ObservableValue<Boolean> writing;

    private EditCommands(Workbench bench) {
        this.bench = bench;
        ObservableValue<Node> focus = bench.stage().sceneProperty().flatMap(Scene::focusOwnerProperty);
        reading = focus.map(CodeText.class::isInstance).orElse(false);
        writing = focus.flatMap(owner -> owner instanceof CodeText area ? area.editableProperty() : null)
                .orElse(false);
    }

    public static void install(Workbench bench) {
        var typing = new Typing(bench);
        var edit = new EditCommands(bench);
        edit.add("Undo", 10, editor -> editor.area().undo())
                .icon(MaterialDesignU.UNDO)
                .key("Shortcut+Z");
        edit.add("Redo", 10, editor -> editor.area().redo())
                .icon(MaterialDesignR.REDO)
                .key("Shortcut+Shift+Z", "Shortcut+Y");
        edit.add("Cut", 20, editor -> editor.area().cut()).key("Shortcut+X").editorMenu(90);
        edit.add("Copy", 20, editor -> editor.area().copy())
                .key("Shortcut+C")
                .editorMenu(90)
                .enabledWhen(edit.reading);
        edit.add("Paste", 20, editor -> editor.area().paste()).key("Shortcut+V").editorMenu(90);
        edit.add("Select All", 20, editor -> editor.area().selectAll())
                .key("Shortcut+A")
                .enabledWhen(edit.reading);
        edit.add(
                        "Toggle Comment",
                        40,
                        editor -> editor.apply(editor.selectedLines().toggleComment()))
                .key("Shortcut+Slash", "Shortcut+Divide")
                .editorMenu(80);
        edit.add("Indent", 40, typing::indent).key("Shortcut+Close Bracket");
        edit.add("Outdent", 40, typing::outdent).key("Shortcut+Open Bracket");
        edit.add("Duplicate Lines", 41, EditCommands::duplicate).key("Shortcut+D");
        edit.add("Delete Lines", 41, EditCommands::delete).key("Shortcut+Shift+K");
        edit.add("Move Lines Up", 41, editor -> move(editor, true)).key("Alt+Up");
        edit.add("Move Lines Down", 41, editor -> move(editor, false)).key("Alt+Down");
    }

    private Command add(String name, int group, Consumer<Editor> action) {
        return bench.commands()
                .add(
                        name,
                        bench.editors()
                                .onActive(action.andThen(editor -> editor.area().requestFollowCaret())))
                .menu(MenuName.EDIT, group)
                .enabledWhen(writing);
    }

    private static void duplicate(Editor editor) {
        Lines lines = editor.selectedLines();
        editor.apply(List.of(new TextEdit(lines.start(), lines.start(), lines.text() + "\n")));
    }

    private static void delete(Editor editor) {
        Lines lines = editor.selectedLines();
        boolean last = lines.end() == editor.area().getLength();
        editor.apply(List.of(
                last
                        ? new TextEdit(Math.max(0, lines.start() - 1), lines.end(), "")
                        : new TextEdit(lines.start(), lines.end() + 1, "")));
    }

    /** Moves the neighbouring line over the selected ones, so that their marks go with them. */
    private static void move(Editor editor, boolean up) {
        Lines lines = editor.selectedLines();
        if (up ? lines.start() == 0 : lines.end() == editor.area().getLength()) {
            return;
        }
        String other = editor.line(editor.lineOf(up ? lines.start() - 1 : lines.end() + 1));
        int shift = up ? -other.length() - 1 : other.length() + 1;
        int anchor = editor.area().getAnchor() + shift;
        int caret = editor.area().getCaretPosition() + shift;
        editor.apply(
                up
                        ? List.of(
                                new TextEdit(lines.start() + shift, lines.start(), ""),
                                new TextEdit(lines.end(), lines.end(), "\n" + other))
                        : List.of(
                                new TextEdit(lines.start(), lines.start(), other + "\n"),
                                new TextEdit(lines.end(), lines.end() + shift, "")));
        editor.select(anchor, caret);
    }
}

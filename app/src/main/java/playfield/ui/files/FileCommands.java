package playfield.ui.files;

import java.util.List;
import java.util.function.Supplier;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import playfield.documents.TextFile;
import playfield.documents.TrackedFile;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Commands;
import playfield.ui.frame.Editors;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;

/** The File menu's Open, Save and Quit. */
public final class FileCommands {
    private FileCommands() {}

    public static void install(Workbench bench) {
        Commands commands = bench.commands();
        Editors editors = bench.editors();
        commands.add("Open…", () -> open(bench))
                .icon(MaterialDesignF.FOLDER_OPEN_OUTLINE)
                .key("Shortcut+O")
                .menu(MenuName.FILE, 20);
        commands.add("Save", editors.onActive(editor -> bench.saves().save(List.of(editor), () -> {})))
                .icon(MaterialDesignC.CONTENT_SAVE_OUTLINE)
                .key("Shortcut+S")
                .menu(MenuName.FILE, 30)
                .enabledWhen(editors.canEdit());
        commands.add("Save a Copy…", editors.onActive(editor -> saveCopy(bench, editor)))
                .menu(MenuName.FILE, 30)
                .enabledWhen(editors.hasActive());
        commands.add("Save All", () -> bench.saves().save(editors.all(), () -> {}))
                .key("Shortcut+Shift+S")
                .menu(MenuName.FILE, 30);
        commands.add("Quit", bench::quit).key("Shortcut+Q").menu(MenuName.FILE, 90);
    }

    private static void saveCopy(Workbench bench, Editor editor) {
        TextFile form = editor.document().file().map(TrackedFile::known).orElse(TextFile.EMPTY);
        boolean edited = editor.area().isEditable() || editor.path().isEmpty();
        Supplier<String> text = editor.document().snapshot();
        bench.chooseToSave("Save a Copy", editor.id().fileName())
                .ifPresent(file -> bench.disk()
                        .run(
                                () -> (edited ? form.withText(text.get()) : form).write(file),
                                () -> bench.dialogs().notice("Saved a copy as " + file + "."),
                                reason -> bench.dialogs().error("Could not write " + file + ": " + reason + ".")));
    }

    private static void open(Workbench bench) {
        bench.chooseToOpen("Open a Project or a File").ifPresent(bench::open);
    }
}

package playfield.ui.files;

import java.util.List;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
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
        commands.add("Save All", () -> bench.saves().save(editors.all(), () -> {}))
                .key("Shortcut+Shift+S")
                .menu(MenuName.FILE, 30);
        commands.add("Quit", bench::quit).key("Shortcut+Q").menu(MenuName.FILE, 90);
    }

    private static void open(Workbench bench) {
        bench.chooseToOpen("Open a Project or a File").ifPresent(bench::open);
    }
}

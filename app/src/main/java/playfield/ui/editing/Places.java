package playfield.ui.editing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.documents.FileNames;
import playfield.documents.Lines;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Command;
import playfield.ui.frame.Editors;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Coalesced;
import playfield.ui.widgets.FileIcons;
import playfield.ui.widgets.QuickPick;
import playfield.ui.widgets.Viewport;
import playfield.ui.widgets.Widgets;

/** Go to File and Go to Line, and the caret's place and the file's format in the status bar. */
public final class Places {
    private Places() {}

    public static void install(Workbench bench) {
        Editors editors = bench.editors();
        bench.commands()
                .add("Go to File…", () -> goToFile(bench))
                .icon(MaterialDesignF.FILE_SEARCH_OUTLINE)
                .key("Shortcut+P")
                .menu(MenuName.GO, 20)
                .enabledWhen(bench.projects().isOpen());
        Command goToLine = bench.commands()
                .add("Go to Line…", editors.onActive(editor -> goToLine(bench, editor)))
                .key("Shortcut+G")
                .menu(MenuName.GO, 20)
                .enabledWhen(editors.hasActive());
        Button caret = Widgets.button("", goToLine::run, "caret-place");
        caret.setFocusTraversable(false);
        var follow = new Coalesced(editors.onActive(editor -> {
            String before =
                    editor.line(editor.caretLine()).substring(0, editor.area().getCaretColumn());
            caret.setText("Ln " + editor.caretLine() + ", Col " + (Lines.width(before) + 1));
        }));
        editors.caret().subscribe(offset -> follow.request());
        editors.active().subscribe(editor -> follow.request());
        // With a place of its own, a key lays out only this, and moves none of its neighbours.
        bench.addStatusItem(
                800, Widgets.shownWhen(Widgets.styled(new Viewport(caret), "caret-room"), editors.hasActive()));
        Label format = Widgets.shownWhen(Widgets.whole("", "file-format"), editors.hasActive());
        format.textProperty().bind(editors.ofActive(editor -> editor.document().format(), ""));
        bench.addStatusItem(810, format);
    }

    private static void goToFile(Workbench bench) {
        List<QuickPick.Item> items = new ArrayList<>();
        List<Path> files = bench.projects().listing().getValue().files();
        for (Path file : files) {
            items.add(new QuickPick.Item(
                    bench.projects().placeOf(file),
                    "",
                    "",
                    FileIcons.of(FileNames.of(file)),
                    () -> bench.openFile(file)));
        }
        for (SourceFile file :
                bench.projects().build().getValue().map(Build::files).orElse(List.of())) {
            if (!(file.id() instanceof SourceId.OnDisk onDisk && files.contains(onDisk.path()))) {
                items.add(new QuickPick.Item(
                        file.name(),
                        file.id() instanceof SourceId.InLibrary ? "library" : "",
                        "",
                        FileIcons.of(file.name()),
                        () -> bench.editors().reveal(file.id())));
            }
        }
        bench.dialogs().pick("Type the name of a file", items);
    }

    private static void goToLine(Workbench bench, Editor editor) {
        bench.dialogs()
                .prompt(
                        "Go to line",
                        Integer.toString(editor.caretLine()),
                        "Go",
                        text -> text.matches("0*[1-9]\\d{0,8}")
                                ? ""
                                : "Give a number from 1 to " + editor.lineCount() + ".",
                        text -> {
                            int start = editor.lineStart(Math.min(Integer.parseInt(text), editor.lineCount()));
                            bench.editors().reveal(editor.id()).ifPresent(shown -> shown.select(start, start));
                        });
    }
}

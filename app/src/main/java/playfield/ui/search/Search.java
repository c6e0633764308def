package playfield.ui.search;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Command;
import playfield.ui.frame.Dock;
import playfield.ui.frame.DockedPane;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Background;

/** Installs the find bar and the Search pane. Neither is made until it is asked for. */
public final class Search {
    private final Workbench bench;
    private final Background searcher = new Background("playfield-search");
    private final Map<Editor, FindBar> bars = new HashMap<>();
    private final DockedPane pane;
    private @Nullable QueryFields fields;

    private Search(Workbench bench) {
        this.bench = bench;
        pane = bench.addPane("Search", Dock.BOTTOM, this::newPane);
        pane.listOnceShown();
    }

    public static void install(Workbench bench) {
        var search = new Search(bench);
        search.add("Find…", bar -> bar.open(false))
                .icon(MaterialDesignM.MAGNIFY)
                .key("Shortcut+F");
        search.add("Replace…", bar -> bar.open(true))
                .icon(MaterialDesignF.FIND_REPLACE)
                .key("Ctrl+H");
        search.add("Find Next", bar -> bar.step(true)).key("F3");
        search.add("Find Previous", bar -> bar.step(false)).key("Shift+F3");
        bench.commands()
                .add("Find and Replace in Project…", search::inProject)
                .icon(MaterialDesignF.FOLDER_SEARCH_OUTLINE)
                .key("Shortcut+Shift+F", "Shortcut+Shift+H")
                .menu(MenuName.EDIT, 30)
                .enabledWhen(bench.projects().isOpen());
        bench.onClosed(search.searcher::stop);
    }

    private Command add(String name, Consumer<FindBar> action) {
        return bench.commands()
                .add(
                        name,
                        bench.editors().onActive(editor -> action.accept(bars.computeIfAbsent(editor, this::newBar))))
                .menu(MenuName.EDIT, 30)
                .enabledWhen(bench.editors().hasActive());
    }

    private FindBar newBar(Editor editor) {
        editor.onClose(() -> bars.remove(editor));
        return new FindBar(editor, searcher);
    }

    private Node newPane() {
        fields = new QueryFields();
        var view = new SearchPane(bench, searcher, fields);
        // A build follows every edit and every change on disk.
        bench.projects().build().when(pane.showing()).subscribe(build -> view.refresh());
        return view;
    }

    private void inProject() {
        pane.focus();
        Objects.requireNonNull(fields).begin(bench.editors().active().getValue());
    }
}

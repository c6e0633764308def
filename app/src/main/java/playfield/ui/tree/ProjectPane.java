package playfield.ui.tree;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.documents.FileNames;
import playfield.documents.Listing;
import playfield.themes.Icons;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Dock;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Projects;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.FileIcons;
import playfield.ui.widgets.Rows;
import playfield.ui.widgets.Widgets;

/** The project's files. A Module that the project does not list is faded. */
public final class ProjectPane extends VBox {
    private final Workbench bench;
    private final TreeModel model = new TreeModel();
    private final TreeView<Path> tree = Widgets.growing(new TreeView<>(model.root()));
    private Set<SourceId> built = Set.of();

    private ProjectPane(Workbench bench) {
        this.bench = bench;
        Projects projects = bench.projects();
        Label name = Widgets.label("", "project-name");
        name.textProperty()
                .bind(projects.current()
                        .map(open -> open.map(project -> FileNames.ofProject(project.mainFile()))
                                .orElse("No project")));
        Button add = Widgets.iconButton(
                MaterialDesignF.FILE_PLUS_OUTLINE, "New file", () -> act(actions -> actions.newFile(chosenFolder())));
        add.setFocusTraversable(false);
        Label cut = Widgets.shownWhen(
                Widgets.paragraph("Only the first " + Listing.MAX_ENTRIES + " files are listed.", "muted", "pane-bar"),
                projects.listing().map(Listing::cutShort));
        getChildren()
                .addAll(Widgets.styled(new HBox(name, Widgets.spring(), add), "pane-bar", "project-bar"), tree, cut);
        setUpTree();
        projects.listing().subscribe(listing -> {
            model.show(listing);
            if (chosen().isEmpty()) {
                followEditor();
            }
        });
        bench.editors().active().subscribe(editor -> followEditor());
        projects.build().subscribe(build -> {
            Set<SourceId> now = build.stream()
                    .flatMap(latest -> latest.files().stream())
                    .map(SourceFile::id)
                    .collect(Collectors.toSet());
            if (!now.equals(built)) {
                built = now;
                tree.refresh();
            }
        });
    }

    public static void install(Workbench bench) {
        bench.addPane("Project", Dock.LEFT, () -> new ProjectPane(bench))
                .command()
                .icon(MaterialDesignF.FILE_TREE_OUTLINE)
                .key("Shortcut+Shift+E");
        ObservableValue<Boolean> hasFile = bench.editors()
                .active()
                .map(editor -> editor.flatMap(Editor::path).isPresent());
        bench.commands()
                .add(
                        "New File…",
                        () -> bench.projects()
                                .current()
                                .getValue()
                                .ifPresent(project -> new FileActions(bench, project).newFile(project.folder())))
                .icon(MaterialDesignF.FILE_PLUS_OUTLINE)
                .key("Shortcut+N")
                .menu(MenuName.FILE, 10)
                .enabledWhen(bench.projects().isOpen());
        bench.commands()
                .add("Rename File…", () -> onFrontFile(bench, FileActions::rename))
                .menu(MenuName.FILE, 40)
                .enabledWhen(hasFile);
        bench.commands()
                .add("Delete File…", () -> onFrontFile(bench, FileActions::delete))
                .menu(MenuName.FILE, 40)
                .enabledWhen(hasFile);
    }

    private static void onFrontFile(Workbench bench, BiConsumer<FileActions, Path> action) {
        bench.projects()
                .current()
                .getValue()
                .ifPresent(project -> bench.editors()
                        .active()
                        .getValue()
                        .flatMap(Editor::path)
                        .ifPresent(file -> action.accept(new FileActions(bench, project), file)));
    }

    private void setUpTree() {
        tree.setId("project-tree");
        tree.setAccessibleText("Files of the project");
        tree.setShowRoot(false);
        tree.setCellFactory(view -> new Rows.InTree<>(this::row, FileNames::of));
        tree.setOnMouseClicked(event -> chosenFile()
                .filter(file -> Rows.isOnRow(event))
                // One click shows a source. Running a program takes two.
                .filter(file -> event.getClickCount() == (bench.hasOpener(file) ? 2 : 1))
                .ifPresent(bench::openFile));
        Widgets.onKey(tree, "Enter", () -> chosenFile().ifPresent(bench::openFile));
        Widgets.onKey(tree, "F2", () -> chosen().ifPresent(path -> act(actions -> actions.rename(path))));
        Widgets.onKey(tree, "Delete", () -> chosen().ifPresent(path -> act(actions -> actions.delete(path))));
        var menu = new ContextMenu(new MenuItem());
        tree.addEventFilter(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                event -> menu.getItems().setAll(menuItems()));
        tree.setContextMenu(menu);
    }

    private List<MenuItem> menuItems() {
        List<MenuItem> items = new ArrayList<>(List.of(
                item("New File…", actions -> actions.newFile(chosenFolder())),
                item("New Folder…", actions -> actions.newFolder(chosenFolder()))));
        chosen().ifPresent(path -> {
            items.add(new SeparatorMenuItem());
            if (isLeftOut(path)) {
                items.add(item("Add to Project", actions -> actions.addToProject(path)));
            }
            if (FileNames.extension(FileNames.of(path)).equals("ngp")) {
                items.add(item("Open as Project", actions -> bench.openProject(path)));
            }
            items.add(item("Rename…", actions -> actions.rename(path)));
            items.add(item("Delete…", actions -> actions.delete(path)));
        });
        return items;
    }

    private MenuItem item(String name, Consumer<FileActions> action) {
        var item = new MenuItem(name);
        item.setOnAction(event -> act(action));
        return item;
    }

    private void act(Consumer<FileActions> action) {
        bench.projects().current().getValue().ifPresent(project -> action.accept(new FileActions(bench, project)));
    }

    private Node row(Path path) {
        Ikon icon = isFolder(path) ? MaterialDesignF.FOLDER_OUTLINE : FileIcons.of(FileNames.of(path));
        return Widgets.styled(
                new HBox(Icons.of(icon), Widgets.label(FileNames.of(path))),
                "row",
                isLeftOut(path) ? "left-out" : "listed");
    }

    private boolean isLeftOut(Path path) {
        return !built.isEmpty()
                && FileNames.extension(FileNames.of(path)).equals("asm")
                && !built.contains(new SourceId.OnDisk(path));
    }

    private void followEditor() {
        bench.editors()
                .active()
                .getValue()
                .flatMap(Editor::path)
                .flatMap(model::item)
                .ifPresent(item -> {
                    tree.getSelectionModel().select(item);
                    int row = tree.getRow(item);
                    if (tree.getSkin() != null && !Rows.isInView(tree, row)) {
                        tree.scrollTo(Math.max(0, row - 2));
                    }
                });
    }

    private boolean isFolder(Path path) {
        return bench.projects().listing().getValue().isFolder(path);
    }

    private Optional<Path> chosen() {
        return Optional.ofNullable(tree.getSelectionModel().getSelectedItem()).map(TreeItem::getValue);
    }

    private Optional<Path> chosenFile() {
        return chosen().filter(path -> !isFolder(path));
    }

    private Path chosenFolder() {
        return chosen().map(path -> isFolder(path) ? path : FileNames.folderOf(path))
                .orElseGet(() ->
                        bench.projects().current().getValue().orElseThrow().folder());
    }
}

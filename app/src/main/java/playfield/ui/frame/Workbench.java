package playfield.ui.frame;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import playfield.assembler.source.SourceId;
import playfield.documents.FileNames;
import playfield.documents.ProjectFile;
import playfield.settings.Store;
import playfield.settings.UserFolders;
import playfield.themes.Theme;
import playfield.ui.editor.Editor;
import playfield.ui.widgets.Background;
import playfield.ui.widgets.Chooser;
import playfield.ui.widgets.Dialogs;
import playfield.ui.widgets.Form;
import playfield.workspace.imported.SymbolFiles;
import playfield.workspace.project.Project;

/** What a feature installs itself on. */
public final class Workbench {
    private final Stage stage;
    private final UserFolders folders;
    private final Chooser chooser;
    private final StackPane root = new StackPane();
    private final Scene scene = new Scene(root);
    private final Dialogs dialogs = new Dialogs(root);
    private final Background disk = new Background("playfield-disk");
    private final Commands commands = new Commands();
    private final Bars bars = new Bars();
    private final Tabs tabs;
    private final Saves saves = new Saves(disk, dialogs);
    private final Store settings;
    private final Projects projects;
    private final Editors editors;
    private final Docks docks;
    private final ObjectProperty<Theme> theme;
    private final Map<String, Consumer<Path>> openers = new HashMap<>();
    private final Map<String, Consumer<Form>> settingsSections = new LinkedHashMap<>();
    private final List<Runnable> whenClosed = new ArrayList<>();
    private Consumer<Runnable> closeGuard = Runnable::run;

    public Workbench(Stage stage, UserFolders folders, Chooser chooser) {
        this.chooser = chooser;
        this.stage = stage;
        this.folders = folders;
        settings = Store.open(folders.settingsFile(), dialogs::error);
        theme = Stored.choice(settings, "theme", Theme.DARK);
        // Before the first control is made, for which JavaFX would otherwise load its own theme too.
        theme.subscribe(chosen -> chosen.applyTo(scene));
        tabs = new Tabs();
        projects = new Projects(folders, dialogs::error);
        editors = new Editors(tabs, dialogs, settings, projects, this::askToClose);
        docks = new Docks(tabs.node(), dialogs.notices(), settings, commands);
        editors.addFeature(projects::follow);
        editors.addFeature(new EditorMenu(commands)::install);
        editors.addCommands(commands);
        tabs.addCommands(commands);
        List.of("palette.css", "frame.css", "table.css", "editor.css", "workbench.css")
                .forEach(this::addStylesheet);
    }

    public Commands commands() {
        return commands;
    }

    public Editors editors() {
        return editors;
    }

    public Projects projects() {
        return projects;
    }

    public Tabs tabs() {
        return tabs;
    }

    public Dialogs dialogs() {
        return dialogs;
    }

    public Saves saves() {
        return saves;
    }

    /** The user's settings; {@link Stored} makes properties of them. */
    public Store settings() {
        return settings;
    }

    public UserFolders folders() {
        return folders;
    }

    /** The thread for reading and writing files. The window waits for it as it closes. */
    public Background disk() {
        return disk;
    }

    public Stage stage() {
        return stage;
    }

    public ObjectProperty<Theme> theme() {
        return theme;
    }

    /** Adds a pane at the end of a dock, with a command in the View menu that shows it. */
    public DockedPane addPane(String title, Dock dock, Supplier<? extends Node> content) {
        return docks.add(title, dock, showing -> content.get());
    }

    /** Like {@link #addPane}, for content that works only while it can be seen, and is told when that is. */
    public DockedPane addLivePane(String title, Dock dock, Function<ObservableValue<Boolean>, Node> content) {
        return docks.add(title, dock, content);
    }

    /** Items stand in rising order: below 500 at the left, and above it at the right. */
    public void addStatusItem(int order, Node item) {
        bars.addStatusItem(order, item);
    }

    /** Adds a control that is no command's button, such as a menu of machines, at the right of the tool bar. */
    public void addToolControl(int order, Node control) {
        bars.addControl(order, control);
    }

    /** Adds a style sheet of the themes module by its file name. */
    public void addStylesheet(String name) {
        scene.getStylesheets().add(Theme.stylesheet(name));
    }

    /** Adds rows to a section of the Settings page. It is filled each time that the page opens. */
    public void addSettings(String title, Consumer<Form> fill) {
        settingsSections.merge(title, fill, Consumer::andThen);
    }

    public List<Map.Entry<String, Consumer<Form>>> settingsSections() {
        return List.copyOf(settingsSections.entrySet());
    }

    /** Takes the files with some extensions, such as {@code xex}, however they come: dropped, chosen or named at launch. */
    public void addOpener(Collection<String> extensions, Consumer<Path> opener) {
        extensions.forEach(extension -> openers.put(extension, opener));
    }

    public Optional<Path> chooseToOpen(String title) {
        return chooser.choose(title, usualFolder(), null);
    }

    public Optional<Path> chooseToSave(String title, String suggestedName) {
        return chooser.choose(title, usualFolder(), suggestedName);
    }

    /** Lets a feature hold up the closing of a project or the window, until it runs the action that it is given. */
    public void addCloseGuard(Consumer<Runnable> guard) {
        Consumer<Runnable> earlier = closeGuard;
        closeGuard = close -> earlier.accept(() -> guard.accept(close));
    }

    /** Runs an action once the window has closed, to stop a feature's threads. */
    public void onClosed(Runnable action) {
        whenClosed.add(action);
    }

    /** Opens a folder, a {@code .ngp} or an executable with symbols as the project, a Module too if none is open, and any
     * other file as a file. */
    public void open(Path given) {
        Path path = given.toAbsolutePath().normalize();
        String extension = FileNames.extension(FileNames.of(path));
        if (!Files.exists(path)) {
            dialogs.error("Could not open " + path + ": no such file or folder.");
        } else if (Files.isDirectory(path) || extension.equals("ngp")) {
            openProject(path);
        } else if (extension.equals("asm") && projects.current().getValue().isEmpty()) {
            openProject(ProjectFile.owning(path).orElse(path), () -> openFile(path));
        } else if (SymbolFiles.describe(path)) {
            openProject(path, () -> openFile(path));
        } else {
            openFile(path);
        }
    }

    public boolean hasOpener(Path file) {
        return openers.containsKey(FileNames.extension(FileNames.of(file)));
    }

    /** Gives a file to its opener, or else to an editor. */
    public void openFile(Path file) {
        openers.getOrDefault(FileNames.extension(FileNames.of(file)), text -> editors.reveal(new SourceId.OnDisk(text)))
                .accept(file);
    }

    /** Makes a {@code .ngp}, a folder with one, or a lone Module the project, once the user has let the last one go. */
    public void openProject(Path path) {
        openProject(path, () -> {});
    }

    /** Asks about unsaved text, closes the project with its editors, and then runs an action. */
    public void closeProject(Runnable then) {
        closeGuard.accept(() -> saves.confirm(editors.all(), () -> {
            projects.close();
            editors.discardAll();
            docks.shown().set(false);
            then.run();
        }));
    }

    /** Closes the window, unless the user wants to keep unsaved text. */
    public void quit() {
        closeProject(stage::hide);
    }

    /** Puts together what the features added, and gives it to the stage. Menus and docks are empty until {@link #fill}. */
    public void assemble() {
        var frame = new BorderPane(docks.node(), bars.top(commands, docks.toggles()), null, bars.status(), null);
        // Centred in a narrow window, it would lose the first menus.
        frame.setMinSize(0, 0);
        root.getChildren().add(0, frame);
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (!dialogs.isAsking()) {
                commands.press(event);
            }
        });
        acceptDrops();
        stage.setScene(scene);
        stage.setOnCloseRequest(event -> {
            event.consume();
            if (!dialogs.isAsking()) {
                quit();
            }
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
            projects.stop();
            whenClosed.forEach(Runnable::run);
            disk.finish();
            settings.flush();
        });
    }

    /** Starts the first build, and makes the menus' items and the panes that are showing. */
    public void fill() {
        projects.start();
        bars.fillMenus(commands);
        docks.start();
    }

    private void openProject(Path path, Runnable then) {
        Optional<Path> main = Files.isDirectory(path)
                ? ProjectFile.in(path)
                : Optional.of(path).filter(Files::exists);
        if (main.isEmpty()) {
            dialogs.error("Could not open " + path + ": "
                    + (Files.exists(path) ? "it holds no main.ngp." : "no such file or folder."));
        } else if (projects.current().getValue().map(Project::mainFile).equals(main)) {
            openFile(main.get());
        } else {
            closeProject(() -> {
                projects.open(new Project(main.get()));
                docks.shown().set(true);
                then.run();
            });
        }
    }

    private Path usualFolder() {
        return projects.current().getValue().map(Project::folder).orElse(folders.projects());
    }

    private void askToClose(Editor editor) {
        saves.confirm(List.of(editor), () -> editors.discard(editor));
    }

    private void acceptDrops() {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() && !dialogs.isAsking()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            List<File> files = List.copyOf(event.getDragboard().getFiles());
            event.setDropCompleted(true);
            Platform.runLater(() -> files.forEach(file -> open(file.toPath())));
        });
    }
}

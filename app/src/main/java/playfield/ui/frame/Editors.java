package playfield.ui.frame;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Tab;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;
import playfield.documents.TextEdit;
import playfield.documents.TextFile;
import playfield.documents.TrackedFile;
import playfield.settings.Store;
import playfield.ui.editor.Anchor;
import playfield.ui.editor.Editor;
import playfield.ui.editor.LineNumbers;
import playfield.ui.widgets.Dialogs;
import playfield.ui.widgets.FileIcons;
import playfield.workspace.files.FileProblems;
import playfield.workspace.imported.SymbolFiles;
import playfield.workspace.project.BuiltInSources;

/** The open editors: opening files, going to places in them, and editing several at once. */
public final class Editors {
    public static final int USUAL_FONT_SIZE = 13;
    public static final int LEAST_FONT_SIZE = 8;
    public static final int MOST_FONT_SIZE = 40;

    private final Tabs tabs;
    private final Dialogs dialogs;
    private final Projects projects;
    private final Consumer<Editor> askToClose;
    private final Map<Editor, Tab> open = new LinkedHashMap<>();

    private final List<Consumer<Editor>> features = new ArrayList<>();
    private final ReadOnlyObjectWrapper<Optional<Editor>> active = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final History<Place> history = new History<>(Place::isSame);
    private final IntegerProperty fontSize;
    private BiConsumer<Path, Path> whenRenamed = (from, to) -> {};

    private record Place(SourceId file, Anchor anchor) {
        boolean isSame(Place other) {
            return file.equals(other.file) && anchor.offset() == other.anchor.offset();
        }
    }

    Editors(Tabs tabs, Dialogs dialogs, Store settings, Projects projects, Consumer<Editor> askToClose) {
        this.tabs = tabs;
        this.dialogs = dialogs;
        this.projects = projects;
        this.askToClose = askToClose;
        fontSize = Stored.number(settings, "editor.font-size", USUAL_FONT_SIZE);
        fontSize.subscribe(size -> fontSize.set(Math.max(LEAST_FONT_SIZE, Math.min(MOST_FONT_SIZE, size.intValue()))));
        tabs.selected().subscribe(tab -> followSelection());
    }

    /** Has a feature install itself on each editor as it opens. */
    public void addFeature(Consumer<Editor> install) {
        features.add(install);
    }

    /** The editor in front; empty while a page, or nothing, is. */
    public ObservableValue<Optional<Editor>> active() {
        return active.getReadOnlyProperty();
    }

    public ObservableValue<Boolean> hasActive() {
        return active.map(Optional::isPresent);
    }

    /** Whether the editor in front can be typed into. */
    public ObservableValue<Boolean> canEdit() {
        return ofActive(editor -> editor.area().editableProperty(), false);
    }

    /** The caret's offset in the editor in front, or -1. */
    public ObservableValue<Integer> caret() {
        return ofActive(editor -> editor.area().caretPositionProperty(), -1);
    }

    /** Follows a value of whichever editor is in front. */
    public <T> ObservableValue<T> ofActive(Function<Editor, ObservableValue<T>> value, T withNone) {
        return active.flatMap(editor -> editor.map(value).orElse(null)).orElse(withNone);
    }

    /** An action on the editor in front, for a command. */
    public Runnable onActive(Consumer<Editor> action) {
        return () -> active.get().ifPresent(action);
    }

    /** In the order of their tabs. */
    public List<Editor> all() {
        return open.keySet().stream()
                .sorted(Comparator.comparingInt(editor -> tabs.inOrder().indexOf(open.get(editor))))
                .toList();
    }

    public Optional<Editor> find(SourceId file) {
        return open.keySet().stream().filter(editor -> editor.id().equals(file)).findFirst();
    }

    public IntegerProperty fontSize() {
        return fontSize;
    }

    /** Opens a tab for a file, behind the others. If that fails, it says why and gives nothing. */
    public Optional<Editor> open(SourceId file) {
        Optional<Editor> already = find(file);
        if (already.isPresent()) {
            return already;
        }
        Optional<String> builtIn = BuiltInSources.text(file);
        if (builtIn.isPresent() || !(file instanceof SourceId.OnDisk onDisk)) {
            return builtIn.map(text -> add(Editor.readOnly(new SourceFile(file, file.fileName(), text))));
        }
        try {
            return Optional.of(open(new TrackedFile(onDisk.path(), TextFile.read(onDisk.path(), UTF_8))));
        } catch (IOException e) {
            dialogs.error("Could not open " + file.fileName() + ": " + FileProblems.cause(e) + ".");
            return Optional.empty();
        }
    }

    /** Opens a tab for a file that has been read, or that is not on disk yet. */
    public Editor open(TrackedFile file) {
        return add(Editor.of(
                file, projects.placeOf(file.path()), projects.isImported() && SymbolFiles.mayHoldCode(file.path())));
    }

    /** Goes to a file: it comes to the front with the focus, and Back returns. */
    public Optional<Editor> reveal(SourceId file) {
        Optional<Place> from = here();
        Optional<Editor> editor = open(file);
        editor.ifPresent(found -> {
            from.ifPresent(history::jumpedFrom);
            bringToFront(found);
            tabs.focus();
        });
        return editor;
    }

    /** Goes to the start of a span. */
    public Optional<Editor> reveal(Span span) {
        Optional<Editor> editor = reveal(span.file().id());
        editor.ifPresent(found -> found.select(span.start(), span.start()));
        return editor;
    }

    /** Shows the start of a span, as a debugger's step does: the focus stays where it is, and Back ignores it. */
    public Optional<Editor> peek(Span span) {
        Optional<Editor> editor = open(span.file().id());
        editor.ifPresent(found -> {
            bringToFront(found);
            found.select(span.start(), span.start());
        });
        return editor;
    }

    public void bringToFront(Editor editor) {
        Optional<Editor> before = active.get();
        boolean typing = before.isPresent()
                && before.get().area().equals(tabs.node().getScene().getFocusOwner());
        tabs.select(Objects.requireNonNull(open.get(editor)));
        if (typing) {
            tabs.focus();
        }
    }

    /**
     * Edits several files, leaving each open and unsaved with one step to undo. Each key is the text that the offsets
     * count in. If a file is read-only or no longer has that text, none is changed and the user is told.
     */
    public boolean apply(Map<SourceFile, List<TextEdit>> edits) {
        Map<Editor, List<TextEdit>> ready = new LinkedHashMap<>();
        for (Map.Entry<SourceFile, List<TextEdit>> entry : edits.entrySet()) {
            SourceFile file = entry.getKey();
            Editor editor = open(file.id()).orElse(null);
            if (editor == null) {
                return false;
            }
            if (!editor.area().isEditable() || !editor.area().getText().equals(file.text())) {
                String why = editor.area().isEditable() ? " has changed meanwhile. Try again." : " is read-only.";
                dialogs.notice("Nothing was edited: " + file.name() + why);
                return false;
            }
            ready.put(editor, entry.getValue());
        }
        ready.forEach(Editor::apply);
        return true;
    }

    /** Hears of a file or a folder's old and new paths. Its lines are then numbered as they were saved. */
    public void onRenamed(BiConsumer<Path, Path> action) {
        whenRenamed = whenRenamed.andThen(action);
    }

    /** Follows a file or a folder to its new name: its editors keep their text and their carets. */
    public void follow(Path from, Path to) {
        for (Editor editor : all()) {
            editor.document()
                    .file()
                    .filter(file -> file.path().startsWith(from))
                    .ifPresent(file -> move(editor, file, to.resolve(from.relativize(file.path()))));
        }
        whenRenamed.accept(from, to);
    }

    private void move(Editor editor, TrackedFile file, Path to) {
        String text = editor.area().getText();
        int anchor = editor.area().getAnchor();
        int caret = editor.area().getCaretPosition();
        find(new SourceId.OnDisk(to)).ifPresent(this::discard);
        Editor moved = open(new TrackedFile(to, file.known()));
        replace(editor, moved);
        whenRenamed.accept(file.path(), to);
        moved.document().replaceText(text);
        moved.select(anchor, caret);
    }

    /** Closes an editor, and hands its caret and the front to another. */
    public void replace(Editor editor, Editor successor) {
        successor.select(editor.area().getAnchor(), editor.area().getCaretPosition());
        if (active.get().equals(Optional.of(editor))) {
            bringToFront(successor);
        }
        discard(editor);
    }

    /** Closes an editor without asking, whatever it holds. */
    public void discard(Editor editor) {
        Tab tab = open.remove(editor);
        if (tab != null) {
            tabs.remove(tab);
            followSelection();
            editor.close();
        }
    }

    void discardAll() {
        all().forEach(this::discard);
        history.clear();
    }

    void addCommands(Commands commands) {
        commands.add("Back", () -> history.back(here()).ifPresent(this::returnTo))
                .icon(MaterialDesignA.ARROW_LEFT)
                .key("Alt+Left")
                .menu(MenuName.GO, 10)
                .enabledWhen(history.canGoBack());
        commands.add("Forward", () -> history.forward(here()).ifPresent(this::returnTo))
                .icon(MaterialDesignA.ARROW_RIGHT)
                .key("Alt+Right")
                .menu(MenuName.GO, 10)
                .enabledWhen(history.canGoForward());
    }

    private Optional<Place> here() {
        return active.get()
                .map(editor ->
                        new Place(editor.id(), editor.anchor(editor.area().getCaretPosition())));
    }

    private void returnTo(Place place) {
        open(place.file()).ifPresent(editor -> {
            bringToFront(editor);
            editor.select(place.anchor().offset(), place.anchor().offset());
            tabs.focus();
        });
    }

    private Editor add(Editor editor) {
        String name = editor.id().fileName();
        Ikon icon = editor.document().file().isPresent() ? FileIcons.of(name) : MaterialDesignL.LOCK_OUTLINE;
        editor.watch(fontSize, size -> editor.setFontSize(fontSize.get()));
        LineNumbers.install(editor);
        Tab tab = tabs.add(name, icon, editor.view(), editor.area()::requestFocus, () -> askToClose.accept(editor));
        editor.watch(editor.document().modified(), modified -> {
            tab.getStyleClass().remove("modified");
            if (modified) {
                tab.getStyleClass().add("modified");
            }
        });
        open.put(editor, tab);
        features.forEach(feature -> feature.accept(editor));
        followSelection();
        return editor;
    }

    private void followSelection() {
        active.set(open.keySet().stream()
                .filter(editor ->
                        Objects.equals(open.get(editor), tabs.selected().get()))
                .findFirst());
    }
}

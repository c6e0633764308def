package playfield.ui.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.IndexRange;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.fxmisc.richtext.model.TwoDimensional;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.documents.FileNames;
import playfield.documents.Lines;
import playfield.documents.TextEdit;
import playfield.documents.TrackedFile;
import playfield.ui.widgets.Choice;
import playfield.ui.widgets.Viewport;
import playfield.ui.widgets.Widgets;
import playfield.workspace.fault.Unexpected;

/** One open file. Features add gutter columns, decorations, line marks and inlays, and then call {@link #refresh}. */
public final class Editor {
    /** RichTextFX takes time for each edit of a change, so more than these are joined into one. */
    private static final int MAX_SEPARATE_EDITS = 200;

    private static final String PASTE = "paste";

    private final SourceId id;
    private final boolean foreign;
    private final CodeText area;
    private final Document document;
    private final Layers layers = new Layers();
    private final Gutter gutter = new Gutter(this::refresh);
    private final EditorBody body;
    private final Banner banner = new Banner(() -> area().requestFocus());
    private final VBox view;
    private final Set<Anchor> anchors = Collections.newSetFromMap(new WeakHashMap<>());
    private final List<Runnable> whenClosed = new ArrayList<>();

    private Editor(SourceId id, String place, String text, @Nullable TrackedFile file, boolean foreign) {
        this.id = id;
        this.foreign = foreign;
        area = new CodeText(
                text,
                layers::runsOfNewLine,
                reason -> banner.show(
                        PASTE, "Nothing was pasted: " + reason + ".", new Choice("OK", () -> banner.hide(PASTE))));
        area.setAccessibleText("Editor of " + id.fileName());
        layers.likelyLine =
                shown -> shown.equals(line(caretLine())) ? OptionalInt.of(caretLine()) : OptionalInt.empty();
        document = new Document(area, file, this::change);
        body = new EditorBody(area, layers, gutter, place);
        view = Widgets.styled(new VBox(banner, Widgets.growing(new Viewport(body))), "editor");
        area.multiPlainChanges().subscribe(changes -> {
            changes.forEach(change -> anchors.forEach(anchor -> anchor.follow(change)));
            body.edited(changes.size() == 1 ? lineOf(changes.get(0).getPosition()) : 1);
        });
    }

    /** An editor of a file on disk, with {@code place} written above its text. */
    public static Editor of(TrackedFile file, String place, boolean foreign) {
        return new Editor(new SourceId.OnDisk(file.path()), place, file.known().text(), file, foreign);
    }

    /** An editor of text that cannot be changed. */
    public static Editor readOnly(SourceFile file) {
        String origin = file.id() instanceof SourceId.Generated ? "" : "built in, ";
        return new Editor(file.id(), file.name() + "  (" + origin + "read-only)", file.text(), null, false);
    }

    public SourceId id() {
        return id;
    }

    /** The file on disk; empty for one of the library or the OS. */
    public Optional<Path> path() {
        return document.file().map(TrackedFile::path);
    }

    public boolean isProjectFile() {
        return FileNames.extension(id.fileName()).equals("ngp");
    }

    public boolean isModule() {
        return !foreign && FileNames.extension(id.fileName()).equals("asm");
    }

    /** Whether it is source for another assembler or a compiler, to which our language's help does not apply. */
    public boolean isForeign() {
        return foreign;
    }

    /** Whether its lines may have addresses, cycles and breakpoints. */
    public boolean hasCode() {
        return foreign || isModule();
    }

    /** The caret, the selection, changes, key and mouse events, and screen bounds for popups. Never copy its whole text. */
    public CodeText area() {
        return area;
    }

    public Document document() {
        return document;
    }

    public Node view() {
        return view;
    }

    public int lineCount() {
        return area.getParagraphs().size();
    }

    public String line(int line) {
        return area.getText(line - 1);
    }

    public int lineStart(int line) {
        return area.getAbsolutePosition(line - 1, 0);
    }

    public int lineOf(int offset) {
        return area.offsetToPosition(Math.min(offset, area.getLength()), TwoDimensional.Bias.Forward)
                        .getMajor()
                + 1;
    }

    public int caretLine() {
        return area.getCurrentParagraph() + 1;
    }

    /**
     * The line of a build's copy of this file that one of ours stands for. The build may be a few keys behind, with
     * lines added or taken since; empty if it has no such line.
     */
    public OptionalInt lineIn(SourceFile built, int line) {
        int shift = lineCount() - built.lineCount();
        if (shift == 0) {
            return OptionalInt.of(line);
        }
        IntStream likelyFirst =
                line < caretLine() ? IntStream.of(line, line - shift) : IntStream.of(line - shift, line);
        return likelyFirst
                .filter(at ->
                        at >= 1 && at <= built.lineCount() && built.line(at).equals(line(line)))
                .findFirst();
    }

    /** The lines that the selection touches, less one that it only reaches the start of. */
    public Lines selectedLines() {
        IndexRange selection = area.getSelection();
        int first = lineOf(selection.getStart());
        int last = lineOf(Math.max(selection.getStart(), selection.getEnd() - 1));
        return new Lines(
                lineStart(first),
                IntStream.rangeClosed(first, last).mapToObj(this::line).toList());
    }

    public Anchor anchor(int offset) {
        var anchor = new Anchor(offset);
        anchors.add(anchor);
        return anchor;
    }

    /** Selects a range and scrolls it into view, without taking the focus. Offsets past the end are held to it. */
    public void select(int start, int end) {
        area.selectRange(Math.min(start, area.getLength()), Math.min(end, area.getLength()));
        body.scrollTo(caretLine());
    }

    /** Makes edits that do not overlap, as one step of undo. Their offsets are all in the text as it is now. */
    public void apply(List<TextEdit> edits) {
        if (area.isEditable()) {
            change(edits);
        }
    }

    private void change(List<TextEdit> edits) {
        List<TextEdit> inOrder = edits.stream()
                .filter(edit -> !edit.changesNothing())
                .sorted(Comparator.comparingInt(TextEdit::start))
                .toList();
        if (inOrder.isEmpty()) {
            return;
        }
        List<TextEdit> lastFirst = new ArrayList<>(
                inOrder.size() > MAX_SEPARATE_EDITS ? List.of(TextEdit.joining(inOrder, area.getText())) : inOrder);
        Collections.reverse(lastFirst);
        Anchor from = anchor(area.getAnchor());
        Anchor caret = anchor(area.getCaretPosition());
        var change = area.createMultiChange(lastFirst.size());
        lastFirst.forEach(edit -> change.replaceTextAbsolutely(edit.start(), edit.end(), edit.text()));
        area.getUndoManager().preventMerge();
        change.commit();
        area.getUndoManager().preventMerge();
        area.selectRange(from.offset(), caret.offset());
    }

    /** Columns stand in rising order. Line numbers are at 100, and the address, size and cycles from 200 to 230. */
    public void addGutterColumn(int order, GutterColumn column) {
        gutter.add(order, column);
        refresh();
    }

    /** The decorations that follow from a line's text alone. */
    public void setColours(Function<String, List<Decoration>> coloursOfText) {
        layers.colours = coloursOfText;
        refresh();
    }

    public void addDecorations(Decoration.Layer layer) {
        layers.decorations.add(layer);
        refresh();
    }

    /** Style classes for a whole line, which style sheets find as {@code .code-text .paragraph-text.NAME}. */
    public void addLineMarks(IntFunction<List<String>> classesOfLine) {
        layers.lineMarks.add(classesOfLine);
        refresh();
    }

    /** A node to show under a line, as wide as the text and as high as it prefers. Give the same node each time. */
    public void addInlays(IntFunction<Optional<Node>> inlayOfLine) {
        layers.inlays.add(inlayOfLine);
        refresh();
    }

    /** Words to show after a line's text. Of several, that of the feature installed first is shown. */
    public void addRemarks(IntFunction<Optional<Remark>> remarkOfLine) {
        layers.remarks.add(remarkOfLine);
        refresh();
    }

    /** Asks the gutter and every layer again about the lines in view. It is cheap to call. */
    public void refresh() {
        body.refresh();
    }

    /** Puts a bar, such as the one that finds text, above the editor's text. */
    public void addBar(Node bar) {
        view.getChildren().add(view.getChildren().size() - 1, bar);
    }

    /** Shows a strip above the text, in place of any of the same topic. */
    public void showBanner(String topic, String text, Choice... choices) {
        banner.show(topic, text, choices);
    }

    public void hideBanner(String topic) {
        banner.hide(topic);
    }

    /** Calls an action with a value now, and with each new one until this editor closes. */
    public <T> void watch(ObservableValue<T> value, Consumer<T> action) {
        Subscription watching = value.subscribe(action);
        onClose(watching::unsubscribe);
    }

    /** Runs an action after each change of the text. */
    public void onEdit(Runnable action) {
        area.multiPlainChanges().subscribe(changes -> runAlone(action));
    }

    /** Runs an action after each change that may have given lines other numbers. */
    public void onLinesMoved(Runnable action) {
        area.multiPlainChanges()
                .filter(changes -> changes.stream()
                        .anyMatch(change -> change.getInserted().contains("\n")
                                || change.getRemoved().contains("\n")))
                .subscribe(changes -> runAlone(action));
    }

    /** One feature's fault must not keep an edit from the others, of which one writes the draft. */
    private static void runAlone(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException fault) {
            Unexpected.report(fault);
        }
    }

    public void onClose(Runnable action) {
        whenClosed.add(action);
    }

    public void setFontSize(int pixels) {
        body.setFontSize(pixels);
        refresh();
    }

    public void close() {
        whenClosed.forEach(Runnable::run);
        area.dispose();
    }
}

package playfield.ui.frame;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import playfield.assembler.result.Build;
import playfield.assembler.source.Span;
import playfield.ui.editor.Editor;
import playfield.ui.widgets.Coalesced;
import playfield.workspace.debug.SourceLine;

/** Lets a pane's selection and the editor's caret move one another, with no echo. */
public final class CaretLink {
    private final Editors editors;
    private final ObservableValue<Optional<Build>> shown;
    private final ObservableValue<Boolean> wanted;
    private final Consumer<SourceLine> follower;
    private final Coalesced tell = new Coalesced(this::tell);
    private boolean leading;
    private boolean paneChoseLast;

    /**
     * Links a pane to the editors.
     *
     * @param shown the build that the pane shows
     * @param follower hears of the caret's line in that build while {@code wanted} holds
     */
    public CaretLink(
            Editors editors,
            ObservableValue<Optional<Build>> shown,
            ObservableValue<Boolean> wanted,
            Consumer<SourceLine> follower) {
        this.editors = editors;
        this.shown = shown;
        this.wanted = wanted;
        this.follower = follower;
        editors.caret().subscribe(offset -> caretMoved());
        editors.active().subscribe(editor -> caretMoved());
        shown.subscribe(build -> tell.request());
        wanted.subscribe(on -> tell.request());
    }

    /** Shows the source of what was chosen in the pane, if it has any, and leaves the focus in the pane. */
    public void chose(Optional<Span> source) {
        leading = true;
        source.ifPresent(editors::peek);
        leading = false;
        paneChoseLast = true;
    }

    /** Goes to the source of what was chosen, with the focus. */
    public void goTo(Span source) {
        leading = true;
        editors.reveal(source);
        leading = false;
        paneChoseLast = true;
    }

    /** Tells the pane of the caret's line, whatever was chosen since. */
    public void caretMoved() {
        if (!leading) {
            paneChoseLast = false;
            tell.request();
        }
    }

    private void tell() {
        if (wanted.getValue() && !paneChoseLast) {
            editors.active().getValue().ifPresent(editor -> shown.getValue().ifPresent(build -> tell(editor, build)));
        }
    }

    private void tell(Editor editor, Build build) {
        build.files().stream()
                .filter(file -> file.id().equals(editor.id()))
                .findFirst()
                .ifPresent(file -> editor.lineIn(file, editor.caretLine())
                        .ifPresent(line -> follower.accept(new SourceLine(file.id(), line))));
    }
}

package playfield.ui.navigation;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import playfield.assembler.source.Span;
import playfield.ui.editor.CodeText;
import playfield.ui.editor.Decoration;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Workbench;
import playfield.ui.language.Questions;
import playfield.workspace.language.Definition;

/** While Ctrl is held, the name under the mouse is a link to its definition. */
final class Links {
    private final Editor editor;
    private final IntConsumer follow;
    private final Questions questions;
    private Optional<Span> link = Optional.empty();

    Links(Workbench bench, Editor editor, IntConsumer follow) {
        this.editor = editor;
        this.follow = follow;
        questions = new Questions(bench);
    }

    void attach() {
        CodeText area = editor.area();
        editor.addDecorations((line, text) -> link.filter(span -> span.line() == line)
                .map(span -> List.of(new Decoration(
                        span.column() - 1, span.column() - 1 + span.end() - span.start(), "definition-link")))
                .orElse(List.of()));
        area.addEventHandler(MouseEvent.MOUSE_MOVED, this::aim);
        area.addEventHandler(MouseEvent.MOUSE_EXITED, event -> clear());
        area.addEventFilter(KeyEvent.KEY_RELEASED, event -> clear());
        area.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getButton() == MouseButton.PRIMARY && event.isStillSincePress()) {
                offsetUnder(event).ifPresent(follow);
                clear();
            }
        });
    }

    private void aim(MouseEvent event) {
        OptionalInt under = offsetUnder(event);
        int offset = under.orElse(-1);
        if (link.filter(span -> span.start() <= offset && offset < span.end()).isPresent()) {
            return;
        }
        clear();
        if (under.isPresent()) {
            questions.ask(editor, source -> Definition.at(source, offset).map(Definition::origin), this::show);
        }
    }

    private OptionalInt offsetUnder(MouseEvent event) {
        return event.isShortcutDown()
                ? editor.area().hit(event.getX(), event.getY()).getCharacterIndex()
                : OptionalInt.empty();
    }

    private void clear() {
        questions.cancel();
        show(Optional.empty());
    }

    private void show(Optional<Span> span) {
        if (!span.equals(link)) {
            link = span;
            editor.refresh();
        }
    }
}

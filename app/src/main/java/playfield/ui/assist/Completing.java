package playfield.ui.assist;

import java.util.List;
import java.util.OptionalInt;
import javafx.beans.property.BooleanProperty;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import playfield.documents.TextEdit;
import playfield.ui.editor.CodeText;
import playfield.ui.editor.Editor;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;
import playfield.ui.language.KindIcons;
import playfield.ui.language.Questions;
import playfield.ui.widgets.AfterFrame;
import playfield.workspace.language.Completion;
import playfield.workspace.language.Suggestion;

/**
 * Completion. What fits a word is worked out once, off the JavaFX thread, and each further key only narrows it. The
 * list follows a key once that is shown, or else before it takes the next.
 */
public final class Completing {
    /** Beside letters, the characters after which a list is worth showing unasked. */
    private static final String OPENERS = "_.@\"";

    private final Workbench bench;
    private final Questions questions;
    private final CaretList list = new CaretList("completion", this::accept);
    private final AfterFrame following = new AfterFrame(this::follow);
    private final BooleanProperty automatic;
    private boolean typedInWord;
    private @Nullable Word word;

    /** The word that is being completed. */
    private static final class Word {
        final Editor editor;
        final int start;
        final boolean asked;

        @Nullable
        List<Suggestion> all;

        List<Suggestion> shown = List.of();

        @Nullable
        String shownFor;

        Word(Editor editor, int start, boolean asked) {
            this.editor = editor;
            this.start = start;
            this.asked = asked;
        }

        String typed() {
            return editor.area().getText(start, editor.area().getCaretPosition());
        }
    }

    private Completing(Workbench bench) {
        this.bench = bench;
        questions = new Questions(bench);
        automatic = Stored.flag(bench.settings(), "editor.complete", true);
    }

    public static void install(Workbench bench) {
        var completing = new Completing(bench);
        bench.addSettings("Completion", form -> form.flag("Suggest words while typing", completing.automatic));
        bench.editors().addFeature(completing::attach);
        bench.commands()
                .add("Complete", bench.editors().onActive(editor -> completing.begin(editor, true)))
                .key("Ctrl+Space")
                .menu(MenuName.EDIT, 60)
                .enabledWhen(Questions.canAsk(bench));
    }

    private void attach(Editor editor) {
        if (!Questions.isSource(editor)) {
            return;
        }
        CodeText area = editor.area();
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        area.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            String text = event.getCharacter();
            typedInWord = automatic.get()
                    && !event.isShortcutDown()
                    && text.length() == 1
                    && (Character.isLetter(text.charAt(0)) || OPENERS.contains(text));
            following.start();
        });
        area.caretPositionProperty().addListener((caret, before, now) -> following.start());
        Floating.onDisturbed(editor, this::end);
    }

    private void follow() {
        boolean opens = typedInWord;
        typedInWord = false;
        if (word != null && wordStart(word.editor).equals(OptionalInt.of(word.start))) {
            narrow(word);
            return;
        }
        end();
        if (opens) {
            bench.editors().onActive(editor -> begin(editor, false)).run();
        }
    }

    private void begin(Editor editor, boolean asked) {
        end();
        wordStart(editor).ifPresent(start -> {
            var begun = new Word(editor, start, asked);
            int caret = editor.area().getCaretPosition();
            word = begun;
            questions.askAtOnce(editor, source -> Completion.at(source, start, caret), all -> {
                // The line may have been edited, or moved to its margin, since the question was put.
                if (wordStart(editor).equals(OptionalInt.of(start))
                        && list.aimAt(
                                editor, start, Math.min(start + 1, editor.area().getCaretPosition()))) {
                    begun.all = all;
                }
                follow();
            });
        });
    }

    private void narrow(Word current) {
        String typed = current.typed();
        if (current.all == null || typed.equals(current.shownFor)) {
            return;
        }
        boolean erased = typed.isEmpty() && current.shownFor != null;
        Narrowing narrowing = Narrowing.of(current.all, typed);
        List<Suggestion> shown = narrowing.shown();
        current.shown = shown;
        current.shownFor = typed;
        boolean whole = shown.size() == 1 && shown.get(0).text().equals(typed);
        if (shown.isEmpty() || (!current.asked && (whole || erased))) {
            list.hide();
        } else {
            // A lone dot or quote has not yet said which word is meant.
            boolean chosen = current.asked || (narrowing.preselected() && !typed.isEmpty() && !typed.equals("@"));
            list.show(shown.size(), index -> row(shown.get(index)), chosen ? 0 : -1);
        }
    }

    private void press(KeyEvent key) {
        if (word == null || key.getCode().isModifierKey()) {
            return;
        }
        follow();
        boolean plain = !key.isShiftDown() && !key.isAltDown() && !key.isShortcutDown();
        if (key.getCode() == KeyCode.ESCAPE) {
            if (list.isShowing()) {
                key.consume();
            }
            end();
        } else if (list.isShowing() && list.move(key)) {
            key.consume();
        } else if (list.isShowing() && plain && (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.TAB)) {
            if (accept(list.selected())) {
                key.consume();
            }
        }
    }

    /** Says whether the text changed. If not, the key does as it always does: {@code rts} and Enter is a new line. */
    private boolean accept(int index) {
        Word current = word;
        end();
        if (current == null || index < 0 || current.shown.get(index).text().equals(current.typed())) {
            return false;
        }
        String text = current.shown.get(index).text();
        CodeText area = current.editor.area();
        int caret = area.getCaretPosition();
        boolean closed = text.endsWith("\"")
                && caret < area.getLength()
                && area.getText(caret, caret + 1).equals("\"");
        current.editor.apply(List.of(new TextEdit(current.start, closed ? caret + 1 : caret, text)));
        area.moveTo(current.start + text.length());
        return true;
    }

    private void end() {
        word = null;
        questions.cancel();
        list.hide();
    }

    private static OptionalInt wordStart(Editor editor) {
        CodeText area = editor.area();
        if (!area.isEditable() || area.getSelection().getLength() > 0) {
            return OptionalInt.empty();
        }
        int column = area.getCaretColumn();
        String before = editor.line(editor.caretLine()).substring(0, column);
        return Completion.wordStart(before, editor.isProjectFile()).stream()
                .map(start -> area.getCaretPosition() - column + start)
                .findFirst();
    }

    private static CaretList.Row row(Suggestion suggestion) {
        return new CaretList.Row(
                KindIcons.of(suggestion.kind()),
                KindIcons.styleClass(suggestion.kind()),
                suggestion.text().replace("\"", ""),
                suggestion.detail(),
                suggestion.about());
    }
}

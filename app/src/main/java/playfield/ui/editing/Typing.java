package playfield.ui.editing;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.IndexRange;
import javafx.scene.input.KeyCombination;
import org.fxmisc.wellbehaved.event.EventPattern;
import org.fxmisc.wellbehaved.event.InputMap;
import org.fxmisc.wellbehaved.event.Nodes;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.result.Build;
import playfield.documents.Lines;
import playfield.documents.Margin;
import playfield.ui.editor.CodeText;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;

/** What Enter, Tab, Backspace and Home do in an editor, and where a typed line goes. */
final class Typing {
    private final IntegerProperty width;
    private final BooleanProperty tabs;
    private final ObservableValue<Optional<Build>> builds;

    Typing(Workbench bench) {
        builds = bench.projects().build();
        width = Stored.number(bench.settings(), "editor.indent", Lines.TAB_WIDTH);
        tabs = Stored.flag(bench.settings(), "editor.tabs", false);
        bench.addSettings("Editor", form -> {
            form.number("Indent, in spaces", 1, 16, width);
            form.flag("Indent with tab characters", tabs);
        });
        bench.editors().addFeature(this::attach);
    }

    void indent(Editor editor) {
        editor.apply(editor.selectedLines().indent(step()));
    }

    void outdent(Editor editor) {
        editor.apply(editor.selectedLines().outdent(step()));
    }

    private String step() {
        return tabs.get() ? "\t" : " ".repeat(Math.max(1, Math.min(16, width.get())));
    }

    private void attach(Editor editor) {
        CodeText area = editor.area();
        bind(editor, "Enter", area::isEditable, () -> newLine(editor));
        bind(editor, "Tab", area::isEditable, () -> tab(editor));
        bind(editor, "Shift+Tab", area::isEditable, () -> outdent(editor));
        bind(editor, "Backspace", () -> area.isEditable() && isInIndent(editor), () -> {
            String before = beforeCaret(editor);
            area.deleteText(
                    area.getCaretPosition() - before.length() + Lines.stopBefore(before, step()),
                    area.getCaretPosition());
        });
        bind(editor, "Home", () -> true, () -> area.moveTo(home(editor)));
        bind(editor, "Shift+Home", () -> true, () -> area.selectRange(area.getAnchor(), home(editor)));
        area.onTyped(editor.isProjectFile() ? () -> alignBrace(editor) : () -> align(editor, false));
        // RichTextFX would begin to overwrite, with nothing to show that it does.
        bind(editor, "Insert", () -> true, () -> {});
    }

    private static void bind(Editor editor, String key, BooleanSupplier when, Runnable action) {
        Nodes.addInputMap(
                editor.area(),
                InputMap.consumeWhen(EventPattern.keyPressed(KeyCombination.valueOf(key)), when, event -> {
                    action.run();
                    editor.area().requestFollowCaret();
                }));
    }

    /** Runs once a typed character is in the text. */
    private void align(Editor editor, boolean ended) {
        if (!editor.isModule() || !editor.area().isEditable() || !isAtLineEnd(editor)) {
            return;
        }
        int line = editor.caretLine();
        String aligned = margin(editor).aligned(line, ended);
        if (!aligned.equals(editor.line(line))) {
            editor.area().replaceText(editor.lineStart(line), editor.area().getCaretPosition(), aligned);
        }
        if (margin(editor).repeatsCloser(line)) {
            int caret = editor.area().getCaretPosition();
            editor.area().deleteText(caret, caret + 1 + editor.line(line + 1).length());
        }
    }

    private static void alignBrace(Editor editor) {
        int line = editor.caretLine();
        if (isAtLineEnd(editor) && editor.line(line).strip().equals("}")) {
            editor.area()
                    .replaceText(
                            editor.lineStart(line),
                            editor.area().getCaretPosition(),
                            Margin.indentOfOpenBrace(editor::line, line) + "}");
        }
    }

    /** An indent that nothing was typed after is not left behind. */
    private void newLine(Editor editor) {
        align(editor, true);
        IndexRange selection = editor.area().getSelection();
        String before = beforeCaret(editor);
        boolean atEnd = isAtLineEnd(editor);
        String indent = Lines.indentOf(before);
        String closer = "";
        if (atEnd && editor.isModule()) {
            indent = margin(editor).indentAfter(editor.caretLine());
            closer = margin(editor)
                    .missingCloser(editor.caretLine())
                    .map(line -> "\n" + line)
                    .orElse("");
        } else if (atEnd) {
            indent = Margin.indentInProjectAfter(before);
        }
        int start = selection.getStart() - (atEnd && before.isBlank() ? before.length() : 0);
        editor.area().replaceText(start, selection.getEnd(), "\n" + indent + closer);
        editor.area().moveTo(start + 1 + indent.length());
    }

    private Margin margin(Editor editor) {
        Cpu cpu = builds.getValue().map(build -> build.target().cpu()).orElse(Cpus.MOS_6502);
        return new Margin(editor::line, editor.lineCount(), step(), word -> cpu.mnemonic(word) != null);
    }

    private static boolean isAtLineEnd(Editor editor) {
        return editor.area().getSelection().getLength() == 0
                && editor.area().getCaretColumn()
                        == editor.line(editor.caretLine()).length();
    }

    private void tab(Editor editor) {
        if (editor.area().getSelection().getLength() > 0) {
            indent(editor);
        } else {
            editor.area().replaceSelection(Lines.toNextStop(beforeCaret(editor), step()));
        }
    }

    private static boolean isInIndent(Editor editor) {
        String before = beforeCaret(editor);
        return editor.area().getSelection().getLength() == 0 && !before.isEmpty() && before.isBlank();
    }

    private static int home(Editor editor) {
        int indent = Lines.indentOf(editor.line(editor.caretLine())).length();
        return editor.lineStart(editor.caretLine()) + (editor.area().getCaretColumn() == indent ? 0 : indent);
    }

    /** The line up to the caret, or up to the start of the selection. */
    private static String beforeCaret(Editor editor) {
        int offset = editor.area().getSelection().getStart();
        int line = editor.lineOf(offset);
        return editor.line(line).substring(0, offset - editor.lineStart(line));
    }
}

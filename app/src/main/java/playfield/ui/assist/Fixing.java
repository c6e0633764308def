package playfield.ui.assist;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import playfield.assembler.finding.Finding;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.documents.TextEdit;
import playfield.themes.Icons;
import playfield.ui.editor.Editor;
import playfield.ui.editor.GutterColumn;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.language.Follower;
import playfield.ui.language.Questions;
import playfield.ui.widgets.Prose;
import playfield.workspace.language.QuickFixes;

/** Quick fixes: a bulb beside each line that has one, and their list at the caret. */
public final class Fixing {
    static final String COMMAND = "Quick Fix…";

    private final Workbench bench;
    private final Questions questions;
    private final CaretList list = new CaretList("fixes", this::choose);
    private final Map<Editor, BitSet> bulbs = new HashMap<>();
    private List<Finding.Fix> offered = List.of();

    private Fixing(Workbench bench) {
        this.bench = bench;
        questions = new Questions(bench);
    }

    public static void install(Workbench bench) {
        var fixing = new Fixing(bench);
        bench.editors().addFeature(fixing::attach);
        Follower.<BitSet>of(bench, editor -> Optional.of(QuickFixes::lines), (editor, lines) -> {
            if (!lines.equals(fixing.bulbs.put(editor, lines))) {
                editor.refresh();
            }
        });
        bench.commands()
                .add(COMMAND, bench.editors().onActive(fixing::offer))
                .icon(MaterialDesignL.LIGHTBULB_OUTLINE)
                .key("Shortcut+Period", "Alt+Enter")
                .menu(MenuName.EDIT, 60)
                .editorMenu(20)
                .enabledWhen(Questions.canAsk(bench));
    }

    /** Makes a fix. One in another file says so, since nothing in view changes but the finding. */
    static void apply(Workbench bench, Finding.Fix fix) {
        Span span = fix.span();
        var edit = new TextEdit(span.start(), span.end(), fix.replacement());
        boolean elsewhere = !bench.editors()
                .active()
                .getValue()
                .map(Editor::id)
                .equals(Optional.of(span.file().id()));
        if (bench.editors().apply(Map.of(span.file(), List.of(edit))) && elsewhere) {
            bench.dialogs()
                    .notice("Edited line " + span.line() + " of " + span.file().name() + ", which is now unsaved.");
        }
    }

    static String title(Finding.Fix fix) {
        return Prose.plain(fix.title());
    }

    private void attach(Editor editor) {
        if (!Questions.isSource(editor)) {
            return;
        }
        editor.addGutterColumn(410, new Bulbs(editor));
        editor.onEdit(() -> {
            bulbs.remove(editor);
            end();
        });
        editor.onClose(() -> bulbs.remove(editor));
        editor.area().addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        Floating.onDisturbed(editor, this::end);
    }

    private void offer(Editor editor) {
        int caret = editor.area().getCaretPosition();
        editor.area().requestFocus();
        questions.ask(editor, source -> QuickFixes.at(source, caret), fixes -> {
            offered = fixes;
            if (fixes.isEmpty()) {
                bench.dialogs().notice("There is no quick fix for this line.");
            } else if (list.aimAt(editor, caret, caret)) {
                list.show(fixes.size(), index -> row(editor, fixes.get(index)), 0);
            }
        });
    }

    private void press(KeyEvent key) {
        if (!list.isShowing() || key.getCode().isModifierKey()) {
            return;
        }
        if (list.move(key)) {
            key.consume();
        } else if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.TAB) {
            key.consume();
            choose(list.selected());
        } else {
            end();
        }
    }

    private void choose(int index) {
        end();
        apply(bench, offered.get(index));
    }

    private void end() {
        questions.cancel();
        list.hide();
    }

    private static CaretList.Row row(Editor editor, Finding.Fix fix) {
        SourceFile file = fix.span().file();
        String place = file.id().equals(editor.id()) || fix.title().contains(file.name()) ? "" : file.name();
        return new CaretList.Row(MaterialDesignL.LIGHTBULB, "warning", title(fix), place, "");
    }

    private final class Bulbs implements GutterColumn {
        private final Editor editor;

        Bulbs(Editor editor) {
            this.editor = editor;
        }

        @Override
        public double width() {
            return 1.6;
        }

        @Override
        public GutterCell newCell() {
            Text bulb = Icons.of(MaterialDesignL.LIGHTBULB, "warning", "bulb");
            bulb.setPickOnBounds(true);
            return new GutterCell(new StackPane(bulb), line -> {
                BitSet lines = bulbs.get(editor);
                bulb.setVisible(lines != null && lines.get(line));
                bulb.setOnMouseClicked(event -> {
                    String text = editor.line(line);
                    editor.area()
                            .moveTo(
                                    line - 1,
                                    text.length() - text.stripLeading().length());
                    offer(editor);
                });
            });
        }
    }
}

package playfield.ui.stepping;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.text.Text;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import playfield.assembler.result.Expansion;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.themes.Icons;
import playfield.ui.editor.Anchor;
import playfield.ui.editor.Editor;
import playfield.ui.editor.GutterColumn;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.unfolding.Unfolding;
import playfield.workspace.debug.Halt;
import playfield.workspace.debug.Position;
import playfield.workspace.launch.Launch;
import playfield.workspace.session.Status;

/** Shows each stop in the editor: its line, the macro uses that were stepped into, and a statement's own instructions. */
public final class CurrentLine {
    private static final String CURRENT = "current-line";
    private static final String JAMMED = "jammed-line";
    private static final String ENTERED = "entered-line";

    private final Workbench bench;
    private final RunningText running;
    private final List<Mark> marks = new ArrayList<>();

    private record Mark(Editor editor, Anchor anchor, String style) {
        int line() {
            return editor.lineOf(anchor.offset());
        }
    }

    private CurrentLine(Workbench bench, RunningText running) {
        this.bench = bench;
        this.running = running;
    }

    public static void install(Workbench bench, Runner runner, RunningText running) {
        var current = new CurrentLine(bench, running);
        bench.editors().addFeature(current::decorate);
        runner.status().subscribe(current::follow);
    }

    private void decorate(Editor editor) {
        editor.addLineMarks(
                line -> marksAt(editor, line).stream().map(Mark::style).toList());

        editor.addGutterColumn(900, new Arrow(editor));
        editor.onClose(() -> marks.removeIf(mark -> mark.editor().equals(editor)));
    }

    private List<Mark> marksAt(Editor editor, int line) {
        return marks.isEmpty()
                ? List.of()
                : marks.stream()
                        .filter(mark -> mark.editor().equals(editor) && mark.line() == line)
                        .toList();
    }

    private void follow(Status status) {
        for (Mark mark : marks) {
            Unfolding.of(mark.editor()).hideStop();
            mark.editor().refresh();
        }
        marks.clear();
        status.halt().ifPresent(halt -> show(halt, status.launch().orElseThrow(), !status.edited()));
    }

    /** @param isNew false for a stop that is told again after an edit, which must leave the caret where it is */
    private void show(Halt halt, Launch launch, boolean isNew) {
        boolean jammed = halt.reason() == Halt.Reason.JAMMED;
        if (jammed && isNew) {
            bench.dialogs()
                    .notice("The CPU jammed at " + Notation.address(halt.address()) + ", on a byte that locks it up.");
        }
        Optional<Position> position = halt.position();
        for (Expansion use : position.map(Position::entered).orElse(List.of())) {
            mark(use.use(), ENTERED);
        }

        position.map(Position::span)
                // A program that has run into its data has no position, but the data has a line.
                .or(() -> launch.sourceMap().spanAt(halt.address()).filter(launch.sourceMap()::isInProgram))
                .flatMap(span -> mark(span, jammed ? JAMMED : CURRENT))
                .ifPresent(mark -> {
                    position.filter(at -> at.instruction().isPresent()).ifPresent(at -> unfold(mark, at, launch));
                    if (isNew) {
                        bench.editors().bringToFront(mark.editor());
                        mark.editor()
                                .select(mark.anchor().offset(), mark.anchor().offset());
                    }
                });
    }

    private static void unfold(Mark mark, Position position, Launch launch) {
        Unfolding.of(mark.editor())
                .showStop(mark.line(), List.of(position.statement()), launch.sourceMap()::named, position.address());
    }

    private Optional<Mark> mark(Span span, String style) {
        Optional<Mark> made = bench.editors()
                .open(span.file().id())
                .flatMap(editor -> running.lineNow(editor, span).stream()
                        .mapToObj(line -> new Mark(editor, editor.anchor(editor.lineStart(line)), style))
                        .findFirst());
        made.ifPresent(mark -> {
            marks.add(mark);
            mark.editor().refresh();
        });
        return made;
    }

    private final class Arrow implements GutterColumn {
        private final Editor editor;

        Arrow(Editor editor) {
            this.editor = editor;
        }

        @Override
        public double width() {
            return 1.6;
        }

        @Override
        public GutterCell newCell() {
            Text arrow = Icons.of(MaterialDesignP.PLAY, "current-arrow");
            return new GutterCell(
                    arrow,
                    line -> arrow.setVisible(marksAt(editor, line).stream()
                            .anyMatch(mark -> !mark.style().equals(ENTERED))));
        }
    }
}

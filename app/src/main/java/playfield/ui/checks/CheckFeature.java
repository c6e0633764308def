package playfield.ui.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import org.jspecify.annotations.Nullable;
import playfield.ui.editor.Anchor;
import playfield.ui.editor.Editor;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.widgets.Choice;
import playfield.ui.widgets.Prose;
import playfield.workspace.checks.Checks;
import playfield.workspace.checks.Violation;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Halt;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.session.Status;

/** Puts the checks on every run, and explains a stop above the line at fault. */
public final class CheckFeature {
    private static final String TOPIC = "violation";

    private final Workbench bench;
    private final Runner runner;
    private final RunningText running;
    private final CheckChoice choice;
    private @Nullable Blame blame;

    private record Blame(Editor editor, Optional<Anchor> line) {}

    private CheckFeature(Workbench bench, Runner runner, RunningText running) {
        this.bench = bench;
        this.runner = runner;
        this.running = running;
        choice = new CheckChoice(bench.settings());
    }

    public static void install(Workbench bench, Runner runner, RunningText running) {
        new CheckFeature(bench, runner, running).install();
    }

    private void install() {
        runner.session().addProbe(debugger -> Checks.halting(debugger, choice::isWanted));
        BooleanProperty all = choice.all();
        bench.commands()
                .add("Run-Time Checks", () -> all.set(!all.get()))
                .menu(MenuName.DEBUG, 70)
                .checkedWhen(all);
        bench.addSettings("Run-time checks", form -> {
            form.flag("Stop the program at each fault that is ticked below", all);
            choice.each().forEach((check, wanted) -> form.flag(check.title(), wanted));
        });
        bench.editors().addFeature(editor -> editor.addLineMarks(line -> marksAt(editor, line)));
        runner.status().subscribe(this::follow);
    }

    private List<String> marksAt(Editor editor, int line) {
        boolean blamed = blame != null
                && blame.editor().equals(editor)
                && blame.line()
                        .filter(anchor -> editor.lineOf(anchor.offset()) == line)
                        .isPresent();
        return blamed ? List.of("violation-line") : List.of();
    }

    private void follow(Status status) {
        if (blame != null) {
            blame.editor().hideBanner(TOPIC);
            blame.editor().refresh();
            blame = null;
        }
        if (status.halt().filter(halt -> halt.reason() == Halt.Reason.ALARM).isPresent()) {
            runner.whenDone("read the check", runner.session().query(this::violationIn), found -> {
                if (runner.status().getValue().equals(status)) {
                    found.flatMap(violation -> violation).ifPresent(this::show);
                }
            });
        }
    }

    private Optional<Violation> violationIn(Debugger debugger) {
        return debugger.history()
                .probe(Checks.class)
                .flatMap(checks -> checks.at(debugger.history().moment(), choice::isWanted));
    }

    private void show(Violation violation) {
        bench.editors().open(violation.span().file().id()).ifPresent(editor -> {
            running.peek(violation.span());
            blame = new Blame(
                    editor,
                    running.lineNow(editor, violation.span()).stream()
                            .mapToObj(line -> editor.anchor(editor.lineStart(line)))
                            .findFirst());
            editor.showBanner(TOPIC, running.renumber(textOf(violation)), choicesOf(violation, editor));
            editor.refresh();
        });
    }

    private static String textOf(Violation violation) {
        var text = new StringBuilder(SourceLine.of(violation.span()) + ": " + violation.message() + ".");
        violation.notes().forEach(note -> text.append("\n" + SourceLine.of(note.span()) + ": " + note.text() + "."));
        return Prose.plain(text.toString());
    }

    private Choice[] choicesOf(Violation violation, Editor editor) {
        List<Choice> choices = new ArrayList<>();
        for (Violation.Note note : violation.notes()) {
            choices.add(new Choice(running.placeOf(note.span()), () -> running.reveal(note.span())));
        }
        choices.add(new Choice("Turn Off This Check", () -> {
            choice.turnOff(violation.check());
            editor.hideBanner(TOPIC);
            bench.dialogs().notice("The check is off. Settings turns it on again.");
        }));
        return choices.toArray(Choice[]::new);
    }
}

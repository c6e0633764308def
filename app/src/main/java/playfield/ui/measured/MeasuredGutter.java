package playfield.ui.measured;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import playfield.ui.editor.Editor;
import playfield.ui.editor.FigureColumn;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.profile.Meter;
import playfield.workspace.profile.Profile;
import playfield.workspace.profile.Scope;

/** The gutter's times run, CPU cycles and stolen cycles, while a machine is on. */
public final class MeasuredGutter {
    private final Editor editor;
    private final Runner runner;
    private final RunningText running;
    private final FigureColumn.Facts<MeasuredLine> known =
            new FigureColumn.Facts<>("measured", this::measured, MeasuredLine::explanation);
    private Optional<Profile> profile = Optional.empty();

    private MeasuredGutter(Editor editor, Runner runner, RunningText running) {
        this.editor = editor;
        this.runner = runner;
        this.running = running;
    }

    public static void install(Workbench bench, Runner runner, RunningText running, ObservableValue<Scope> scope) {
        BooleanProperty shown = Stored.flag(bench.settings(), "editor.measured", true);
        bench.commands()
                .add("Measured Cycles", () -> shown.set(!shown.get()))
                .menu(MenuName.VIEW, 45)
                .checkedWhen(shown);
        bench.addSettings("Editor", form -> form.flag("Show each line's measured cycles during a run", shown));
        ObservableValue<Optional<Profile>> profile = runner.watch(
                        shown, scope, (debugger, wanted) -> Meter.in(debugger).read(wanted))
                .flatMap(answer -> shown.map(on -> answer.filter(found -> on)));
        bench.editors().addFeature(editor -> {
            if (editor.hasCode()) {
                new MeasuredGutter(editor, runner, running).attach(profile);
            }
        });
    }

    private void attach(ObservableValue<Optional<Profile>> profiles) {
        editor.addGutterColumn(240, column("runs", 7.6, MeasuredLine::runs, all -> true));
        editor.addGutterColumn(
                250,
                column("cpu", 4.8, MeasuredLine::cpu, all -> true)
                        .marking("hot", MeasuredLine::isHot)
                        .spare(2));
        editor.addGutterColumn(
                260,
                column("stolen", 4.8, MeasuredLine::stolen, Profile::hasVideo).spare(5));
        editor.onLinesMoved(known::forget);
        editor.watch(profiles, latest -> {
            profile = latest.filter(found -> found.source().holds(editor.id()));
            known.forget();
            editor.refresh();
        });
    }

    private FigureColumn<MeasuredLine> column(
            String title, double width, Function<MeasuredLine, String> words, Predicate<Profile> applies) {
        return new FigureColumn<>(known, title, () -> profile.filter(applies).isPresent() ? width : 0, words)
                .marking("unrun", line -> !line.hasRun());
    }

    private Optional<MeasuredLine> measured(int line) {
        return profile.flatMap(all -> runner.launch()
                .getValue()
                .flatMap(launch -> running.lineAsBuilt(new SourceLine(editor.id(), line), launch))
                .flatMap(all::of)
                .map(found -> new MeasuredLine(all, found)));
    }
}

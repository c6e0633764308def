package playfield.ui.measured;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.text.Text;
import playfield.ui.editor.Editor;
import playfield.ui.editor.GutterColumn;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.widgets.Widgets;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.profile.Meter;
import playfield.workspace.profile.Profile;
import playfield.workspace.profile.Scope;

/** The gutter's times run, CPU cycles and stolen cycles, while a machine is on. */
public final class MeasuredGutter {
    private static final PseudoClass HOT = PseudoClass.getPseudoClass("hot");
    private static final PseudoClass UNRUN = PseudoClass.getPseudoClass("unrun");

    private static final Map<String, Integer> SPARENESS = Map.of("stolen", 4, "cpu", 1);

    private final Editor editor;
    private final Runner runner;
    private final RunningText running;
    private final Map<Integer, Optional<MeasuredLine>> known = new HashMap<>();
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
        editor.addGutterColumn(240, new Column("runs", 7.6, MeasuredLine::runs, all -> true));
        editor.addGutterColumn(250, new Column("cpu", 4.8, MeasuredLine::cpu, all -> true));
        editor.addGutterColumn(260, new Column("stolen", 4.8, MeasuredLine::stolen, Profile::hasVideo));
        editor.onLinesMoved(known::clear);
        editor.watch(profiles, latest -> {
            profile = latest.filter(found -> found.source().holds(editor.id()));
            known.clear();
            editor.refresh();
        });
    }

    private Optional<MeasuredLine> measured(int line) {
        return known.computeIfAbsent(
                line,
                key -> profile.flatMap(all -> runner.launch()
                        .getValue()
                        .flatMap(launch -> running.lineAsBuilt(new SourceLine(editor.id(), line), launch))
                        .flatMap(all::of)
                        .map(found -> new MeasuredLine(all, found))));
    }

    private final class Column implements GutterColumn {
        private final String name;
        private final double width;
        private final Function<MeasuredLine, String> words;
        private final Predicate<Profile> applies;

        Column(String name, double width, Function<MeasuredLine, String> words, Predicate<Profile> applies) {
            this.name = name;
            this.width = width;
            this.words = words;
            this.applies = applies;
        }

        @Override
        public double width() {
            return profile.filter(applies).isPresent() ? width : 0;
        }

        @Override
        public int spareness() {
            return SPARENESS.getOrDefault(name, 0);
        }

        @Override
        public String title() {
            return name;
        }

        @Override
        public GutterCell newCell() {
            Text text = Widgets.styled(new Text(), "measured", "measured-" + name);
            Widgets.explain(text, () -> text.getUserData() instanceof MeasuredLine line ? line.explanation() : "");
            return new GutterCell(text, number -> {
                Optional<MeasuredLine> line = measured(number);
                text.setUserData(line.orElse(null));
                text.setText(line.map(words).orElse(""));
                text.pseudoClassStateChanged(
                        HOT, line.filter(MeasuredLine::isHot).isPresent());
                text.pseudoClassStateChanged(
                        UNRUN, line.filter(MeasuredLine::hasRun).isEmpty());
            });
        }
    }
}

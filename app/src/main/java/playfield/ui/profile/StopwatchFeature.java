package playfield.ui.profile;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import playfield.themes.Icons;
import playfield.ui.editor.Anchor;
import playfield.ui.editor.Editor;
import playfield.ui.editor.Remark;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.widgets.Widgets;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.profile.Meter;
import playfield.workspace.profile.Stopwatch;

/** The two lines of the stopwatch, which follow edits, and its laps. */
final class StopwatchFeature {
    private final Workbench bench;
    private final Runner runner;
    private final RunningText running;
    private final ObjectProperty<Optional<Mark>> from = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Mark>> to = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Stopwatch.Course>> course = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Boolean> isSet =
            Bindings.createBooleanBinding(() -> marks().findAny().isPresent(), from, to);
    private final ObservableValue<Optional<Stopwatch.Laps>> laps;

    /** Its line is as it was at the last edit. */
    private record Mark(Editor editor, Anchor anchor, SourceLine line) {
        static Mark at(Editor editor, Anchor anchor) {
            return new Mark(editor, anchor, new SourceLine(editor.id(), editor.lineOf(anchor.offset())));
        }
    }

    StopwatchFeature(Workbench bench, Runner runner, RunningText running) {
        this.bench = bench;
        this.runner = runner;
        this.running = running;
        laps = runner.watch(
                        new SimpleBooleanProperty(true),
                        course,
                        (debugger, wanted) -> Meter.in(debugger).time(wanted))
                .map(answer -> answer.flatMap(found -> found));
    }

    /** Adds the commands and the remarks; {@code whenSet} runs once both lines are chosen. */
    void install(Runnable whenSet) {
        addCommand("Start Stopwatch Here", editor -> set(from, editor, whenSet));
        addCommand("Stop Stopwatch Here", editor -> set(to, editor, whenSet));
        bench.commands()
                .add("Clear Stopwatch", this::clear)
                .menu(MenuName.DEBUG, 60)
                .enabledWhen(isSet);
        bench.editors().addFeature(editor -> {
            editor.addRemarks(line -> remarkAt(new SourceLine(editor.id(), line)));
            editor.onEdit(() -> Stream.of(from, to)
                    .forEach(end -> end.set(end.get().map(mark -> Mark.at(mark.editor(), mark.anchor())))));
            editor.onClose(() -> {
                if (marks().anyMatch(mark -> mark.editor().equals(editor))) {
                    clear();
                }
            });
        });
        Stream.of(from, to)
                .forEach(end -> end.subscribe((before, now) -> {
                    Stream.of(before, now)
                            .flatMap(Optional::stream)
                            .forEach(mark -> mark.editor().refresh());
                    send();
                }));
        runner.launch().subscribe(this::send);
        laps.subscribe(now -> to.get().ifPresent(mark -> mark.editor().refresh()));
    }

    /** The row of the Profile pane, which is there while a line is chosen. */
    Node bar() {
        Label result = Widgets.label("", "laps");
        result.textProperty().bind(Bindings.createStringBinding(this::result, laps, from, to, runner.launch()));
        Button longest = Widgets.button("Go to Longest", this::goToLongest, "small");
        var row = new HBox(
                Icons.of(MaterialDesignT.TIMER_OUTLINE),
                link(from, "the start"),
                Widgets.whole("to", "muted"),
                link(to, "the end"),
                result,
                Widgets.spring(),
                Widgets.shownWhen(longest, laps.map(Optional::isPresent)),
                Widgets.button("Clear", this::clear, "small"));
        return Widgets.shownWhen(Widgets.styled(row, "pane-bar", "stopwatch"), isSet);
    }

    private void addCommand(String name, Consumer<Editor> action) {
        bench.commands()
                .add(name, bench.editors().onActive(action))
                .icon(MaterialDesignT.TIMER_OUTLINE)
                .menu(MenuName.DEBUG, 60)
                .editorMenu(70)
                .enabledWhen(bench.editors()
                        .active()
                        .map(editor -> editor.filter(Editor::hasCode).isPresent()));
    }

    private void set(ObjectProperty<Optional<Mark>> end, Editor editor, Runnable whenSet) {
        end.set(Optional.of(Mark.at(editor, editor.anchor(editor.lineStart(editor.caretLine())))));
        if (marks().count() == 2) {
            whenSet.run();
        }
    }

    private void clear() {
        from.set(Optional.empty());
        to.set(Optional.empty());
    }

    private Stream<Mark> marks() {
        return Stream.concat(from.get().stream(), to.get().stream());
    }

    private void send() {
        course.set(from.get()
                .flatMap(this::asBuilt)
                .flatMap(start -> to.get().flatMap(this::asBuilt).map(end -> new Stopwatch.Course(start, end))));
    }

    private Optional<SourceLine> asBuilt(Mark mark) {
        return runner.launch()
                .getValue()
                .flatMap(launch -> running.lineAsBuilt(mark.line(), launch)
                        .filter(line -> !launch.sourceMap().startsOf(line).isEmpty()));
    }

    private String result() {
        if (marks().count() < 2) {
            return "Choose " + (from.get().isEmpty() ? "Start" : "Stop") + " Stopwatch Here on a line.";
        }
        if (runner.launch().getValue().isEmpty()) {
            return "Run the program to time it.";
        }
        return marks().filter(mark -> asBuilt(mark).isEmpty())
                .map(mark -> mark.line() + " has no code in the program that is running.")
                .findFirst()
                .orElseGet(() -> LapText.full(laps.getValue()));
    }

    private Optional<Remark> remarkAt(SourceLine line) {
        return to.get()
                .filter(mark -> mark.line().equals(line))
                .map(mark -> LapText.brief(laps.getValue()))
                .or(() -> from.get().filter(mark -> mark.line().equals(line)).map(mark -> "stopwatch starts"))
                .map(text -> new Remark(text, "remark-stopwatch"));
    }

    private Hyperlink link(ObservableValue<Optional<Mark>> end, String whenUnset) {
        Hyperlink link = Widgets.link(
                "",
                () -> end.getValue().ifPresent(mark -> {
                    bench.editors().reveal(mark.editor().id());
                    mark.editor().select(mark.anchor().offset(), mark.anchor().offset());
                }));
        link.setWrapText(false);
        link.setMinWidth(Hyperlink.USE_PREF_SIZE);
        link.textProperty()
                .bind(end.map(mark -> mark.map(set -> set.line().toString()).orElse(whenUnset)));
        link.disableProperty().bind(end.map(Optional::isEmpty));
        return link;
    }

    private void goToLongest() {
        laps.getValue()
                .ifPresent(all -> runner.session().goToMoment(all.longest().moment()));
    }
}

package playfield.ui.watches;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import playfield.assembler.source.Notation;
import playfield.settings.Store;
import playfield.ui.frame.Dock;
import playfield.ui.frame.DockedPane;
import playfield.ui.frame.Workbench;
import playfield.ui.navigation.Renaming;
import playfield.ui.run.CaretSymbol;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.run.ValuePrompt;
import playfield.ui.widgets.LiveList;
import playfield.ui.widgets.Widgets;
import playfield.workspace.debug.Debugger;
import playfield.workspace.expression.Renames;
import playfield.workspace.expression.Respelling;
import playfield.workspace.inspect.Edits;
import playfield.workspace.inspect.Watched;

/** The pane of watches. It stands at the left, so that it can be seen together with the registers and memory. */
public final class WatchesPane {
    private final Workbench bench;
    private final Runner runner;
    private final RunningText running;
    private final Watches watches = new Watches();

    /** @param changed whether its value differs from the one that it showed before */
    private record Row(String text, Optional<Watched> watched, boolean changed) {
        String value() {
            return watched.map(Watched::value).orElse("–");
        }
    }

    /** The moment is part of it so that a step which changes nothing still takes the marks away. */
    private record Reading(long moment, Map<String, Watched> values) {
        static final Reading NONE = new Reading(0, Map.of());

        /** The program that runs may be older than a rename that the watches have followed. */
        static Reading of(Debugger debugger, Wanted wanted) {
            Respelling names = wanted.renames().toSuit(debugger.source().program());
            return new Reading(
                    debugger.history().moment(),
                    wanted.texts().stream()
                            .distinct()
                            .collect(Collectors.toMap(
                                    text -> text, text -> Watched.of(names.ofExpression(text), debugger))));
        }

        Optional<Watched> find(String text) {
            return Optional.ofNullable(values.get(text));
        }
    }

    private record Wanted(List<String> texts, Renames renames) {}

    private WatchesPane(Workbench bench, Runner runner, RunningText running) {
        this.bench = bench;
        this.runner = runner;
        this.running = running;
    }

    public static void install(Workbench bench, Runner runner, RunningText running, Renaming renaming) {
        var installed = new WatchesPane(bench, runner, running);
        Watches watches = installed.watches;
        bench.projects().onOpened(project -> watches.follow(bench.projects().state()));
        bench.projects().onClosing(() -> watches.follow(Store.inMemory()));
        renaming.onRespelt(watches::respell);
        ObservableValue<Wanted> wanted =
                watches.texts().flatMap(texts -> renaming.renames().map(renames -> new Wanted(texts, renames)));
        DockedPane pane = bench.addLivePane("Watches", Dock.LEFT_BOTTOM, showing -> installed.view(showing, wanted));
        pane.command().icon(MaterialDesignE.EYE_OUTLINE);
        CaretSymbol.addCommand(bench, "Watch This", symbol -> {
                    watches.add(symbol.name());
                    pane.show();
                })
                .key("Shift+F9");
    }

    private Node view(ObservableValue<Boolean> showing, ObservableValue<Wanted> wanted) {
        var list = new LiveList<Row>(
                "Watches",
                "Watch a variable, an address or an expression, such as score, $0600,8 or [lives]*2.",
                WatchesPane::node,
                row -> row.text() + ", " + row.value());
        ObservableValue<Reading> reading =
                runner.watch(showing, wanted, Reading::of).map(answer -> answer.orElse(Reading.NONE));
        reading.subscribe((before, now) -> list.setRows(rows(before, now)));
        watches.texts().subscribe(texts -> list.setRows(rows(reading.getValue(), reading.getValue())));
        list.onActivated(row -> row.watched().flatMap(Watched::source).ifPresent(running::reveal));

        TextField field = Widgets.growing(Widgets.field("Add a watch"));
        field.setOnAction(event -> {
            watches.add(field.getText());
            field.clear();
        });
        HBox bar = new HBox(
                field,
                list.button(MaterialDesignP.PENCIL_OUTLINE, "Change the value", "F2", this::change),
                list.button(
                        MaterialDesignC.CLOSE, "Remove the watch", "Delete", row -> watches.replace(row.text(), "")));
        return Widgets.styled(new VBox(Widgets.styled(bar, "pane-bar"), list.node()), "watches", "debug-pane");
    }

    private List<Row> rows(Reading before, Reading now) {
        return watches.texts().getValue().stream()
                .map(text -> {
                    Optional<Watched> watched = now.find(text);
                    Optional<String> earlier = before.find(text).map(Watched::value);
                    return new Row(text, watched, earlier.isPresent() && !earlier.equals(watched.map(Watched::value)));
                })
                .toList();
    }

    /** A watch that is not of memory has no value to change, so its own text is. */
    private void change(Row row) {
        Optional<Watched> ofMemory =
                row.watched().filter(watched -> watched.address().isPresent());
        if (ofMemory.isPresent()) {
            Watched watched = ofMemory.get();
            ValuePrompt.ask(
                    bench,
                    runner,
                    row.text(),
                    "",
                    text -> Edits.memory(watched.address().getAsInt(), watched.size(), text));
        } else {
            bench.dialogs()
                    .prompt("Watch", row.text(), "Change", text -> "", text -> watches.replace(row.text(), text));
        }
    }

    private static Node node(Row row) {
        Watched.Kind kind = row.watched().map(Watched::kind).orElse(Watched.Kind.PLAIN);
        String place = row.watched().stream()
                .flatMapToInt(watched -> watched.address().stream())
                .mapToObj(Notation::address)
                .collect(Collectors.joining());
        HBox title = Widgets.styled(new HBox(Widgets.label(row.text()), Widgets.spring()), "row");
        if (kind == Watched.Kind.LIVE || kind == Watched.Kind.DEAD) {
            title.getChildren().add(Widgets.whole(kind == Watched.Kind.LIVE ? "live" : "not live", "badge"));
        }
        title.getChildren().add(Widgets.whole(place, "detail"));
        Label value = kind == Watched.Kind.FAULT
                ? Widgets.paragraph(row.value(), "fault")
                : Widgets.label(row.value(), "mono");
        boolean muted = kind == Watched.Kind.DEAD || kind == Watched.Kind.ABSENT;
        if (muted || row.changed()) {
            value.getStyleClass().add(muted ? "muted" : "changed");
        }
        Widgets.explain(value, row::value);
        return new VBox(title, value);
    }
}

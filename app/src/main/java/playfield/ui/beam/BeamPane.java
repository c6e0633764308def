package playfield.ui.beam;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import playfield.assembler.result.Build;
import playfield.assembler.source.Notation;
import playfield.ui.frame.CaretLink;
import playfield.ui.frame.Dock;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.widgets.Widgets;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Shares;
import playfield.workspace.debug.SourceLine;

/** The Beam pane: a bar over the overview, the plot and the legend. */
public final class BeamPane {
    private final ObjectProperty<Shares.By> by;
    private final BeamModel model;
    private final ObservableValue<Optional<Build>> build;

    private BeamPane(Workbench bench, Runner runner, ObservableValue<Boolean> showing) {
        by = Stored.choice(bench.settings(), "beam.colour-by", Shares.By.INTERRUPT);
        model = new BeamModel(
                runner.watch(
                                showing,
                                by,
                                (debugger, chosen) -> Frame.current(debugger).map(frame -> new Shares(frame, chosen)))
                        .map(answer -> answer.flatMap(shares -> shares)),
                runner.session()::reachCycle);
        build = runner.launch().map(launch -> launch.flatMap(on -> on.program().source()));
        new CaretLink(bench.editors(), build, showing, this::caretAt);
    }

    public static void install(Workbench bench, Runner runner, RunningText text) {
        bench.addStylesheet("beam.css");
        bench.addLivePane("Beam", Dock.BOTTOM, showing -> new BeamPane(bench, runner, showing).content(text))
                .command()
                .icon(MaterialDesignR.RAY_VERTEX)
                .key("Shortcut+Shift+B");
    }

    private void caretAt(SourceLine line) {
        var code = new BitSet();
        build.getValue().stream()
                .flatMap(running -> running.code().onLine(line.file(), line.line()).stream())
                .forEach(statement -> code.set(statement.address(), statement.address() + statement.size()));
        model.caretCode.set(code);
    }

    private Node content(RunningText text) {
        var layers = new Layers(model);
        Node plot = new Plot(model, layers).node();
        var body =
                new BeamLayout(plot, new Overview(model, layers, plot).node(), new Legend(model, text::reveal).node());
        var whole = new BorderPane(body);
        whole.setTop(bar(plot, text));
        ObservableValue<Boolean> on = model.shares.map(Optional::isPresent);
        Label none = Widgets.label("Run a program on an Atari to see where each cycle of a frame goes", "muted");
        return Widgets.styled(
                new StackPane(Widgets.shownWhen(whole, on), Widgets.shownWhen(none, on.map(it -> !it))), "beam");
    }

    private Node bar(Node plot, RunningText text) {
        Label detail = Widgets.growing(Widgets.label("", "beam-detail"));
        detail.setMaxWidth(Double.MAX_VALUE);
        detail.setMinWidth(0);
        detail.setPrefWidth(0);
        detail.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> text.renumber(model.detail()), model.shares, model.pointed, text.renumberings()));
        ToggleButton picture = Widgets.iconToggle(MaterialDesignI.IMAGE_OUTLINE, "Show the picture under the cycles");
        picture.selectedProperty().bindBidirectional(model.showsPicture);
        return Widgets.styled(
                new HBox(
                        Widgets.segments(
                                List.of(Shares.By.values()), it -> it == Shares.By.PROC ? "Procs" : "Interrupts", by),
                        detail,
                        tears(plot),
                        new HBox(
                                Widgets.iconButton(
                                        MaterialDesignM.MAGNIFY_MINUS_OUTLINE,
                                        "Zoom out (−)",
                                        () -> model.magnify(1 / BeamModel.ZOOM_STEP)),
                                Widgets.iconButton(
                                        MaterialDesignM.MAGNIFY_PLUS_OUTLINE,
                                        "Zoom in (+)",
                                        () -> model.magnify(BeamModel.ZOOM_STEP)),
                                Widgets.iconButton(
                                        MaterialDesignF.FIT_TO_PAGE_OUTLINE,
                                        "Show the whole frame (Home)",
                                        model::showWholeFrame),
                                picture)),
                "pane-bar",
                "view-bar");
    }

    private Node tears(Node plot) {
        ObservableValue<Integer> count = model.shares.map(
                shares -> shares.map(it -> it.frame().tears().size()).orElse(0));
        Button button = Widgets.button(
                "",
                () -> {
                    model.moveToTear();
                    plot.requestFocus();
                },
                "beam-tears");
        button.textProperty().bind(count.map(now -> Notation.count(now, "write") + " in the picture"));
        Widgets.explain(button, () -> "Video registers written while the beam draws. Click to point at the next.");
        return Widgets.shownWhen(button, count.map(now -> now > 0));
    }
}

package playfield.ui.pixel;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import playfield.assembler.source.Notation;
import playfield.emulator.gtia.Frames;
import playfield.ui.frame.Dock;
import playfield.ui.frame.DockedPane;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.screen.Screen;
import playfield.ui.widgets.Widgets;
import playfield.workspace.pixel.Explanation;

/** Explains the pixel that was clicked on the paused screen, and again at each stop. */
public final class PixelPane {
    private static final Screen.Pixel MIDDLE = new Screen.Pixel(Frames.WIDTH / 2, Frames.HEIGHT / 2);

    private final Runner runner;
    private final CauseView causeView;
    private final ObjectProperty<Optional<Screen.Pixel>> chosen = new SimpleObjectProperty<>(Optional.empty());
    private final DockedPane pane;

    private PixelPane(Workbench bench, Runner runner, RunningText text) {
        this.runner = runner;
        causeView = new CauseView(text, runner.session()::goToCycle);
        pane = bench.addLivePane("Pixel", Dock.RIGHT_BOTTOM, this::content);
        pane.listOnceShown();
    }

    public static void install(Workbench bench, Runner runner, RunningText text, Screen screen) {
        var pixels = new PixelPane(bench, runner, text);
        pixels.pane.command().icon(MaterialDesignE.EYEDROPPER_VARIANT);
        screen.onPixel(MouseEvent.MOUSE_CLICKED, pixels::clicked);
        screen.addOverlay(pixels.ring());
        bench.commands()
                .add("Explain Pixel", pixels::explain)
                .icon(MaterialDesignE.EYEDROPPER_VARIANT)
                .menu(MenuName.MACHINE, 30)
                .enabledWhen(runner.hasAtari());
    }

    private void clicked(Screen.Pixel pixel) {
        if (runner.status().getValue().halt().isPresent() && pixel.x() < Frames.WIDTH && pixel.y() < Frames.HEIGHT) {
            chosen.set(Optional.of(pixel));
            pane.show();
        }
    }

    private void explain() {
        runner.session().pause();
        chosen.set(chosen.get().or(() -> Optional.of(MIDDLE)));
        pane.focus();
    }

    private Node ring() {
        var ring = new Group(
                Widgets.styled(new Circle(0.5, 0.5, 4), "pixel-ring", "shadow"),
                Widgets.styled(new Circle(0.5, 0.5, 4), "pixel-ring"));
        chosen.subscribe(pixel -> pixel.ifPresent(at -> {
            ring.setTranslateX(at.x());
            ring.setTranslateY(at.y());
        }));
        ObservableValue<Boolean> wanted = runner.whilePaused(pane.showing());
        ring.visibleProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> wanted.getValue() && chosen.get().isPresent(), wanted, chosen));
        return ring;
    }

    private Node content(ObservableValue<Boolean> showing) {
        ObservableValue<Boolean> wanted = runner.whilePaused(showing);
        Label title = Widgets.label("Looking back…", "pixel-title");
        Label place = Widgets.label("", "muted");
        var causes = new VBox();
        runner.watch(wanted, chosen, (debugger, pixel) -> pixel.flatMap(at -> Explanation.of(debugger, at.x(), at.y())))
                .subscribe(
                        answer -> answer.flatMap(found -> found).ifPresent(found -> show(found, title, place, causes)));
        HBox head = Widgets.styled(
                new HBox(new Loupe(runner.picture().when(wanted), chosen).node(), new VBox(2, title, place)),
                "pixel-head");
        ScrollPane scroller = Widgets.styled(new ScrollPane(new VBox(head, causes)), "plain-scroller");
        scroller.setFitToWidth(true);
        ObservableValue<Boolean> hasAtari = runner.hasAtari();
        ObservableValue<Boolean> ready = Bindings.createBooleanBinding(
                () -> hasAtari.getValue() && wanted.getValue() && chosen.get().isPresent(), hasAtari, wanted, chosen);
        Label hint = Widgets.paragraph("Pause, and click the screen to see what made a pixel", "muted");
        return Widgets.styled(
                new StackPane(Widgets.shownWhen(scroller, ready), Widgets.shownWhen(hint, ready.map(it -> !it))),
                "pixel");
    }

    private void show(Explanation found, Label title, Label place, VBox causes) {
        title.setText("Colour " + Notation.hex(found.colour(), 2));
        title.setGraphic(CauseView.swatch(found.argb()));
        place.setText("Scan line " + found.line() + ", colour clock " + found.clock());
        causes.getChildren().setAll(found.causes().stream().map(causeView::of).toList());
        if (!found.whyNot().isEmpty()) {
            causes.getChildren().add(Widgets.paragraph(found.whyNot(), "muted", "cause"));
        }
    }
}

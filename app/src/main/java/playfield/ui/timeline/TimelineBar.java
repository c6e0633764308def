package playfield.ui.timeline;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import playfield.ui.frame.Commands;
import playfield.ui.run.Runner;
import playfield.ui.widgets.Widgets;

/** A slider over all of history. Moving it pauses the machine there. */
final class TimelineBar {
    private final Runner runner;
    private final Slider slider = Widgets.growing(new Slider());
    private final Label words = Widgets.whole("", "detail", "timeline-words");
    private final ObservableValue<Optional<Extent>> extent;
    private boolean following;

    TimelineBar(Runner runner, ObservableValue<Boolean> showing) {
        this.runner = runner;
        extent = runner.watch(showing, Extent::of);
    }

    Node node(Commands commands) {
        slider.setAccessibleText("Timeline");
        extent.subscribe(now -> now.ifPresent(this::show));
        slider.valueProperty().subscribe((before, now) -> {
            if (!following) {
                go(now.longValue());
            }
        });
        Widgets.onKey(slider, "Page Up", () -> goBySeconds(-1));
        Widgets.onKey(slider, "Page Down", () -> goBySeconds(1));
        Button present =
                Widgets.iconButton(MaterialDesignS.SKIP_FORWARD, "Go to the present", () -> go(Long.MAX_VALUE));
        present.disableProperty().bind(runner.when(status -> !status.inPast()));
        return Widgets.styled(new HBox(commands.named("Run Back").asButton(), slider, present, words), "pane-bar");
    }

    private void goBySeconds(int seconds) {
        extent.getValue()
                .ifPresent(
                        now -> go(now.now() + Math.round(seconds * now.clock().cyclesPerSecond())));
    }

    private void go(long cycle) {
        runner.session().goToCycle(cycle);
    }

    private void show(Extent now) {
        words.setText(now.words());
        // The machine lags behind a drag, and must not pull the thumb back.
        if (!slider.isValueChanging()) {
            following = true;
            slider.setMin((double) now.first());
            slider.setMax((double) now.last());
            slider.setValue((double) now.now());
            slider.setBlockIncrement((double) now.nudge());
            following = false;
        }
    }
}

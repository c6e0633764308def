package playfield.ui.screen;

import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import playfield.ui.frame.Command;
import playfield.ui.frame.Dock;
import playfield.ui.frame.DockedPane;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.widgets.Widgets;
import playfield.workspace.session.Status;

/** The pane with the screen. The keys go to it when an Atari is set going, and back to the editor when that stops. */
public final class ScreenPane {
    private static final PseudoClass LISTENING = PseudoClass.getPseudoClass("listening");
    private static final Duration LONGEST_SHORTCUT = Duration.millis(600);

    private final Workbench bench;
    private final Runner runner;
    private final Screen screen = new Screen();
    private final StackPane display = Widgets.growing(Widgets.styled(new StackPane(screen), "display"));
    private final ObjectProperty<InputMode> mode;
    private final ObservableValue<Boolean> hasScreen;
    private final FullScreen fullScreen;
    private final DockedPane pane;

    private ScreenPane(Workbench bench, Runner runner) {
        this.bench = bench;
        this.runner = runner;
        mode = Stored.choice(bench.settings(), "screen.input-mode", InputMode.JOYSTICK_1);
        hasScreen = runner.hasScreen();
        fullScreen = new FullScreen(bench, screen, display);
        Command fill = bench.commands()
                .add("Full Screen", fullScreen::toggle)
                .icon(MaterialDesignF.FULLSCREEN)
                // Not with Ctrl, which is the fire button.
                .key("Alt+F11")
                .menu(MenuName.MACHINE, 30)
                .enabledWhen(hasScreen)
                .checkedWhen(fullScreen.isOn());
        Widgets.onKey(screen, FullScreen.KEY, fill::run);
        var content = new VBox(display, new ConsoleBar(bench, runner, mode, fill).node());
        pane = bench.addPane("Screen", Dock.RIGHT_TOP, () -> content);
        pane.command().icon(MaterialDesignT.TELEVISION_CLASSIC);
    }

    public static Screen install(Workbench bench, Runner runner) {
        var installed = new ScreenPane(bench, runner);
        installed.showPictures();
        installed.takeKeys();
        runner.status().subscribe(installed::follow);
        return installed.screen;
    }

    private void showPictures() {
        var beam = new BeamOverlay();
        screen.addOverlay(beam);
        runner.picture().subscribe(picture -> {
            screen.show(picture);
            beam.show(picture);
        });
        Label blank = Widgets.paragraph("", "screen-blank");
        blank.textProperty()
                .bind(runner.status()
                        .map(status -> status.isOn()
                                ? "This machine has no screen"
                                : "Press F5 to run, or drop a program here"));
        blank.setMouseTransparent(true);
        display.getChildren().add(Widgets.shownWhen(blank, hasScreen.map(on -> !on)));

        BooleanProperty square = Stored.flag(bench.settings(), "screen.square-pixels", false);
        square.subscribe(screen::setSquarePixels);
        bench.addSettings(
                "Screen", form -> form.flag("Square pixels at whole sizes, in place of a television's shape", square));
    }

    private void takeKeys() {
        var keys = new HostKeys(runner.session()::input);
        mode.subscribe(keys::setMode);
        Widgets.onKey(
                screen,
                "F8",
                () -> mode.set(mode.get() == InputMode.KEYBOARD ? InputMode.JOYSTICK_1 : InputMode.KEYBOARD));
        var controlHeld = new PauseTransition(LONGEST_SHORTCUT);
        controlHeld.setOnFinished(event -> keys.fireIfWaiting());
        screen.addEventHandler(KeyEvent.ANY, event -> {
            if (event.getCode() == KeyCode.CONTROL) {
                if (event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
                    controlHeld.play();
                } else {
                    controlHeld.stop();
                }
            }
            if (hasScreen.getValue() && keys.handle(event)) {
                event.consume();
            }
        });
        runner.launch().subscribe(launch -> keys.releaseAll());
        HeldOverKeys.install(bench.stage(), screen);

        // A node is focused only while its window is, so leaving for another program releases the keys too.
        ObservableValue<Boolean> listening = Bindings.createBooleanBinding(
                () -> screen.isFocused() && hasScreen.getValue(), screen.focusedProperty(), hasScreen);
        Label destination = Widgets.label("", "keys-go-to");
        listening.subscribe(on -> {
            keys.releaseAll();
            screen.pseudoClassStateChanged(LISTENING, on);
            destination.pseudoClassStateChanged(LISTENING, on);
        });
        destination
                .textProperty()
                .bind(Bindings.createStringBinding(
                        () -> "Keys go to: "
                                + (listening.getValue() ? mode.get().destination() : "IDE"),
                        listening,
                        mode));
        bench.addStatusItem(510, Widgets.shownWhen(destination, hasScreen));
    }

    private void follow(Status before, Status now) {
        if (now.edited()) {
            return;
        }
        boolean hadKeys = screen.equals(
                screen.getScene() == null ? null : screen.getScene().getFocusOwner());
        boolean setGoing =
                !before.isRunning() || !before.launch().equals(now.launch()) || now.cycle() <= before.cycle();
        if (now.isOn() && !before.isOn() && hasScreen.getValue()) {
            pane.show();
        }
        if (!now.isRunning() || !hasScreen.getValue()) {
            fullScreen.leave();
            if (hadKeys) {
                bench.tabs().focus();
            }
        } else if (setGoing && !now.stepping()) {
            pane.show();
            screen.requestFocus();
        }
    }
}

package playfield.ui.screen;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;
import playfield.themes.Icons;
import playfield.ui.frame.Command;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.widgets.Widgets;

/** The strip under the screen, and its commands: the input mode, the console keys, Reset and the sound. */
final class ConsoleBar {
    private final Workbench bench;
    private final Runner runner;
    private final HBox bar = Widgets.styled(new HBox(), "pane-bar", "console-bar");

    ConsoleBar(Workbench bench, Runner runner, ObjectProperty<InputMode> mode, Command fullScreen) {
        this.bench = bench;
        this.runner = runner;
        bar.getChildren().addAll(modeMenu(mode), Widgets.spring());
        addConsoleKey("Start", Key.START, "F2");
        addConsoleKey("Select", Key.SELECT, "F3");
        addConsoleKey("Option", Key.OPTION, "F4");
        Command reset = tapCommand("Reset", Key.RESET).key("Shortcut+F5");
        addButton(Widgets.button("Reset", reset::run), "Reset (" + reset.keyText() + ")");
        tapCommand("Break", Key.BREAK);
        bar.getChildren().addAll(Widgets.spring(), muteButton(), fullScreen.asButton());
    }

    Node node() {
        return bar;
    }

    private Node modeMenu(ObjectProperty<InputMode> mode) {
        MenuButton menu = Widgets.named(
                Widgets.styled(new MenuButton(), "flat-menu", "input-mode"),
                "What the arrow keys, Ctrl and Space are to the Atari (F8 on the screen switches)");
        menu.setFocusTraversable(false);
        menu.setMinWidth(Region.USE_PREF_SIZE);
        mode.subscribe(now -> {
            menu.setText(now.label());
            menu.setGraphic(Icons.of(
                    now.port().isPresent()
                            ? MaterialDesignG.GAMEPAD_VARIANT_OUTLINE
                            : MaterialDesignK.KEYBOARD_OUTLINE));
        });
        for (InputMode option : InputMode.values()) {
            menu.getItems()
                    .add(bench.commands()
                            .add(option.label() + " Mode", () -> mode.set(option))
                            .menu(MenuName.MACHINE, 20)
                            .checkedWhen(mode.isEqualTo(option))
                            .asMenuItem());
        }
        return menu;
    }

    /** The key is down for as long as its button is. */
    private void addConsoleKey(String name, Key key, String hostKey) {
        tapCommand(name, key);
        var button = new Button(name);
        button.armedProperty()
                .addListener((armed, before, now) -> runner.session().input(new Input.KeyChange(key, now)));
        addButton(button, name + " (" + hostKey + " on the screen)");
    }

    private void addButton(Button button, String description) {
        button.setFocusTraversable(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.disableProperty().bind(runner.hasAtari().map(on -> !on));
        bar.getChildren().add(Widgets.named(Widgets.styled(button, "console-key"), description));
    }

    private Command tapCommand(String name, Key key) {
        Runnable tap = () -> {
            runner.session().input(new Input.KeyChange(key, true));
            runner.session().input(new Input.KeyChange(key, false));
        };
        return bench.commands()
                .add("Press " + name, tap)
                .menu(MenuName.MACHINE, 10)
                .enabledWhen(runner.hasAtari());
    }

    private Button muteButton() {
        BooleanProperty muted = Stored.flag(bench.settings(), "sound.muted", false);
        muted.subscribe(runner.session()::setMuted);
        Button button = bench.commands()
                .add("Mute", () -> muted.set(!muted.get()))
                .icon(MaterialDesignV.VOLUME_OFF)
                .menu(MenuName.MACHINE, 30)
                .checkedWhen(muted)
                .asButton();
        button.graphicProperty()
                .bind(muted.map(off -> Icons.of(off ? MaterialDesignV.VOLUME_OFF : MaterialDesignV.VOLUME_HIGH)));
        return button;
    }
}

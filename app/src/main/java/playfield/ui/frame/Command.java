package playfield.ui.frame;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import playfield.themes.Icons;
import playfield.ui.widgets.QuickPick;
import playfield.ui.widgets.Widgets;

/** Something the user can do, declared once. The menus, the tool bar, the keys and the palette are made from these. */
public final class Command {
    private final String name;
    private final Runnable action;
    private final List<KeyCombination> keys = new ArrayList<>();
    private ObservableValue<Boolean> enabled = new SimpleBooleanProperty(true);
    private @Nullable ObservableValue<Boolean> checked;
    private @Nullable Ikon icon;
    private @Nullable MenuName menu;
    private int menuGroup;
    private OptionalInt toolBarPlace = OptionalInt.empty();
    private OptionalInt editorMenuGroup = OptionalInt.empty();

    Command(String name, Runnable action) {
        this.name = name;
        this.action = action;
    }

    /** A constant of {@code org.kordamp.ikonli.materialdesign2}. */
    public Command icon(Ikon icon) {
        this.icon = icon;
        return this;
    }

    /** Keys such as {@code F5} or {@code Shortcut+Shift+P}; menus show the first. The focused node sees a key first. */
    public Command key(String... combinations) {
        Arrays.stream(combinations).map(KeyCombination::valueOf).forEach(keys::add);
        return this;
    }

    /** A menu shows its groups in rising order with a line between, and each group in the order of declaration. */
    public Command menu(MenuName menu, int group) {
        this.menu = menu;
        this.menuGroup = group;
        return this;
    }

    /** A button in the tool bar, in rising order of place; a line parts places of different hundreds. */
    public Command toolBar(int place) {
        toolBarPlace = OptionalInt.of(place);
        return this;
    }

    /** An item of the editor's context menu. */
    public Command editorMenu(int group) {
        editorMenuGroup = OptionalInt.of(group);
        return this;
    }

    public Command enabledWhen(ObservableValue<Boolean> condition) {
        enabled = condition;
        return this;
    }

    /** Shows a tick in the menu, and a pressed button, while a condition holds. The action is what changes it. */
    public Command checkedWhen(ObservableValue<Boolean> condition) {
        checked = condition;
        return this;
    }

    public String name() {
        return name;
    }

    public boolean isEnabled() {
        return Boolean.TRUE.equals(enabled.getValue());
    }

    /** Runs the action, if the command is enabled. */
    public void run() {
        if (isEnabled()) {
            action.run();
        }
    }

    /** The first key as the platform writes it, or an empty string. */
    public String keyText() {
        return keys.isEmpty() ? "" : Keys.text(keys.get(0));
    }

    /** This command as a row of the palette. */
    public QuickPick.Item asItem() {
        return new QuickPick.Item(name, menu == null ? "" : menu.title(), keyText(), icon, this::run);
    }

    public MenuItem asMenuItem() {
        MenuItem item = checked == null ? new MenuItem() : checkItem(checked);
        item.setText(name);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> run());
        item.disableProperty().bind(disabled());
        if (!keys.isEmpty()) {
            item.setAccelerator(keys.get(0));
        }
        return item;
    }

    /** A flat button with this command's icon. Its id is the name in small letters with hyphens: {@code step-over}. */
    public Button asButton() {
        Button button = Widgets.button(icon == null ? name : "", this::run, "icon-button");
        button.setGraphic(icon == null ? null : Icons.of(icon));
        button.setId(name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9 ]", "").replace(' ', '-'));
        button.setFocusTraversable(false);
        button.disableProperty().bind(disabled());
        if (checked != null) {
            checked.subscribe(on ->
                    button.pseudoClassStateChanged(PseudoClass.getPseudoClass("checked"), Boolean.TRUE.equals(on)));
        }
        return Widgets.named(button, keys.isEmpty() ? name : name + " (" + keyText() + ")");
    }

    private static MenuItem checkItem(ObservableValue<Boolean> checked) {
        var item = new CheckMenuItem();
        Runnable follow = () -> item.setSelected(Boolean.TRUE.equals(checked.getValue()));
        checked.subscribe(on -> follow.run());
        // A click flips the tick by itself, even where the action leaves the condition as it was.
        item.addEventHandler(ActionEvent.ACTION, event -> Platform.runLater(follow));
        return item;
    }

    private ObservableValue<Boolean> disabled() {
        return enabled.map(on -> !on).orElse(true);
    }

    boolean matches(KeyEvent event) {
        return keys.stream().anyMatch(key -> key.match(event));
    }

    OptionalInt groupIn(MenuName wanted) {
        return wanted == menu ? OptionalInt.of(menuGroup) : OptionalInt.empty();
    }

    OptionalInt toolBarPlace() {
        return toolBarPlace;
    }

    OptionalInt editorMenuGroup() {
        return editorMenuGroup;
    }
}

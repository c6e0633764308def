package playfield.ui.widgets;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import playfield.themes.Icons;

/** Makes the controls that recur, so that they look alike and have accessible names. */
public final class Widgets {
    private Widgets() {}

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** A label that keeps its width where a row runs out of room. */
    public static Label whole(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    /** A label that wraps, and is never cut short. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Button button(String text, Runnable action, String... styleClasses) {
        var button = new Button(text);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return styled(button, styleClasses);
    }

    /** A flat button that shows only an icon. */
    public static Button iconButton(Ikon icon, String name, Runnable action) {
        Button button = button("", action, "icon-button");
        button.setGraphic(Icons.of(icon));
        return named(button, name);
    }

    public static ToggleButton iconToggle(Ikon icon, String name) {
        return named(styled(new ToggleButton("", Icons.of(icon)), "icon-button"), name);
    }

    /** A row of buttons of which one is always chosen. */
    public static <T> HBox segments(List<T> options, Function<T, String> title, Property<T> value) {
        var group = new ToggleGroup();
        HBox buttons = styled(new HBox(), "segments");
        for (T option : options) {
            var button = new ToggleButton(title.apply(option));
            button.setMinWidth(Region.USE_PREF_SIZE);
            button.setToggleGroup(group);
            // A click on the chosen one would otherwise leave none chosen.
            button.setOnAction(event -> button.setSelected(true));
            value.subscribe(chosen -> button.setSelected(option.equals(chosen)));
            button.selectedProperty().subscribe((before, selected) -> {
                if (selected) {
                    value.setValue(option);
                }
            });
            buttons.getChildren().add(button);
        }
        return buttons;
    }

    /** A text field whose prompt is also its accessible name. */
    public static TextField field(String prompt) {
        var field = new TextField();
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        return field;
    }

    /** Gives a control its accessible name and a tooltip of the same words. */
    public static <T extends Control> T named(T control, String name) {
        control.setAccessibleText(name);
        explain(control, () -> name);
        return control;
    }

    /** Gives a node a tooltip whose words are asked for as the mouse comes to it. Empty words show nothing. */
    public static void explain(Node node, Supplier<String> words) {
        // A tooltip is a window, too costly to make for every node at launch.
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            Tooltip.uninstall(node, null);
            if (!words.get().isEmpty()) {
                Tooltip.install(node, tooltip(words.get()));
            }
        });
    }

    public static Hyperlink link(String text, Runnable action) {
        var link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setWrapText(true);
        link.setOnAction(event -> action.run());
        return link;
    }

    public static Tooltip tooltip(String text) {
        var tooltip = new Tooltip(text);
        tooltip.setShowDelay(Duration.millis(400));
        tooltip.setShowDuration(Duration.INDEFINITE);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(520);
        return tooltip;
    }

    /** A page for the middle of the window: a column of readable width that scrolls. */
    public static ScrollPane page(VBox column) {
        var page = new ScrollPane(styled(new StackPane(styled(column, "page-column")), "page-margins"));
        page.setFitToWidth(true);
        return styled(page, "page");
    }

    /** Takes up the spare width of a row. */
    public static Region spring() {
        return growing(new Region());
    }

    /** Lets a node take the spare room of the row or column that holds it. */
    public static <T extends Node> T growing(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Shows a node, and gives it room, only while a condition holds. */
    public static <T extends Node> T shownWhen(T node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        // Bound, it would lay out the parent whenever the condition is worked out again, even to the same answer.
        node.visibleProperty().subscribe(node::setManaged);
        return node;
    }

    /** Runs an action on a double click or Enter, as lists and trees do for their selected row. */
    public static void onActivate(Node node, Runnable action) {
        node.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2) {
                action.run();
            }
        });
        onKey(node, "Enter", action);
    }

    /** Takes a key, such as {@code Shift+Enter}, before the node and its children see it. */
    public static void onKey(Node node, String key, Runnable action) {
        KeyCombination combination = KeyCombination.valueOf(key);
        node.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (combination.match(event)) {
                event.consume();
                action.run();
            }
        });
    }

    /** Gives the focus to the first control in a node that takes it. */
    public static boolean focusFirst(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return false;
        }
        if (node.isFocusTraversable()) {
            node.requestFocus();
            return true;
        }
        return node instanceof Parent parent
                && parent.getChildrenUnmodifiable().stream().anyMatch(Widgets::focusFirst);
    }

    /** Gives a node the pseudo-class {@code active} while the focus is in it; {@code focus-within} sticks as nodes move. */
    public static void markWhileFocusIsIn(Node node) {
        node.sceneProperty()
                .flatMap(Scene::focusOwnerProperty)
                .subscribe(owner ->
                        node.pseudoClassStateChanged(PseudoClass.getPseudoClass("active"), contains(node, owner)));
    }

    /** Whether a node and all that hold it are visible. */
    public static boolean isSeen(Node node) {
        return node.isVisible() && (node.getParent() == null || isSeen(node.getParent()));
    }

    public static boolean contains(Node ancestor, @Nullable Node node) {
        for (Node at = node; at != null; at = at.getParent()) {
            if (at.equals(ancestor)) {
                return true;
            }
        }
        return false;
    }
}

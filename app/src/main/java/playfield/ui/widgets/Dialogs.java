package playfield.ui.widgets;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import playfield.themes.Icons;

/**
 * Notices and questions, drawn over the window. Nothing here blocks: an answer comes as a call of its {@link Choice}.
 */
public final class Dialogs {
    private static final int MAX_NOTICES = 4;
    private static final Duration NOTICE_LIFE = Duration.seconds(6);

    private final StackPane root;
    private final VBox notices = Widgets.styled(new VBox(), "notices");
    private final Deque<Modal> modals = new ArrayDeque<>();
    private @Nullable Node focusBeforeNotice;

    private record Modal(Node shade, Node content, @Nullable Node focusBefore) {}

    /** Draws in {@code root}, above its other children. */
    public Dialogs(StackPane root) {
        this.root = root;
        notices.setPickOnBounds(false);
        notices.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        StackPane.setAlignment(notices, Pos.BOTTOM_RIGHT);
        root.getChildren().add(notices);
        root.sceneProperty().flatMap(Scene::focusOwnerProperty).addListener((owner, before, now) -> {
            if (Widgets.contains(notices, now) && !Widgets.contains(notices, before)) {
                focusBeforeNotice = before;
            }
            if (isAsking() && !Widgets.contains(modals.element().shade(), now)) {
                Platform.runLater(this::keepFocusInside);
            }
        });
    }

    /** Shows a notice in the corner. It leaves by itself unless it offers a choice. Any thread may call this. */
    public void notice(String text, Choice... choices) {
        Platform.runLater(
                () -> post(Icons.of(MaterialDesignI.INFORMATION, "info"), text, choices.length == 0, choices));
    }

    /** Shows a notice that stays until it is dismissed. Any thread may call this. */
    public void error(String text, Choice... choices) {
        Platform.runLater(() -> post(Icons.of(MaterialDesignA.ALERT_CIRCLE, "error"), text, false, choices));
    }

    /** Asks a question. Enter takes the first choice; Escape takes none. */
    public void ask(String title, String message, Choice... choices) {
        show(title, Widgets.paragraph(message), new SimpleBooleanProperty(true), choices);
    }

    /**
     * Asks for a line of text.
     *
     * @param objection says what is wrong with an answer, or gives an empty string for a good one
     */
    public void prompt(
            String title, String initial, String verb, UnaryOperator<String> objection, Consumer<String> answer) {
        TextField field = Widgets.field(title);
        field.setText(initial);
        Label fault = Widgets.paragraph("", "fault");
        ObservableValue<String> faults = field.textProperty().map(text -> objection.apply(text.strip()));
        field.textProperty().addListener((text, before, now) -> fault.setText(faults.getValue()));
        show(
                title,
                new VBox(6, field, fault),
                faults.map(String::isEmpty),
                new Choice(verb, () -> answer.accept(field.getText().strip())),
                Choice.CANCEL);
        int extension = initial.lastIndexOf('.');
        field.selectRange(initial.lastIndexOf('/') + 1, extension < 0 ? initial.length() : extension);
    }

    /** Shows a form. Its first choice is enabled while {@code valid} holds. */
    public void show(String title, Node content, ObservableValue<Boolean> valid, Choice... choices) {
        HBox buttons = Widgets.styled(new HBox(), "buttons");
        VBox card = Widgets.styled(new VBox(Widgets.paragraph(title, "heading"), content, buttons), "card", "dialog");
        card.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        card.setAccessibleRole(AccessibleRole.DIALOG);
        card.setAccessibleText(title);
        for (Choice choice : choices) {
            buttons.getChildren().add(Widgets.button(choice.label(), () -> closeThen(card, choice.action())));
        }
        Button first = Widgets.styled((Button) buttons.getChildren().get(0), "accent");
        first.disableProperty().bind(valid.map(good -> !good));
        Widgets.onKey(
                card,
                "Enter",
                () -> (root.getScene().getFocusOwner() instanceof Button focused ? focused : first).fire());
        open(card, "dimmed");
    }

    /** Lets the user pick from a list by typing. */
    public void pick(String prompt, List<QuickPick.Item> items) {
        var pick =
                new QuickPick(prompt, items, item -> closeThen(modals.element().content(), item.action()));
        Node shade = open(pick, "clear");
        shade.setOnMousePressed(event -> {
            if (event.getTarget().equals(shade)) {
                closeThen(pick, () -> {});
            }
        });
    }

    /** Whether a question is open. Commands wait meanwhile. */
    public boolean isAsking() {
        return !modals.isEmpty();
    }

    public Node notices() {
        return notices;
    }

    /** Takes away the notices that start with some words, which are no longer true. */
    public void withdraw(String opening) {
        List.copyOf(notices.getChildren()).stream()
                .filter(notice -> notice.getAccessibleText().startsWith(opening))
                .forEach(this::dismiss);
    }

    public void dismissNotices() {
        withdraw("");
    }

    private void dismiss(Node notice) {
        if (focusBeforeNotice != null
                && Widgets.contains(notice, root.getScene().getFocusOwner())) {
            focusBeforeNotice.requestFocus();
        }
        notices.getChildren().remove(notice);
    }

    private Node open(Node content, String shadeStyle) {
        StackPane shade = Widgets.styled(new StackPane(content), "shade", shadeStyle);
        Widgets.onKey(shade, "Esc", () -> closeThen(content, () -> {}));
        shade.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            // Keeps menu accelerators from firing; Tab must go on, for the scene to move the focus.
            if (event.getCode() != KeyCode.TAB) {
                event.consume();
            }
        });
        modals.push(new Modal(shade, content, root.getScene().getFocusOwner()));
        root.getChildren().add(shade);
        shade.applyCss();
        keepFocusInside();
        return shade;
    }

    private void keepFocusInside() {
        if (isAsking()
                && !Widgets.contains(modals.element().shade(), root.getScene().getFocusOwner())) {
            Widgets.focusFirst(modals.element().content());
        }
    }

    private void closeThen(Node content, Runnable action) {
        if (isAsking() && modals.element().content().equals(content)) {
            Modal modal = modals.pop();
            if (modal.focusBefore() != null) {
                modal.focusBefore().requestFocus();
            }
            root.getChildren().remove(modal.shade());
            action.run();
        }
    }

    private void post(Node icon, String text, boolean passing, Choice... choices) {
        List<Node> shown = notices.getChildren();
        shown.removeIf(notice -> text.equals(notice.getAccessibleText()));
        if (shown.size() == MAX_NOTICES) {
            shown.remove(0);
        }
        VBox body = Widgets.growing(new VBox(8, Widgets.paragraph(text)));
        HBox notice = Widgets.styled(new HBox(icon, body), "card", "notice");
        notice.setAccessibleText(text);
        notice.getChildren().add(Widgets.iconButton(MaterialDesignC.CLOSE, "Dismiss", () -> dismiss(notice)));
        if (choices.length > 0) {
            var buttons = new FlowPane(8, 6);
            for (Choice choice : choices) {
                buttons.getChildren()
                        .add(Widgets.button(
                                choice.label(),
                                () -> {
                                    dismiss(notice);
                                    choice.action().run();
                                },
                                "small"));
            }
            body.getChildren().add(buttons);
        }
        shown.add(notice);
        if (passing) {
            var life = new PauseTransition(NOTICE_LIFE);
            life.setOnFinished(event -> dismiss(notice));
            life.play();
        }
    }
}

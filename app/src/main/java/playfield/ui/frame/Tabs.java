package playfield.ui.frame;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import playfield.themes.Icons;
import playfield.ui.widgets.Coalesced;
import playfield.ui.widgets.Viewport;
import playfield.ui.widgets.Widgets;

/** The tabs in the middle of the window: editors, and pages such as Welcome and Settings. */
public final class Tabs {
    private final TabPane pane = Widgets.styled(new TabPane(), "documents");
    private final StackPane view = Widgets.styled(new StackPane(), "editor-area");
    private final Map<Tab, Behaviour> behaviours = new HashMap<>();
    private final Map<String, Tab> pages = new HashMap<>();

    private record Behaviour(Runnable focus, Runnable askToClose) {}

    Tabs() {
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        pane.setTabDragPolicy(TabPane.TabDragPolicy.REORDER);
        pane.setFocusTraversable(false);
        Widgets.markWhileFocusIsIn(pane);
        pane.setAccessibleText("Open files");
        pane.visibleProperty().bind(Bindings.isNotEmpty(pane.getTabs()));
        view.getChildren().add(pane);
        var passFocusOn = new Coalesced(() -> {
            Node owner = view.getScene().getFocusOwner();
            if (pane.equals(owner) || view.equals(owner)) {
                focus();
            }
        });
        for (Node holder : List.of(view, pane)) {
            holder.sceneProperty()
                    .flatMap(Scene::focusOwnerProperty)
                    .map(holder::equals)
                    .subscribe(has -> {
                        if (Boolean.TRUE.equals(has)) {
                            passFocusOn.request();
                        }
                    });
        }
    }

    /** Shows a page, making it if it is not open, and gives its content. */
    public Node showPage(String title, Ikon icon, Supplier<? extends Node> maker) {
        Tab tab = pages.computeIfAbsent(title, key -> {
            Node content = maker.get();
            Runnable focus = () -> {
                // A scroll pane's content is not among its children until it is styled.
                content.applyCss();
                Widgets.focusFirst(content);
            };
            return add(title, icon, content, focus, () -> closePage(title));
        });
        select(tab);
        focus();
        return ((Viewport) tab.getContent()).getChildrenUnmodifiable().get(0);
    }

    public void closePage(String title) {
        Optional.ofNullable(pages.remove(title)).ifPresent(this::remove);
    }

    /** What shows while no tab is open. */
    public void setPlaceholder(Supplier<Node> maker) {
        var holder = Widgets.shownWhen(new StackPane(), pane.visibleProperty().not());
        view.getChildren().add(0, holder);
        Platform.runLater(() -> holder.getChildren().add(maker.get()));
    }

    /** Gives the focus to the tab in front. */
    public void focus() {
        front().ifPresent(behaviour -> {
            if (pane.getSkin() == null) {
                view.applyCss();
            }
            behaviour.focus().run();
        });
    }

    void addCommands(Commands commands) {
        commands.add(
                        "Close Tab",
                        () -> front().ifPresent(
                                        behaviour -> behaviour.askToClose().run()))
                .key("Shortcut+W", "Shortcut+F4")
                .menu(MenuName.FILE, 60)
                .enabledWhen(pane.visibleProperty());
        commands.add(
                        "Close Other Tabs",
                        () -> List.copyOf(inOrder()).stream()
                                .filter(tab -> !tab.isSelected())
                                .forEach(tab -> Objects.requireNonNull(behaviours.get(tab))
                                        .askToClose()
                                        .run()))
                .menu(MenuName.FILE, 60)
                .enabledWhen(Bindings.size(inOrder()).greaterThan(1));
        commands.add("Next Tab", () -> step(1))
                .key("Ctrl+Tab", "Ctrl+Page Down")
                .menu(MenuName.GO, 50);
        commands.add("Previous Tab", () -> step(-1))
                .key("Ctrl+Shift+Tab", "Ctrl+Page Up")
                .menu(MenuName.GO, 50);
        // The tab pane has these keys too, but it leaves the focus on itself.
        for (String key : List.of("Ctrl+Tab", "Ctrl+Page Down")) {
            Widgets.onKey(view, key, () -> step(1));
        }
        for (String key : List.of("Ctrl+Shift+Tab", "Ctrl+Page Up")) {
            Widgets.onKey(view, key, () -> step(-1));
        }
    }

    Node node() {
        return view;
    }

    ObservableList<Tab> inOrder() {
        return pane.getTabs();
    }

    ReadOnlyObjectProperty<Tab> selected() {
        return pane.getSelectionModel().selectedItemProperty();
    }

    Tab add(String title, Ikon icon, Node content, Runnable focus, Runnable askToClose) {
        var tab = new Tab(title, new Viewport(content));
        tab.setGraphic(Icons.of(icon));
        tab.setOnCloseRequest(event -> {
            event.consume();
            askToClose.run();
        });
        behaviours.put(tab, new Behaviour(focus, askToClose));
        pane.getTabs().add(tab);
        return tab;
    }

    void select(Tab tab) {
        pane.getSelectionModel().select(tab);
    }

    void remove(Tab tab) {
        boolean hadFocus = Widgets.contains(view, view.getScene().getFocusOwner());
        behaviours.remove(tab);
        pane.getTabs().remove(tab);
        if (hadFocus) {
            focus();
        }
    }

    private Optional<Behaviour> front() {
        return Optional.ofNullable(behaviours.get(selected().get()));
    }

    private void step(int direction) {
        if (!inOrder().isEmpty()) {
            select(inOrder()
                    .get(Math.floorMod(
                            inOrder().indexOf(selected().get()) + direction,
                            inOrder().size())));
            focus();
        }
    }
}

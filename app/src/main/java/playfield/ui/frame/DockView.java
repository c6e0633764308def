package playfield.ui.frame;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import playfield.settings.Store;
import playfield.ui.widgets.Viewport;
import playfield.ui.widgets.Widgets;

/** One dock: a row of pane titles over the chosen pane. */
final class DockView extends VBox {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final Store settings;
    private final String key;
    private final BooleanProperty open;
    private final BooleanProperty docksShown;
    private final Dock dock;
    private final ObjectProperty<Optional<Dock>> maximized;
    private final ObservableList<DockedPane> panes = FXCollections.observableArrayList();
    private final FlowPane titles = Widgets.growing(new FlowPane());
    private final Viewport body = Widgets.growing(new Viewport());
    private String chosen;

    DockView(Dock dock, Store settings, BooleanProperty docksShown, ObjectProperty<Optional<Dock>> maximized) {
        this.dock = dock;
        this.maximized = maximized;
        this.settings = settings;
        this.docksShown = docksShown;
        key = "dock." + dock.id();
        chosen = settings.text(key + ".pane", "");
        open = Stored.flag(settings, key + ".open", true);
        setId(dock.id() + "-dock");
        getStyleClass().add("dock");
        Widgets.markWhileFocusIsIn(this);
        titles.setMinWidth(0);
        Button hide = Widgets.iconButton(MaterialDesignM.MINUS, "Hide", () -> setOpen(false));
        hide.setFocusTraversable(false);
        HBox header = Widgets.styled(new HBox(titles, hide), "dock-header");
        header.setMinHeight(USE_PREF_SIZE);
        header.addEventFilter(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getClickCount() == 2) {
                toggleMaximized();
            }
        });
        if (dock == Dock.BOTTOM) {
            Button grow = Widgets.iconButton(
                    MaterialDesignA.ARROW_EXPAND_VERTICAL, "Maximize or restore", this::toggleMaximized);
            grow.setFocusTraversable(false);
            header.getChildren().add(1, grow);
        }
        getChildren().addAll(header, body);
        visibleProperty()
                .bind(open.and(docksShown)
                        .and(Bindings.isNotEmpty(panes))
                        .and(Bindings.createBooleanBinding(() -> !isCrowdedOut(), maximized)));
    }

    void toggleMaximized() {
        boolean restoring = maximized.get().isPresent();
        if (!restoring) {
            setOpen(true);
        }
        maximized.set(restoring ? Optional.empty() : Optional.of(dock));
    }

    private boolean isCrowdedOut() {
        return maximized.get().filter(other -> other.crowdsOut(dock)).isPresent();
    }

    void add(DockedPane pane) {
        Button title = Widgets.button(pane.title(), pane::focus, "dock-title");
        title.setGraphic(badgeOf(pane));
        title.setFocusTraversable(false);
        title.setAccessibleRole(AccessibleRole.TAB_ITEM);
        pane.showing().subscribe(showing -> title.pseudoClassStateChanged(CHOSEN, showing));
        titles.getChildren().add(Widgets.shownWhen(title, pane.listed()));
        panes.add(pane);
    }

    /** It stands above the title's end and takes no room, so that the other titles keep still as it comes and goes. */
    private static Node badgeOf(DockedPane pane) {
        Label badge = Widgets.whole("", "badge");
        badge.textProperty().bind(pane.badge());
        badge.visibleProperty().bind(pane.badge().isNotEmpty());
        // An unmanaged parent lays out the badge, and nothing around it is laid out again.
        var holder = new Pane(badge);
        holder.setManaged(false);
        var anchor = new Pane(holder);
        anchor.setPrefSize(0, 0);
        return anchor;
    }

    void putFirst(DockedPane pane) {
        int at = panes.indexOf(pane);
        titles.getChildren().add(0, titles.getChildren().remove(at));
        panes.add(0, panes.remove(at));
    }

    /** Begins to show panes. Until every feature has added its own, the remembered one may be missing. */
    void start() {
        visibleProperty().subscribe(visible -> refresh());
    }

    void show(DockedPane pane) {
        chosen = pane.title();
        settings.put(key + ".pane", chosen);
        setOpen(true);
        refresh();
    }

    void setOpen(boolean wanted) {
        if (wanted ? isCrowdedOut() : maximized.get().equals(Optional.of(dock))) {
            maximized.set(Optional.empty());
        }
        open.set(wanted);
        if (wanted) {
            docksShown.set(true);
        }
    }

    private void refresh() {
        DockedPane front = !isVisible()
                ? null
                : panes.stream()
                        .filter(pane -> pane.title().equals(chosen))
                        .findFirst()
                        .orElse(panes.get(0));
        if (front == null) {
            body.clear();
        } else if (!front.showing().get()) {
            body.show(front.content());
        }
        panes.forEach(pane -> pane.setShowing(pane.equals(front)));
    }
}

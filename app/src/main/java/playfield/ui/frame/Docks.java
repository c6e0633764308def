package playfield.ui.frame;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import playfield.settings.Store;
import playfield.ui.widgets.Splitter;
import playfield.ui.widgets.Widgets;

/** The docks around the editor area, with the commands that hide, resize and visit them. */
final class Docks {
    private static final int RESIZE_STEP = 40;
    private static final double MAXIMIZED_WIDTH = 0.6;

    private final Map<Dock, DockView> views = new EnumMap<>(Dock.class);
    private final Map<Dock, Splitter> splitters = new EnumMap<>(Dock.class);
    private final BooleanProperty shown = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<Dock>> maximized = new SimpleObjectProperty<>(Optional.empty());
    private final Node centre;
    private final Node notices;
    private final Commands commands;
    private final List<Command> toggles = new ArrayList<>();

    /** @param notices what {@code F6} also visits */
    Docks(Node centre, Node notices, Store settings, Commands commands) {
        this.notices = notices;
        this.centre = centre;
        this.commands = commands;
        for (Dock dock : Dock.values()) {
            views.put(dock, new DockView(dock, settings, shown, maximized));
            view(dock).visibleProperty().subscribe((before, visible) -> {
                if (!visible && focused().equals(Optional.of(dock))) {
                    centre.requestFocus();
                }
            });
        }
        Splitter left = stack(Dock.LEFT, Dock.LEFT_BOTTOM, Stored.number(settings, "dock.left.height", 230));
        Splitter right =
                stack(Dock.RIGHT_TOP, Dock.RIGHT_BOTTOM, Stored.number(settings, "dock.right-top.height", 340));
        splitters.put(
                Dock.LEFT, new Splitter(centre, left, Side.LEFT, Stored.number(settings, "dock.left.width", 190)));
        // The right side runs the whole height, so that the screen and the registers both fit a 720-line display.
        splitters.put(
                Dock.BOTTOM,
                new Splitter(
                        splitter(Dock.LEFT),
                        view(Dock.BOTTOM),
                        Side.BOTTOM,
                        Stored.number(settings, "dock.bottom.height", 210)));
        splitters.put(
                Dock.RIGHT_TOP,
                new Splitter(
                        splitter(Dock.BOTTOM), right, Side.RIGHT, Stored.number(settings, "dock.right.width", 390)));

        maximized.subscribe(dock -> {
            splitter(Dock.BOTTOM).setShare(dock.equals(Optional.of(Dock.BOTTOM)) ? 1 : 0);
            splitter(Dock.RIGHT_TOP).setShare(dock.filter(Dock::isRight).isPresent() ? MAXIMIZED_WIDTH : 0);
        });

        addToggle("Left Panes", MaterialDesignD.DOCK_LEFT, "Shortcut+Alt+1", Dock.LEFT, Dock.LEFT_BOTTOM);
        addToggle("Bottom Panes", MaterialDesignD.DOCK_BOTTOM, "Shortcut+Alt+2", Dock.BOTTOM);
        addToggle("Right Panes", MaterialDesignD.DOCK_RIGHT, "Shortcut+Alt+3", Dock.RIGHT_TOP, Dock.RIGHT_BOTTOM);
        commands.add("Focus Next Pane", () -> focusNext(1)).key("F6").menu(MenuName.VIEW, 31);
        commands.add("Focus Editor", centre::requestFocus).key("Esc");
        commands.add("Focus Previous Pane", () -> focusNext(-1)).key("Shift+F6");
        commands.add(
                        "Maximize or Restore Pane",
                        () -> view(focused().orElse(Dock.BOTTOM)).toggleMaximized())
                .key("Shortcut+Alt+M")
                .menu(MenuName.VIEW, 31);
        commands.add("Enlarge Pane", () -> resize(RESIZE_STEP))
                .key("Shortcut+Alt+Equals")
                .menu(MenuName.VIEW, 31);
        commands.add("Shrink Pane", () -> resize(-RESIZE_STEP))
                .key("Shortcut+Alt+Minus")
                .menu(MenuName.VIEW, 31);
    }

    Node node() {
        return splitter(Dock.RIGHT_TOP);
    }

    /** False on the welcome page, where panes would have nothing to show. */
    BooleanProperty shown() {
        return shown;
    }

    List<Command> toggles() {
        return toggles;
    }

    DockedPane add(String title, Dock dock, Function<ObservableValue<Boolean>, Node> content) {
        var pane = new DockedPane(title, view(dock), content, commands);
        view(dock).add(pane);
        return pane;
    }

    void start() {
        views.values().forEach(DockView::start);
    }

    private Splitter stack(Dock upper, Dock lower, IntegerProperty upperHeight) {
        var stack = new Splitter(view(lower), view(upper), Side.TOP, upperHeight);
        stack.visibleProperty()
                .bind(view(upper).visibleProperty().or(view(lower).visibleProperty()));
        splitters.put(lower, stack);
        return stack;
    }

    private DockView view(Dock dock) {
        return Objects.requireNonNull(views.get(dock));
    }

    private Splitter splitter(Dock dock) {
        return Objects.requireNonNull(splitters.get(dock));
    }

    private void addToggle(String name, Ikon icon, String key, Dock first, Dock... others) {
        Set<Dock> docks = EnumSet.of(first, others);
        BooleanBinding any = Bindings.createBooleanBinding(
                () -> docks.stream().anyMatch(dock -> view(dock).isVisible()),
                docks.stream().map(dock -> view(dock).visibleProperty()).toArray(Observable[]::new));
        Runnable toggle = () -> {
            boolean open = !any.get();
            docks.forEach(dock -> view(dock).setOpen(open));
        };
        toggles.add(commands.add(name, toggle)
                .icon(icon)
                .key(key)
                .menu(MenuName.VIEW, 30)
                .checkedWhen(any));
    }

    private Optional<Dock> focused() {
        return Arrays.stream(Dock.values())
                .filter(dock -> Widgets.contains(view(dock), centre.getScene().getFocusOwner()))
                .findFirst();
    }

    /** After the editor come its banners and the notices, which wait for an answer, and then the docks. */
    private void focusNext(int direction) {
        List<Node> stops = new ArrayList<>(
                centre.lookupAll(".banner").stream().filter(Widgets::isSeen).toList());
        stops.add(notices);
        stops.addAll(views.values());
        int editor = stops.size();
        int at = IntStream.range(0, editor)
                .filter(stop ->
                        Widgets.contains(stops.get(stop), centre.getScene().getFocusOwner()))
                .findFirst()
                .orElse(editor);
        do {
            at = Math.floorMod(at + direction, editor + 1);
        } while (at != editor && !Widgets.focusFirst(stops.get(at)));
        if (at == editor) {
            centre.requestFocus();
        }
    }

    private void resize(int pixels) {
        focused().ifPresent(dock -> splitter(dock).growSide(isLower(dock) ? -pixels : pixels));
    }

    /** The lower dock of a stack is its splitter's main node, which grows as the side shrinks. */
    private static boolean isLower(Dock dock) {
        return dock == Dock.LEFT_BOTTOM || dock == Dock.RIGHT_BOTTOM;
    }
}

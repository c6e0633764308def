package playfield.ui.frame;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import playfield.ui.widgets.Viewport;
import playfield.ui.widgets.Widgets;

/** The bar of menus and tools at the top of the window, and the status bar at the bottom. */
final class Bars {
    /** Status items of this order and above stand at the right. */
    private static final int RIGHT = 500;

    private final Map<MenuName, Menu> menus = new EnumMap<>(MenuName.class);
    private final List<Placed> controls = new ArrayList<>();
    private final List<Placed> statusItems = new ArrayList<>(List.of(new Placed(RIGHT, Widgets.spring())));

    private record Placed(int order, Node node) {}

    void addControl(int order, Node control) {
        controls.add(new Placed(order, control));
    }

    void addStatusItem(int order, Node item) {
        statusItems.add(new Placed(order, item));
    }

    Node top(Commands commands, List<Command> dockToggles) {
        for (MenuName name : MenuName.values()) {
            if (commands.hasItemsIn(name)) {
                menus.put(name, new Menu("_" + name.title()));
            }
        }
        var menuBar = new MenuBar(menus.values().toArray(Menu[]::new));
        menuBar.setMinWidth(Region.USE_PREF_SIZE);
        HBox tools = Widgets.styled(new HBox(), "tools");
        tools.getChildren().addAll(commands.toolButtons());
        HBox choices = Widgets.styled(new HBox(), "tool-controls");
        choices.getChildren().addAll(inOrder(controls));
        HBox toggles = Widgets.styled(new HBox(), "tools", "dock-toggles");
        dockToggles.forEach(toggle -> toggles.getChildren().add(toggle.asButton()));
        return Widgets.styled(
                new HBox(menuBar, Widgets.spring(), tools, Widgets.spring(), choices, toggles), "top-bar");
    }

    void fillMenus(Commands commands) {
        menus.forEach((name, menu) -> menu.getItems().setAll(commands.menuItems(command -> command.groupIn(name))));
    }

    Node status() {
        HBox bar = Widgets.styled(new HBox(), "status-bar");
        bar.getChildren().addAll(inOrder(statusItems));
        return Widgets.styled(new Viewport(bar), "status-area");
    }

    private static List<Node> inOrder(List<Placed> items) {
        return items.stream()
                .sorted(Comparator.comparingInt(Placed::order))
                .map(Placed::node)
                .toList();
    }
}

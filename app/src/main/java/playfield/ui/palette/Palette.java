package playfield.ui.palette;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Cell;
import javafx.scene.input.ContextMenuEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import playfield.ui.frame.Command;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.QuickPick;
import playfield.ui.widgets.Widgets;

/** Runs any command by its name, with those used last at the top. */
public final class Palette {
    private static final String NAME = "Command Palette…";
    private static final String RECENT = "palette.recent";
    private static final int REMEMBERED = 6;

    private Palette() {}

    public static void install(Workbench bench) {
        bench.commands()
                .add(NAME, () -> show(bench))
                .icon(MaterialDesignM.MAGNIFY)
                .key("Shortcut+Shift+P")
                .menu(MenuName.VIEW, 10);
        bench.commands().add("Dismiss Notices", bench.dialogs()::dismissNotices).key("Shift+Esc");
        bench.commands()
                .add("Context Menu", () -> askForMenu(bench.stage().getScene().getFocusOwner()))
                .key("Shift+F10", "Context Menu");
    }

    /** JavaFX does this for those keys on Windows alone. The menu opens at a list's selected row. */
    private static void askForMenu(@Nullable Node owner) {
        if (owner != null) {
            Node at = owner.lookupAll(".cell").stream()
                    .filter(node -> node instanceof Cell<?> cell && cell.isSelected() && Widgets.isSeen(cell))
                    .findFirst()
                    .orElse(owner);
            Bounds place = at.localToScreen(at.getLayoutBounds());
            owner.fireEvent(new ContextMenuEvent(
                    ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, place.getCenterX(), place.getCenterY(), true, null));
        }
    }

    private static void show(Workbench bench) {
        List<String> recent = bench.settings().list(RECENT);
        bench.dialogs()
                .pick(
                        "Type the name of a command",
                        bench.commands().all().stream()
                                .filter(command ->
                                        command.isEnabled() && !command.name().equals(NAME))
                                .sorted(Comparator.comparing((Command command) -> recent.contains(command.name())
                                                ? recent.indexOf(command.name())
                                                : REMEMBERED)
                                        .thenComparing(Command::name))
                                .map(Command::asItem)
                                .map(item ->
                                        new QuickPick.Item(item.name(), item.detail(), item.key(), item.icon(), () -> {
                                            bench.settings()
                                                    .put(
                                                            RECENT,
                                                            Stream.concat(Stream.of(item.name()), recent.stream())
                                                                    .distinct()
                                                                    .limit(REMEMBERED)
                                                                    .toList());
                                            item.action().run();
                                        }))
                                .toList());
    }
}

package playfield.ui.frame;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import playfield.ui.widgets.Widgets;

/** The list of commands, and the menus and buttons that are made from it. */
public final class Commands {
    private final Map<String, Command> byName = new LinkedHashMap<>();

    /** Declares a command; go on with the calls of {@link Command} that give it a key, an icon and its places. */
    public Command add(String name, Runnable action) {
        var command = new Command(name, action);
        if (byName.putIfAbsent(name, command) != null) {
            throw new IllegalArgumentException("two commands are named " + name);
        }
        return command;
    }

    public Command named(String name) {
        return Objects.requireNonNull(byName.get(name), name);
    }

    public List<Command> all() {
        return List.copyOf(byName.values());
    }

    /** Runs the first enabled command that has this key. */
    void press(KeyEvent event) {
        for (Command command : byName.values()) {
            if (command.matches(event) && command.isEnabled()) {
                event.consume();
                command.run();
                return;
            }
        }
    }

    boolean hasItemsIn(MenuName menu) {
        return byName.values().stream()
                .anyMatch(command -> command.groupIn(menu).isPresent());
    }

    List<MenuItem> menuItems(Function<Command, OptionalInt> group) {
        return grouped(group, 1, Command::asMenuItem, SeparatorMenuItem::new);
    }

    List<Node> toolButtons() {
        return grouped(
                Command::toolBarPlace, 100, Command::asButton, () -> Widgets.styled(new Region(), "tool-separator"));
    }

    private <T> List<T> grouped(
            Function<Command, OptionalInt> place, int groupSize, Function<Command, T> make, Supplier<T> separator) {
        List<Command> placed = byName.values().stream()
                .filter(command -> place.apply(command).isPresent())
                .sorted(Comparator.comparingInt(command -> place.apply(command).getAsInt()))
                .toList();
        List<T> items = new ArrayList<>();
        int lastGroup = 0;
        for (Command command : placed) {
            int group = place.apply(command).getAsInt() / groupSize;
            if (!items.isEmpty() && group != lastGroup) {
                items.add(separator.get());
            }
            items.add(make.apply(command));
            lastGroup = group;
        }
        return items;
    }
}

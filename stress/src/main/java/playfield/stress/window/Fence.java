package playfield.stress.window;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.input.InputEvent;
import playfield.ui.frame.Command;
import playfield.ui.frame.Workbench;

/** Keeps the random user to the scratch folder, and from the platform's dialogs and the host's commands. */
final class Fence {
    private static final String HOST_COMMAND = "build command";

    private Fence() {}

    static void install(Workbench bench, Path home) {
        EventHandler<Event> block = event -> {
            if (event.getTarget() instanceof Node target
                    && Stream.iterate(target, Objects::nonNull, Node::getParent).anyMatch(Fence::isOffLimits)) {
                event.consume();
            }
        };
        bench.stage().getScene().addEventFilter(InputEvent.ANY, block);
        bench.stage().getScene().addEventFilter(ActionEvent.ANY, block);
        bench.editors()
                .addFeature(editor -> editor.path()
                        .filter(file -> !file.startsWith(home))
                        .ifPresent(outside -> editor.area().setEditable(false)));
    }

    static boolean allows(Command command) {
        return !command.name().equals("Quit")
                && !command.name().equals("Full Screen")
                && !namesHostCommand(command.name());
    }

    /** A row where a path is typed or browsed for, and whatever sets a command for the host. */
    private static boolean isOffLimits(Node node) {
        return namesHostCommand(Objects.requireNonNullElse(node.getAccessibleText(), ""))
                || (node instanceof Parent row
                        && row.getChildrenUnmodifiable().stream()
                                .anyMatch(
                                        child -> child instanceof Button button && "Browse…".equals(button.getText())));
    }

    private static boolean namesHostCommand(String text) {
        return text.toLowerCase(Locale.ROOT).contains(HOST_COMMAND);
    }
}

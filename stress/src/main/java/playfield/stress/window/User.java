package playfield.stress.window;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import playfield.documents.FileNames;
import playfield.documents.Starter;
import playfield.settings.UserFolders;
import playfield.ui.Ide;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Command;
import playfield.ui.frame.Workbench;

/** Does one thing after another to the window, on the JavaFX thread, and says what. */
final class User {
    private static final List<String> DEBUGGING = List.of("Run", "Pause", "Restart", "Step", "Toggle Breakpoint");
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.HOME,
            KeyCode.END,
            KeyCode.PAGE_UP,
            KeyCode.PAGE_DOWN,
            KeyCode.ENTER,
            KeyCode.TAB,
            KeyCode.SPACE,
            KeyCode.DELETE,
            KeyCode.BACK_SPACE,
            KeyCode.ESCAPE);
    private static final List<String> PHRASES = List.of(
            "lda #1\n",
            "inx\n",
            "\n",
            "; żółw 🐢",
            "@",
            ".proc p\n",
            ".",
            "entry",
            "$2000",
            "$FFFF",
            "0",
            "-1",
            "99999999999",
            "a == 3",
            "x",
            "(",
            "\"",
            "[",
            "COLBK",
            "1/0",
            "jsr ",
            "e");

    private final Path home;
    private final Random random;
    private final Watch watch;
    private final List<Supplier<String>> habits = new ArrayList<>();
    private final List<Path> savedFiles = new ArrayList<>();
    private Workbench bench;
    private int copies;

    User(Path home, Random random, Watch watch) {
        this.home = home;
        this.random = random;
        this.watch = watch;
        bench = openWindow();
        habit(25, () -> runCommand(DEBUGGING));
        habit(8, () -> runCommand(List.of("Show ")));
        habit(16, () -> runCommand(List.of("")));
        habit(3, () -> runCommand(List.of("Undo", "Redo", "Paste", "Copy")));
        habit(8, this::moveCaret);
        habit(4, this::type);
        habit(10, this::pressKey);
        habit(22, this::point);
        habit(3, this::scrub);
        habit(1, this::resize);
        habit(3, this::mend);
        habit(2, this::openExample);
    }

    String step() {
        try {
            if (!bench.stage().isShowing()) {
                bench = openWindow();
            }
            // The window tells the user of a failed question to the machine, and throws nothing.
            front(".notice").stream()
                    .map(Node::getAccessibleText)
                    .filter(text -> text.matches("(?s).*(Exception|\\bnull\\b|out of bounds).*"))
                    .forEach(text -> watch.report(text, "a notice says: " + text));
            if (bench.dialogs().isAsking()) {
                return random.nextInt(6) == 0
                        ? cancel()
                        : any(List.<Supplier<String>>of(this::type, this::pressKey, this::point))
                                .get();
            }
            return bench.projects().current().getValue().isEmpty()
                    ? openExample()
                    : any(habits).get();
        } catch (RuntimeException | Error fault) {
            watch.caught(Thread.currentThread(), fault);
            return "a step that threw";
        }
    }

    boolean hasMachine() {
        return bench.commands().named("Stop").isEnabled();
    }

    /** Pauses the machine, and says whether it is at rest. */
    boolean pause() {
        Command pause = bench.commands().named("Pause");
        pause.run();
        return !pause.isEnabled();
    }

    CompletableFuture<?> build() {
        return bench.projects()
                .current()
                .getValue()
                .<CompletableFuture<?>>map(project -> project.freshBuild())
                .orElseGet(() -> CompletableFuture.completedFuture(true));
    }

    /** Takes a step towards an empty window, and says whether it is there. */
    boolean closeAll() {
        if (bench.dialogs().isAsking()) {
            cancel();
            return false;
        }
        bench.editors().all().forEach(bench.editors()::discard);
        bench.commands().named("Stop").run();
        bench.commands().named("Close Project").run();
        return bench.projects().current().getValue().isEmpty();
    }

    private Workbench openWindow() {
        Workbench opened = Ide.show(new Stage(), UserFolders.under(home), (title, folder, name) -> choose(name), null);
        Fence.install(opened, home);
        Thread.setDefaultUncaughtExceptionHandler(watch::caught);
        return opened;
    }

    private void habit(int weight, Supplier<String> habit) {
        habits.addAll(Collections.nCopies(weight, habit));
    }

    /** What is saved is opened again later, as whatever kind of file is asked for. */
    private Optional<Path> choose(@Nullable String nameToSave) {
        if (nameToSave == null) {
            return savedFiles.isEmpty() ? Optional.empty() : Optional.of(any(savedFiles));
        }
        Path file = home.resolve(FileNames.of(Path.of(nameToSave)));
        savedFiles.add(file);
        return Optional.of(file);
    }

    /** Each copy is new, as the user's edits soon leave one that does not build. */
    private String openExample() {
        Starter example = any(Starter.examples());
        try {
            Path main = example.copyTo(Files.createDirectories(home.resolve(example.name() + " " + ++copies)));
            if (random.nextBoolean()) {
                bench.editors().all().forEach(bench.editors()::discard);
            }
            bench.openProject(main);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "open " + example.name() + ", " + runCommand(List.of("Run", "Step Into"));
    }

    private String runCommand(List<String> prefixes) {
        List<Command> commands = bench.commands().all().stream()
                .filter(command -> command.isEnabled() && Fence.allows(command))
                .filter(command -> prefixes.stream().anyMatch(command.name()::startsWith))
                .toList();
        if (commands.isEmpty() || bench.dialogs().isAsking()) {
            return "no command";
        }
        Command command = any(commands);
        command.run();
        return command.name();
    }

    /** Random edits soon leave nothing that runs. */
    private String mend() {
        for (Editor editor : bench.editors().all()) {
            editor.document().file().ifPresent(file -> editor.document().load(file.known()));
        }
        return "go back to the saved text, " + runCommand(List.of("Run", "Step Into"));
    }

    private String moveCaret() {
        Optional<Editor> active = bench.editors().active().getValue();
        active.ifPresent(editor -> {
            int length = editor.area().getLength();
            int start = random.nextInt(length + 1);
            editor.select(start, random.nextInt(4) > 0 ? start : Math.min(length, start + random.nextInt(200)));
            editor.area().requestFocus();
        });
        return "move the caret";
    }

    private String type() {
        String phrase = any(PHRASES);
        hands().type(phrase);
        return "type " + phrase.strip() + " in " + name(bench.stage().getScene().getFocusOwner());
    }

    private String pressKey() {
        KeyCode key = any(KEYS);
        String focus = name(bench.stage().getScene().getFocusOwner());
        hands().press(key, random.nextInt(5) == 0, random.nextInt(8) == 0);
        return key + " in " + focus;
    }

    /** Sent to the dialog's shade, since the focus may be behind the fence. */
    private String cancel() {
        Event.fireEvent(
                front(), new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ESCAPE, false, false, false, false));
        return "cancel";
    }

    private String point() {
        List<Node> nodes = Hands.reachable(front()).toList();
        // Most nodes are pieces of text, so controls and canvases get a share of their own.
        List<Node> controls = nodes.stream()
                .filter(node -> node.isFocusTraversable() || node instanceof Button)
                .toList();
        Node node = any(controls.isEmpty() || random.nextBoolean() ? nodes : controls);
        Point2D at = Hands.within(node, random.nextDouble(), random.nextDouble());
        int gesture = random.nextInt(10);
        String what = "gesture " + gesture + " on " + name(node);
        switch (gesture) {
            case 0 -> hands().scroll(node, at, random.nextInt(-400, 400), random.nextInt(3) == 0);
            case 1 -> hands().drag(node, at, at.add(random.nextInt(-300, 300), random.nextInt(-200, 200)));
            case 2 -> hands().askForMenu(node, at);
            case 3 -> hands().click(node, at, 0);
            case 4 -> hands().click(node, at, 2);
            default -> hands().click(node, at, 1);
        }
        return what + chooseFromMenu();
    }

    private String chooseFromMenu() {
        for (Window window : List.copyOf(Window.getWindows())) {
            if (window instanceof ContextMenu menu) {
                List<MenuItem> items = menu.getItems().stream()
                        .filter(item -> !item.isDisable())
                        .toList();
                menu.hide();
                if (!items.isEmpty()) {
                    MenuItem item = any(items);
                    item.fire();
                    return ", choose " + item.getText();
                }
            }
        }
        return "";
    }

    private String scrub() {
        bench.commands().named("Show History").run();
        for (Node node : front(".slider")) {
            if (node instanceof Slider slider) {
                slider.setValue(slider.getMin() + random.nextDouble() * (slider.getMax() - slider.getMin()));
            }
        }
        return "scrub";
    }

    private String resize() {
        bench.stage().setWidth(random.nextInt(700, 1400));
        bench.stage().setHeight(random.nextInt(450, 800));
        return "resize";
    }

    /** The dialog that is open, or else the whole window. */
    private Node front() {
        var root = bench.stage().getScene().getRoot();
        List<Node> layers = root.getChildrenUnmodifiable();
        return bench.dialogs().isAsking() ? layers.get(layers.size() - 1) : root;
    }

    private List<Node> front(String selector) {
        return List.copyOf(front().lookupAll(selector));
    }

    private Hands hands() {
        return new Hands(bench.stage().getScene());
    }

    private static String name(@Nullable Node node) {
        if (node == null) {
            return "nothing";
        }
        String own = node.getClass().getSimpleName() + node.getStyleClass();
        return node instanceof Control || node.getParent() == null
                ? own
                : own + " of " + node.getParent().getStyleClass();
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}

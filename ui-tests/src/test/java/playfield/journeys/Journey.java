package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableRow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import playfield.assembler.result.Build;
import playfield.settings.UserFolders;
import playfield.ui.Ide;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Widgets;

/**
 * The real window on a home folder of its own, and the steps that journeys share. A journey fails if the window logged
 * an exception. Anything that touches a control or a property goes through {@link #read} or {@link #act}.
 */
public abstract class Journey extends FxRobot {
    private static final long PATIENCE_SECONDS = 60;

    @TempDir
    protected Path home;

    protected Workbench bench;

    /** The answers that the next file dialogs will get. With none left, a dialog is cancelled. */
    protected final Queue<Path> chosenFiles = new ConcurrentLinkedQueue<>();

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @AfterEach
    void closeWindow() throws IOException {
        release(new KeyCode[0]).release(new MouseButton[0]);
        if (bench != null) {
            kill();
        }
        assertThat(Files.exists(folders().log()) ? Files.readString(folders().log()) : "")
                .as("the log of faults")
                .isEmpty();
    }

    protected UserFolders folders() {
        return UserFolders.under(home);
    }

    /** Opens the window as the command line would, with a path or with null. */
    protected void launch(@Nullable Path path) {
        bench = read(() -> Ide.show(
                new Stage(), folders(), (title, folder, name) -> Optional.ofNullable(chosenFiles.poll()), path));
        targetWindow(bench.stage());
        waitUntil("the window has the focus", () -> bench.stage().isFocused());
    }

    /** Opens the window on a copy of an example, and waits for its first build. */
    protected Path launchExample(String name) throws IOException {
        Path copy = Files.createDirectories(home.resolve(name));
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("playfield.root"), "examples", name))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
        launch(copy);
        build();
        return copy;
    }

    /** Writes a file under the home folder. */
    protected Path file(String name, String text) throws IOException {
        Path file = home.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** Takes the window away with no question asked. */
    protected void kill() {
        act(() -> bench.stage().hide());
    }

    /** Quits, and opens the window again with no path. */
    protected void restart() {
        command("Quit");
        waitUntil("the window has closed", () -> !bench.stage().isShowing());
        launch(null);
    }

    /** Runs a command by its name, once it is enabled. */
    protected void command(String name) {
        waitUntil(name + " is enabled", () -> bench.commands().named(name).isEnabled());
        act(() -> bench.commands().named(name).run());
    }

    /** Waits for a build that holds every edit so far, and for the window to have it. */
    protected Build build() {
        var fresh = new AtomicReference<Build>();
        act(() -> bench.projects().withFreshBuild(fresh::set));
        waitUntil("the build has finished", () -> fresh.get() != null);
        return fresh.get();
    }

    protected Editor editor() {
        return read(() -> bench.editors().active().getValue().orElseThrow());
    }

    /** The text of the editor in front. */
    protected String text() {
        return read(() -> editor().area().getText());
    }

    /** Focuses the editor in front, and selects the first place that holds some text. */
    protected void select(String text) {
        int start = text().indexOf(text);
        assertThat(start).as("the offset of " + text).isNotNegative();
        act(() -> {
            editor().select(start, start + text.length());
            editor().area().requestFocus();
        });
    }

    /** Types text into the control that has the focus; far quicker than the robot's {@code write}. */
    protected void typeText(String text) {
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            KeyCode code = character == '\n' ? KeyCode.ENTER : character == '\t' ? KeyCode.TAB : KeyCode.UNDEFINED;
            send(new KeyEvent(KeyEvent.KEY_PRESSED, KeyEvent.CHAR_UNDEFINED, "", code, false, false, false, false));
            send(new KeyEvent(
                    KeyEvent.KEY_TYPED, String.valueOf(character), "", KeyCode.UNDEFINED, false, false, false, false));
        }
    }

    /** Presses and releases keys in turn, each written as a command declares it: {@code Shortcut+Shift+P}. */
    protected void keys(String... combinations) {
        for (String combination : combinations) {
            List<String> parts = List.of(combination.split("\\+", -1));
            KeyCode code = KeyCode.getKeyCode(parts.get(parts.size() - 1));
            boolean mac = System.getProperty("os.name").startsWith("Mac");
            boolean shortcut = parts.contains("Shortcut");
            for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
                send(new KeyEvent(
                        type,
                        KeyEvent.CHAR_UNDEFINED,
                        "",
                        code,
                        parts.contains("Shift"),
                        parts.contains("Ctrl") || (shortcut && !mac),
                        // Until Alt is seen to be up, letters go to the menus.
                        parts.contains("Alt") && type == KeyEvent.KEY_PRESSED,
                        shortcut && mac));
            }
        }
    }

    /** Every piece of text that can be seen in the nodes that match a selector, in order. */
    protected List<String> texts(String selector) {
        return read(() -> {
            Parent root = bench.stage().getScene().getRoot();
            root.applyCss();
            root.layout();
            return seen(selector).flatMap(Journey::textsIn).toList();
        });
    }

    /** The nodes in view that match a selector. JavaFX's own look-up ignores a state at its end, such as {@code :caret}. */
    protected Stream<Node> seen(String selector) {
        List<String> parts = List.of(selector.split(":", -1));
        List<PseudoClass> states =
                parts.stream().skip(1).map(PseudoClass::getPseudoClass).toList();
        return lookup(parts.get(0)).queryAll().stream()
                .filter(node -> isSeen(node) && node.getPseudoClassStates().containsAll(states));
    }

    /** Waits until a piece of text in the nodes that match a selector holds some words. */
    protected void waitForText(String selector, String words) {
        waitUntil(selector + " shows " + words, () -> texts(selector).stream().anyMatch(text -> text.contains(words)));
    }

    /** Presses the button with some words, once there is one. */
    protected void choose(String words) {
        Supplier<Optional<ButtonBase>> button = () -> lookup((Node node) -> node instanceof ButtonBase it
                        && isSeen(it)
                        && !it.isDisabled()
                        && (words.equals(it.getText()) || words.equals(it.getAccessibleText())))
                .tryQuery();
        waitUntil(
                "there is a button " + words,
                () -> !texts(".root").isEmpty() && button.get().isPresent());
        act(() -> button.get().orElseThrow().fire());
    }

    /** Waits for a condition, which is tested on the JavaFX thread. */
    protected void waitUntil(String what, Callable<Boolean> condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!read(condition)) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError("never true: " + what + "; the window shows " + texts(".root"));
            }
            sleep(10);
        }
    }

    /** Works out a value on the JavaFX thread. */
    protected static <T> T read(Callable<T> work) {
        var task = new FutureTask<>(work);
        if (Platform.isFxApplicationThread()) {
            task.run();
        } else {
            Platform.runLater(task);
        }
        try {
            return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException | InterruptedException | TimeoutException e) {
            throw new AssertionError(e);
        }
    }

    protected static void act(Runnable action) {
        read(Executors.callable(action));
    }

    private void send(KeyEvent event) {
        act(() -> {
            Scene scene = bench.stage().getScene();
            Event.fireEvent(Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot()), event);
        });
    }

    protected static boolean isSeen(Node node) {
        return Widgets.isSeen(node);
    }

    private static Stream<String> textsIn(Node node) {
        if (!node.isVisible() || node.getStyleClass().contains("icon")) {
            return Stream.empty();
        }
        if (node instanceof Text text) {
            return Stream.of(text.getText()).filter(words -> !words.isEmpty());
        }
        // A label's own Text may be cut short with an ellipsis.
        if (node instanceof Labeled label && !(node instanceof TableRow)) {
            return Stream.concat(
                    Stream.ofNullable(label.getText()).filter(words -> !words.isEmpty()),
                    Stream.ofNullable(label.getGraphic()).flatMap(Journey::textsIn));
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(Journey::textsIn)
                : Stream.empty();
    }
}

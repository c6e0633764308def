package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TreeView;
import javafx.util.Duration;
import org.junit.jupiter.api.Test;
import playfield.themes.Theme;
import playfield.ui.editor.CodeText;
import playfield.ui.frame.Command;
import playfield.ui.frame.Editors;

/** The frame: the palette, Settings, the manual, faults, and what comes back after a restart. */
class FrameJourneyTest extends Journey {
    @Test
    void theLayoutTheTabsAndTheSettingsComeBackAfterARestart() throws IOException {
        launchExample("tick");
        keys("Shortcut+P");
        typeText("main.n\n");
        select("container");
        keys("Shortcut+Shift+P");
        typeText("light th\n");
        keys("Shortcut+Equals", "Shortcut+Alt+2", "Shortcut+Shift+E", "Shortcut+Alt+Equals");
        double width = leftWidth();
        int caret = read(() -> editor().area().getCaretPosition());

        restart();

        assertThat(read(() -> bench.theme().get())).isEqualTo(Theme.LIGHT);
        assertThat(read(() -> bench.editors().fontSize().get())).isEqualTo(Editors.USUAL_FONT_SIZE + 1);
        assertThat(texts(".documents > .tab-header-area .tab")).containsExactly("tick.asm", "main.ngp");
        assertThat(editor().id().fileName()).isEqualTo("main.ngp");
        assertThat(read(() -> editor().area().getCaretPosition())).isEqualTo(caret);
        assertThat(texts("#bottom-dock")).isEmpty();
        assertThat(leftWidth()).isEqualTo(width).isGreaterThan(180);

        command("Close Project");
        waitForText(".recent", "tick");
    }

    @Test
    void aMaximizedPaneCrowdsOutOthersUntilOneOfThemIsWanted() throws IOException {
        launchExample("tick");
        double usual = leftWidth();
        command("Show Registers");
        command("Show Breakpoints");
        keys("Shortcut+Alt+M");
        assertThat(docksInView()).containsExactly("right-bottom-dock");

        keys("Shortcut+Shift+M");
        assertThat(docksInView()).hasSize(5);
        keys("Shortcut+Alt+M");
        assertThat(docksInView()).containsExactlyInAnyOrder("bottom-dock", "right-top-dock", "right-bottom-dock");
        keys("Shortcut+Alt+2");
        assertThat(leftWidth()).isEqualTo(usual);
    }

    private List<String> docksInView() {
        return read(() -> seen(".dock").map(Node::getId).toList());
    }

    @Test
    void theTitlesKeepStillAsTheCountOfProblemsComesAndGoes() throws IOException {
        launchExample("tick");
        List<Double> before = titlePlaces();
        select("showText");
        typeText("showTxet");
        waitForText("#bottom-dock .badge", "1");
        assertThat(titlePlaces()).isEqualTo(before);
    }

    private List<Double> titlePlaces() {
        waitForText("#bottom-dock", "Problems");
        return read(() ->
                seen("#bottom-dock .dock-title").map(Node::getLayoutX).sorted().toList());
    }

    @Test
    void theTreeScrollsToTheFileInFront() throws IOException {
        Path project = launchExample("tick");
        for (int n = 0; n < 40; n++) {
            Files.writeString(project.resolve("z%02d.txt".formatted(n)), "");
        }
        waitUntil(
                "they are listed",
                () -> bench.projects().listing().getValue().files().size() > 40);
        act(() -> bench.openFile(project.resolve("z39.txt")));
        waitForText("#project-tree", "z39.txt");
    }

    @Test
    void theKeysReachMenusAndNoticesAndComeBackToTheText() throws IOException {
        launchExample("tick");
        act(() -> bench.dialogs().error("Bad news"));
        waitForText(".notice", "Bad news");
        keys("F6", "Space");
        assertThat(texts(".notice")).isEmpty();
        waitUntil("the text has the keys", () -> editor().area().isFocused());

        keys("Shortcut+Shift+M", "Shortcut+Alt+2");
        waitUntil("the text has the keys", () -> editor().area().isFocused());

        keys("Shortcut+Shift+E", "Shift+F10");
        waitUntil(
                "the tree's menu is open",
                () -> lookup("#project-tree").<Control>query().getContextMenu().isShowing());
    }

    @Test
    void aRenamedFileKeepsItsBreakpointsWithItsUnsavedText() throws IOException {
        launchExample("tick");
        typeText("; new\n");
        select("jsr showText");
        keys("F9");
        int line = read(() -> editor().caretLine());
        command("Rename File…");
        typeText("tock\n");
        command("Show Breakpoints");
        waitForText(".breakpoint-list", "tock.asm:" + line);
        assertThat(read(() -> editor().area().getSelectedText())).isEqualTo("jsr showText");
    }

    @Test
    void theCaretDoesNotBlinkSoThatAWindowAtRestDrawsNothing() throws IOException {
        launchExample("tick");
        typeText("x");

        assertThat(read(() -> {
                    editor().view().applyCss();
                    return editor().area().getCaretSelectionBind().getBlinkRate();
                }))
                .isEqualTo(Duration.ZERO);
    }

    @Test
    void everyPaneAndPageOpensAndItsControlsHaveNames() throws IOException {
        launchExample("tick");
        Set<String> nameless = new TreeSet<>();
        List<String> openers = read(() -> bench.commands().all().stream()
                .map(Command::name)
                .filter(name -> name.matches("Show .*|Replace…|Settings|Manual|Welcome"))
                .sorted(Comparator.comparing(name -> !name.equals("Replace…")))
                .toList());
        for (String name : openers) {
            act(() -> bench.commands().named(name).run());
            assertThat(texts(".root")).isNotEmpty();
            act(() -> lookup(FrameJourneyTest::isNameless).queryAll().forEach(node -> nameless.add(node.toString())));
        }
        assertThat(nameless).isEmpty();
        keys("F1");
        typeText("byte-order mark");
        waitForText(".manual-text", "a save fails");
    }

    @Test
    void damagedSettingsAreSetAsideAndAFaultNamesItsLog() throws IOException {
        file("settings/settings.json", "{\"theme\": ");
        launch(null);
        waitForText(".notice", "settings.json.damaged");
        waitForText(".welcome", "New Project");

        new Thread(() -> {
                    throw new IllegalStateException("on purpose");
                })
                .start();
        waitForText(".notice", folders().log().toString());
        assertThat(folders().log()).content().contains("on purpose");
        Files.delete(folders().log());
    }

    private double leftWidth() {
        waitForText("#left-dock", "tick.asm");
        return read(() -> lookup("#left-dock").query().getLayoutBounds().getWidth());
    }

    private static boolean isNameless(Node node) {
        boolean control = node instanceof ButtonBase
                || node instanceof TextInputControl
                || node instanceof ListView
                || node instanceof TreeView
                || node instanceof CodeText;
        return control
                && isSeen(node)
                && !(node.getParent() instanceof Control)
                && node.getAccessibleText() == null
                && !(node instanceof Labeled labeled
                        && labeled.getText() != null
                        && !labeled.getText().isEmpty());
    }
}

package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import playfield.ui.widgets.Rows;
import playfield.workspace.map.Block;

/** The memory map and the Branches table, beside the source. */
class MapJourneyTest extends Journey {
    private static final String NOTES = ".map-notes";

    @Test
    void aLineAndItsBlockSelectOneAnother() throws IOException {
        launchExample("dispatch");
        select("inc column");
        waitForText(NOTES, "robot.move");
        waitForText(NOTES, "entry names move");

        keys("Shortcut+M", "Left");
        waitForText(NOTES, "robot.entry");
        assertThat(caretLine()).contains(".proc entry");

        // The picture frames the program, whose last Section takes its right end.
        Node picture = read(() -> lookup(".map-picture").query());
        clickOn(read(() -> picture.localToScreen(
                picture.getLayoutBounds().getWidth() * 0.85,
                picture.getLayoutBounds().getHeight() * 0.6)));
        waitForText(NOTES, "robot.move");

        choose("Table");
        waitForText(".memory-map .data-table", "robot.move");
        // In one turn of the window, so that no new rows come between the keys.
        act(() -> {
            lookup(".memory-map .data-table").query().requestFocus();
            keys("Up", "Up");
        });
        waitUntil(
                "the caret is at the route",
                () -> editor().line(editor().caretLine() + 1).startsWith("route"));
    }

    private Optional<Node> rowInView(String name) {
        Node table = lookup(".memory-map .data-table").query();
        return texts(".memory-map .data-table").contains(name)
                ? seen(".memory-map .table-row-cell")
                        .filter(node -> node instanceof TableRow<?> row
                                && row.getItem() instanceof Block block
                                && block.fullName().equals(name)
                                && Rows.isInView(table, row.getIndex()))
                        .findFirst()
                : Optional.empty();
    }

    @Test
    void aNarrowTableKeepsItsAddressesWholeAndShrinksWithNoComplaint() throws IOException {
        launchExample("dispatch");
        List<String> logged = new CopyOnWriteArrayList<>();
        Logger controls = Logger.getLogger("javafx.scene.control");
        controls.setFilter(entry -> logged.add(entry.getMessage()));
        try {
            String sections = IntStream.range(0, 600)
                    .mapToObj(n -> ".section root\n%s%d .byte 0\n.ends\n".formatted(n < 400 ? "qq" : "zz", n))
                    .collect(Collectors.joining());
            act(() -> editor().area().appendText(sections));
            choose("Table");
            select("zz599");
            waitUntil("the last row is in view", () -> rowInView("robot.zz599").isPresent());
            act(() -> lookup(".map-find").queryTextInputControl().setText("qq"));
            waitUntil("the first row is in view", () -> rowInView("robot.qq0").isPresent());
            assertThat(logged).isEmpty();
        } finally {
            controls.setFilter(null);
        }

        act(() -> lookup(".memory-map .data-table").<TableView<?>>query().setMaxWidth(420));
        waitForText(".memory-map .data-table", "qq0");
        assertThat(read(() -> seen(".memory-map .table-cell.mono .text")
                        .map(text -> ((Text) text).getText())
                        .toList()))
                .isNotEmpty()
                .noneMatch(shown -> shown.endsWith("..."));
    }

    @Test
    void growthAndAFailedLayoutShowAsTheyAreTyped() throws IOException {
        launchExample("branches");
        waitForText(".map-bar", "Zero page 127 free");
        replace(".res 1", ".res 4");
        waitForText(".map-bar", "+3 B");
        replace(".res 4", ".res 130");
        choose("1 did not fit");
        waitForText(NOTES, "2 bytes too large");
    }

    @Test
    void theBranchesTableFollowsALoopThatGrowsAndLeadsToIt() throws IOException {
        launchExample("branches");
        command("Show Branches");
        waitForText(".branches", "1 short, 1 long");
        replace("STEPS  = 4", "STEPS  = 18");
        waitForText(".branches", "0 short, 2 long");
        waitForText(".branches", "3 too far");
        moveTo("3 too far").press(MouseButton.PRIMARY);
        waitUntil("the caret is at the jcc", () -> caretLine().contains("jcc @again"));
        release(MouseButton.PRIMARY);
    }

    @Test
    void theOverlayShowsWhatARunningProgramWrites() throws IOException {
        launchExample("dispatch");
        command("Memory Activity Overlay");
        choose("Zero page");
        assertThat(read(this::showsWrites)).isFalse();
        keys("F5");
        waitUntil("writes are marked", this::showsWrites);
    }

    /** The grid asks for that colour only when it has a write to mark. */
    private boolean showsWrites() {
        return lookup(".map-grid .ink-written").tryQuery().isPresent();
    }

    private void replace(String old, String changed) {
        int start = text().indexOf(old);
        act(() -> editor().area().replaceText(start, start + old.length(), changed));
        build();
    }

    private String caretLine() {
        return read(() -> editor().line(editor().caretLine()));
    }
}

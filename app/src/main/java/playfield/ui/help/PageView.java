package playfield.ui.help;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane.ScrollBarPolicy;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.Cell;
import org.fxmisc.flowless.VirtualFlow;
import org.fxmisc.flowless.VirtualizedScrollPane;
import playfield.ui.widgets.Widgets;

/** One page of the manual. Only the blocks in view are made, since a page may have a thousand. */
final class PageView extends StackPane {
    private static final double LINE = 40;

    private final ObservableList<Markdown.Block> blocks = FXCollections.observableArrayList();
    private final VirtualFlow<Markdown.Block, Cell<Markdown.Block, Node>> flow =
            VirtualFlow.createVertical(blocks, PageView::cell);

    PageView() {
        getStyleClass().add("manual-text");
        getChildren().add(new VirtualizedScrollPane<>(flow, ScrollBarPolicy.NEVER, ScrollBarPolicy.ALWAYS));
        setFocusTraversable(true);
        setAccessibleText("Page of the manual");
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            requestFocus();
            // The tabs would hand the focus to the search field.
            event.consume();
        });
        Widgets.onKey(this, "Down", () -> flow.scrollYBy(LINE));
        Widgets.onKey(this, "Up", () -> flow.scrollYBy(-LINE));
        Widgets.onKey(this, "Page Down", () -> flow.scrollYBy(getHeight() - LINE));
        Widgets.onKey(this, "Page Up", () -> flow.scrollYBy(LINE - getHeight()));
        Widgets.onKey(this, "Home", () -> flow.showAsFirst(0));
        Widgets.onKey(this, "End", () -> flow.showAsLast(blocks.size() - 1));
    }

    void show(List<Markdown.Block> page) {
        blocks.setAll(page);
        flow.showAsFirst(0);
    }

    /** Goes to the first heading that fits, or else to the first block of any kind. */
    void scrollTo(Predicate<Markdown.Block> wanted) {
        first(wanted.and(Markdown.Block::isHeading))
                .ifPresentOrElse(flow::showAsFirst, () -> first(wanted).ifPresent(flow::showAsFirst));
    }

    private OptionalInt first(Predicate<Markdown.Block> wanted) {
        return IntStream.range(0, blocks.size())
                .filter(at -> wanted.test(blocks.get(at)))
                .findFirst();
    }

    private static Cell<Markdown.Block, Node> cell(Markdown.Block block) {
        return Cell.wrapNode(Widgets.styled(
                new StackPane(Widgets.styled(new VBox(block.view().get()), "page-column")), "manual-block"));
    }
}

package playfield.ui.help;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import playfield.documents.FileNames;
import playfield.ui.widgets.Widgets;

/** Turns a page of Markdown into controls. */
final class Markdown {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final double WIDEST_PICTURE = 700;

    private final Path file;
    private final Function<String, Optional<Runnable>> follower;

    /** Pictures are found from {@code file}. A link that {@code follower} has no action for is plain text. */
    Markdown(Path file, Function<String, Optional<Runnable>> follower) {
        this.file = file;
        this.follower = follower;
    }

    /** A heading, a paragraph, a table or the like, which has no controls until it is in view. */
    record Block(String words, boolean isHeading, Supplier<Node> view) {
        /** What a link writes after {@code #} for a heading. */
        String anchor() {
            return words.replaceAll("[^\\w -]", "").replace(' ', '-');
        }
    }

    /** The blocks of a page, with their words in small letters. */
    List<Block> read(String text) {
        return children(PARSER.parse(text)).stream()
                .map(part ->
                        new Block(plainText(part).toLowerCase(Locale.ROOT), part instanceof Heading, () -> block(part)))
                .toList();
    }

    private static String plainText(org.commonmark.node.Node part) {
        if (part instanceof org.commonmark.node.Text text) {
            return text.getLiteral();
        }
        if (part instanceof Code code) {
            return code.getLiteral();
        }
        if (part instanceof FencedCodeBlock code) {
            return code.getLiteral();
        }
        return part instanceof SoftLineBreak
                ? " "
                : children(part).stream().map(Markdown::plainText).collect(Collectors.joining());
    }

    private static List<org.commonmark.node.Node> children(org.commonmark.node.Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, org.commonmark.node.Node::getNext)
                .toList();
    }

    private List<Node> blocks(org.commonmark.node.Node parent) {
        return children(parent).stream().map(this::block).toList();
    }

    private Node block(org.commonmark.node.Node block) {
        if (block instanceof Heading heading) {
            return Widgets.styled(flow(heading), "h" + Math.min(3, heading.getLevel()));
        }
        if (block instanceof FencedCodeBlock code) {
            return codeBlock(code.getLiteral());
        }
        if (block instanceof IndentedCodeBlock code) {
            return codeBlock(code.getLiteral());
        }
        if (block instanceof ListBlock) {
            var items = new VBox(4);
            for (var item : children(block)) {
                String marker =
                        block instanceof OrderedList ? (items.getChildren().size() + 1) + "." : "•";
                items.getChildren().add(new HBox(8, Widgets.whole(marker, "muted"), Widgets.growing(block(item))));
            }
            return items;
        }
        if (block instanceof TableBlock) {
            return table(block);
        }
        return block instanceof Paragraph
                ? flow(block)
                : new VBox(6, blocks(block).toArray(Node[]::new));
    }

    private static Node codeBlock(String code) {
        var block = new StackPane(
                Widgets.paragraph(code.stripTrailing(), "code-block", "mono"),
                Widgets.iconButton(
                        MaterialDesignC.CONTENT_COPY,
                        "Copy this code",
                        () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, code))));
        block.setAlignment(Pos.TOP_RIGHT);
        return block;
    }

    /** Each column gets a share of the width by the root of its longest cell's length, lest short words break. */
    private Node table(org.commonmark.node.Node table) {
        GridPane grid = Widgets.styled(new GridPane(), "manual-table");
        Map<Integer, Double> lengths = new TreeMap<>();
        for (var row : children(table).stream()
                .flatMap(part -> children(part).stream())
                .toList()) {
            int y = grid.getRowCount();
            int x = 0;
            for (var cell : children(row)) {
                TextFlow flow =
                        Widgets.styled(flow(cell), "manual-cell", ((TableCell) cell).isHeader() ? "strong" : "plain");
                lengths.merge(x, Math.sqrt(Math.min(80, plainText(cell).length() + 2)), Math::max);
                grid.add(flow, x++, y);
            }
        }
        double total =
                lengths.values().stream().mapToDouble(Double::doubleValue).sum();
        for (double length : lengths.values()) {
            var column = new ColumnConstraints();
            column.setPercentWidth(100 * length / total);
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    private TextFlow flow(org.commonmark.node.Node block) {
        return new TextFlow(inlines(block).toArray(Node[]::new));
    }

    private Stream<Node> inlines(org.commonmark.node.Node parent) {
        return children(parent).stream().flatMap(this::inline);
    }

    private Stream<Node> inline(org.commonmark.node.Node part) {
        if (part instanceof org.commonmark.node.Text text) {
            return Stream.of(Widgets.styled(new Text(text.getLiteral()), "prose"));
        }
        if (part instanceof Code code) {
            return Stream.of(Widgets.styled(new Text(code.getLiteral()), "prose", "inline-code"));
        }
        if (part instanceof SoftLineBreak) {
            return Stream.of(new Text(" "));
        }
        if (part instanceof org.commonmark.node.Image image) {
            return picture(image.getDestination()).stream();
        }
        if (part instanceof Link link) {
            return follower.apply(link.getDestination())
                    .map(action -> Stream.<Node>of(Widgets.link(plainText(link), action)))
                    .orElseGet(() -> inlines(link));
        }
        String style = part instanceof StrongEmphasis ? "strong" : part instanceof Emphasis ? "emphasis" : "plain";
        return inlines(part).map(node -> Widgets.styled(node, style));
    }

    private Optional<Node> picture(String name) {
        return FileNames.parse(name)
                .map(any -> file.resolveSibling(name))
                .filter(Files::isRegularFile)
                .map(found -> {
                    var view = new ImageView(new Image(found.toUri().toString(), true));
                    view.setPreserveRatio(true);
                    view.fitWidthProperty()
                            .bind(view.parentProperty()
                                    .flatMap(Node::layoutBoundsProperty)
                                    .map(room -> Math.min(room.getWidth(), WIDEST_PICTURE))
                                    .orElse(WIDEST_PICTURE));
                    return view;
                });
    }
}

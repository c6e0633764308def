package playfield.ui.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import playfield.ui.widgets.Widgets;

/**
 * The columns left of the text. It stands beside the area and reuses its rows, since RichTextFX would make every
 * paragraph's graphic again whenever a line is added.
 */
final class Gutter extends Region {
    private static final PseudoClass CARET = PseudoClass.getPseudoClass("caret");

    private static final double RIGHT_MARGIN = 7;
    private static final int LEAST_TEXT = 52;
    private static final double LEAST_GAP = 0.7;

    private final SortedMap<Integer, GutterColumn> columns = new TreeMap<>();
    private final Set<GutterColumn> shed = new HashSet<>();
    private final Map<GutterColumn, Double> needed = new HashMap<>();
    private final Runnable whenWidened;
    private final List<Row> rows = new ArrayList<>();
    private final Row titles = new Row(Gutter::titleCell);
    private double characterWidth;
    private List<Double> widths = List.of();

    /** The first line whose row may be out of date. */
    private int staleFrom = Integer.MAX_VALUE;

    /** Where a line in view is drawn. */
    record Place(int line, double y, double height) {}

    Gutter(Runnable whenWidened) {
        this.whenWidened = whenWidened;
        getStyleClass().add("gutter");
        setManaged(false);
        titles.getStyleClass().add("gutter-titles");
    }

    /** The row of the columns' titles, for the editor to place above the gutter. */
    Region titles() {
        return titles;
    }

    void add(int order, GutterColumn column) {
        if (columns.putIfAbsent(order, column) != null) {
            throw new IllegalArgumentException("two gutter columns have the order " + order);
        }
        titles.fill();
        rows.clear();
        getChildren().clear();
    }

    void setCharacterWidth(double width) {
        characterWidth = width;
    }

    void invalidateFrom(int line) {
        staleFrom = Math.min(staleFrom, line);
    }

    /** Chooses the columns for an editor of some width, and gives the width that they take. */
    double fitInto(double editorWidth) {
        shed.clear();
        columns.values().stream()
                .filter(column -> column.spareness() > 0)
                .sorted(Comparator.comparingInt(GutterColumn::spareness).reversed())
                .forEachOrdered(column -> {
                    if (editorWidth - totalWidth() < LEAST_TEXT * characterWidth) {
                        shed.add(column);
                    }
                });
        return totalWidth();
    }

    private double totalWidth() {
        return columns.values().stream().mapToDouble(this::pixels).sum() + RIGHT_MARGIN;
    }

    void show(List<Place> places, int caretLine) {
        while (rows.size() < places.size()) {
            rows.add(new Row(GutterColumn::newCell));
            getChildren().add(rows.get(rows.size() - 1));
        }
        List<Double> now = columns.values().stream().map(this::pixels).toList();
        if (!now.equals(widths)) {
            widths = now;
            staleFrom = 0;
            titles.showColumns();
            rows.forEach(Row::showColumns);
            applyCss();
            titles.applyCss();
        }
        var idle = new HashSet<>(rows);
        for (Place place : places) {
            // A line keeps its row as the text scrolls, so only the rows that come into view change.
            Row row = rows.get(place.line() % rows.size());
            idle.remove(row);
            row.setVisible(true);
            row.pseudoClassStateChanged(CARET, place.line() == caretLine);
            row.show(place.line());
            row.resizeRelocate(0, place.y(), getWidth(), place.height());
        }
        for (Row row : idle) {
            row.setVisible(false);
            row.line = 0;
        }
        staleFrom = Integer.MAX_VALUE;
    }

    private static GutterColumn.GutterCell titleCell(GutterColumn column) {
        return new GutterColumn.GutterCell(Widgets.styled(new Text(column.title()), "gutter-title"), line -> {});
    }

    private double pixels(GutterColumn column) {
        return shed.contains(column) || column.width() == 0 ? 0 : Math.ceil(characters(column) * characterWidth);
    }

    private double characters(GutterColumn column) {
        return Math.max(column.width(), needed.getOrDefault(column, 0.0));
    }

    /** Widens a column of figures for one that would touch its neighbour. It stays so, lest the text jump to and fro. */
    private void makeRoom(GutterColumn column, Node cell) {
        if (!column.title().isEmpty() && pixels(column) > 0) {
            double wanted = cell.getLayoutBounds().getWidth() / characterWidth + LEAST_GAP;
            if (wanted > characters(column)) {
                needed.put(column, wanted);
                Platform.runLater(whenWidened);
            }
        }
    }

    private final class Row extends Region {
        private final Map<GutterColumn, GutterColumn.GutterCell> cells = new LinkedHashMap<>();
        private final Function<GutterColumn, GutterColumn.GutterCell> maker;
        private int line;

        Row(Function<GutterColumn, GutterColumn.GutterCell> maker) {
            this.maker = maker;
            getStyleClass().add("gutter-row");
            setManaged(false);
            fill();
        }

        void fill() {
            cells.clear();
            columns.values().forEach(column -> cells.put(column, maker.apply(column)));
            showColumns();
        }

        /** A cell's own visibility is its column's business, so a hidden column's cells leave the row. */
        void showColumns() {
            getChildren()
                    .setAll(cells.entrySet().stream()
                            .filter(cell -> pixels(cell.getKey()) > 0)
                            .map(cell -> cell.getValue().node())
                            .toList());
        }

        void show(int wanted) {
            boolean moved = wanted != line;
            if (!moved && wanted < staleFrom) {
                return;
            }
            line = wanted;
            cells.forEach((column, cell) -> {
                if (pixels(column) > 0) {
                    cell.showLine().accept(wanted);
                }
            });
            if (moved) {
                // The pulse's own style pass is over by now, and a frame in the last line's colours would flicker.
                applyCss();
            }
        }

        @Override
        protected void layoutChildren() {
            double x = 0;
            for (Map.Entry<GutterColumn, GutterColumn.GutterCell> entry : cells.entrySet()) {
                double width = pixels(entry.getKey());
                Node node = entry.getValue().node();
                if (line > 0) {
                    makeRoom(entry.getKey(), node);
                }
                layoutInArea(node, x, 0, width, getHeight(), 0, HPos.RIGHT, VPos.CENTER);
                x += width;
            }
        }
    }
}

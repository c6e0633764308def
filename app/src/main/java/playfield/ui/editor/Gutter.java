package playfield.ui.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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

    private final SortedMap<Integer, Slot> slots = new TreeMap<>();
    private final List<Slot> sparestFirst = new ArrayList<>();
    private final Runnable whenWidened;
    private final List<Row> rows = new ArrayList<>();
    private final Row titles = new Row(Gutter::titleCell);
    private double characterWidth;
    private boolean columnsChanged;

    /** Where a line in view is drawn. */
    record Place(int line, double y, double height) {}

    /** A column and the room that it has. */
    private static final class Slot {
        final GutterColumn column;
        double neededCharacters;
        double wanted;
        double pixels;

        Slot(GutterColumn column) {
            this.column = column;
        }

        double characters() {
            double width = column.width();
            return width == 0 ? 0 : Math.max(width, neededCharacters);
        }
    }

    private record Cell(Slot slot, GutterColumn.GutterCell content) {}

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
        var slot = new Slot(column);
        if (slots.putIfAbsent(order, slot) != null) {
            throw new IllegalArgumentException("two gutter columns have the order " + order);
        }
        if (column.spareness() > 0) {
            sparestFirst.add(slot);
            sparestFirst.sort(Comparator.comparingInt(spare -> -spare.column.spareness()));
        }
        titles.cells.clear();
        rows.clear();
        getChildren().clear();
        columnsChanged = true;
    }

    void setCharacterWidth(double width) {
        characterWidth = width;
    }

    /** Chooses the columns for an editor of some width, and gives the width that they take. */
    double fitInto(double editorWidth) {
        double total = RIGHT_MARGIN;
        for (Slot slot : slots.values()) {
            slot.wanted = Math.ceil(slot.characters() * characterWidth);
            total += slot.wanted;
        }
        for (Slot slot : sparestFirst) {
            if (editorWidth - total < LEAST_TEXT * characterWidth) {
                total -= slot.wanted;
                slot.wanted = 0;
            }
        }
        for (Slot slot : slots.values()) {
            columnsChanged |= slot.pixels != slot.wanted;
            slot.pixels = slot.wanted;
        }
        return total;
    }

    /** @param staleFrom the first line whose row may be out of date */
    void show(List<Place> places, int caretLine, int staleFrom) {
        while (rows.size() < places.size()) {
            var row = new Row(GutterColumn::newCell);
            row.showColumns();
            rows.add(row);
            getChildren().add(row);
        }
        if (columnsChanged) {
            titles.showColumns();
            rows.forEach(Row::showColumns);
            applyCss();
            titles.applyCss();
        }
        var used = new boolean[rows.size()];
        for (Place place : places) {
            // A line keeps its row as the text scrolls, so only the rows that come into view change.
            int at = place.line() % rows.size();
            used[at] = true;
            Row row = rows.get(at);
            row.pseudoClassStateChanged(CARET, place.line() == caretLine);
            row.show(place.line(), columnsChanged || place.line() >= staleFrom);
            row.resizeRelocate(0, place.y(), getWidth(), place.height());
        }
        for (int at = 0; at < used.length; at++) {
            rows.get(at).setVisible(used[at]);
            if (!used[at]) {
                rows.get(at).line = 0;
            }
        }
        columnsChanged = false;
    }

    private static GutterColumn.GutterCell titleCell(GutterColumn column) {
        return new GutterColumn.GutterCell(Widgets.styled(new Text(column.title()), "gutter-title"), line -> {});
    }

    /** Widens a column of figures for one that would touch its neighbour. It stays so, lest the text jump to and fro. */
    private void makeRoom(Slot slot, Node cell) {
        if (!slot.column.title().isEmpty()) {
            double wanted = cell.getLayoutBounds().getWidth() / characterWidth + LEAST_GAP;
            if (wanted > slot.characters()) {
                slot.neededCharacters = wanted;
                Platform.runLater(whenWidened);
            }
        }
    }

    private final class Row extends Region {
        private final List<Cell> cells = new ArrayList<>();
        private final Function<GutterColumn, GutterColumn.GutterCell> maker;
        private List<Cell> shown = List.of();
        private int line;

        Row(Function<GutterColumn, GutterColumn.GutterCell> maker) {
            this.maker = maker;
            getStyleClass().add("gutter-row");
            setManaged(false);
        }

        /** A cell's own visibility is its column's business, so a hidden column's cells leave the row. */
        void showColumns() {
            if (cells.isEmpty()) {
                slots.values().forEach(slot -> cells.add(new Cell(slot, maker.apply(slot.column))));
            }
            shown = cells.stream().filter(cell -> cell.slot().pixels > 0).toList();
            getChildren()
                    .setAll(shown.stream().map(cell -> cell.content().node()).toList());
            requestLayout();
        }

        void show(int wanted, boolean stale) {
            boolean moved = wanted != line;
            if (moved || stale) {
                line = wanted;
                for (Cell cell : shown) {
                    cell.content().showLine().accept(wanted);
                }
            }
            if (moved) {
                // The pulse's own style pass is over by now, and a frame in the last line's colours would flicker.
                applyCss();
            }
        }

        @Override
        protected void layoutChildren() {
            double x = 0;
            for (Cell cell : shown) {
                Node node = cell.content().node();
                if (line > 0) {
                    makeRoom(cell.slot(), node);
                }
                layoutInArea(node, x, 0, cell.slot().pixels, getHeight(), 0, HPos.RIGHT, VPos.CENTER);
                x += cell.slot().pixels;
            }
        }
    }
}

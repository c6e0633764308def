package playfield.ui.map;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import playfield.assembler.result.SectionInfo;
import playfield.ui.widgets.Column;
import playfield.ui.widgets.DataTable;
import playfield.workspace.map.Amounts;
import playfield.workspace.map.Block;
import playfield.workspace.map.Spot;

/** The map as rows, narrowed by what is typed in the field above it. */
final class MapTable {
    private final DataTable<Block> table = new DataTable<>("Table of memory", "Nothing has that name or address");
    private final MapModel model;
    private final ObservableValue<String> query;

    MapTable(Picking picking, ObservableValue<String> query) {
        this.query = query;
        model = picking.model();
        table.add(Column.words("Address", 100, Block::place)
                .sortedBy(Comparator.comparingInt(Block::address))
                .styled(block -> "mono"));
        table.add(Column.figures("Bytes", 60, block -> Amounts.number(block.bytes()), Block::bytes));
        table.add(Column.<Block>figures("Change", 66, block -> Amounts.change(growthOf(block)), this::growthOf)
                .styled(block -> growthOf(block) > 0 ? "grown" : "shrunk")
                .styled(block -> "tinted"));
        // Where room is short, the words give way and the figures stay whole.
        table.node().getColumns().forEach(column -> column.setMinWidth(column.getPrefWidth()));
        table.add(Column.words("Name", 230, Block::fullName)
                .styled(block -> block.kind().isProgram() ? "" : "faint"));
        table.add(Column.words("Kind", 170, MapTable::kindOf)
                .styled(block -> "kind-" + Pen.styleOf(block.kind()))
                .styled(block -> "tinted"));
        table.add(Column.words(
                "Where",
                200,
                block -> model.map().getValue().map(map -> map.whereIs(block)).orElse("")));
        table.node()
                .getColumns()
                .get(table.node().getColumns().size() - 1)
                .visibleProperty()
                .bind(model.hasOverlays());
        table.onChosen(block -> picking.choose(Optional.of(new Spot(block))));
        table.onActivated(block -> {
            picking.choose(Optional.of(new Spot(block)));
            picking.goToSource();
        });
        table.node().visibleProperty().subscribe(visible -> fill());
        model.map().subscribe(map -> fill());
        query.subscribe(text -> fill());
        model.selection().subscribe(spot -> select());
    }

    Node node() {
        return table.node();
    }

    private void fill() {
        if (table.node().isVisible()) {
            table.setRows(model.rowsFor(query.getValue()));
            select();
        }
    }

    private void select() {
        if (table.node().isVisible()) {
            Optional<Block> selected = model.selection().getValue().map(Spot::block);
            table.select(block -> selected.filter(block::isSame).isPresent());
        }
    }

    private int growthOf(Block block) {
        return model.map().getValue().map(map -> map.growth().of(block)).orElse(0);
    }

    private static String kindOf(Block block) {
        SectionInfo section = block.section();
        if (block.stored() != null && !block.stored().format().isEmpty()) {
            return block.kind().word() + ", " + block.stored().format();
        }
        if (section == null || block.kind() == Block.Kind.SYSTEM) {
            return block.kind().word();
        }
        return String.join(
                ", ",
                Stream.of(
                                block.kind().word(),
                                section.root() ? "root" : "",
                                section.pinned() ? "pinned" : "",
                                block.kind() == Block.Kind.TEMPORARY && block.layers() > 1 ? "shared" : "")
                        .filter(word -> !word.isEmpty())
                        .toList());
    }
}

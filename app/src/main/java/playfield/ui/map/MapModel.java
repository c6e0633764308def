package playfield.ui.map;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.source.Span;
import playfield.ui.widgets.Fuzzy;
import playfield.ui.widgets.Latest;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.expression.Numbers;
import playfield.workspace.map.Block;
import playfield.workspace.map.Explanation;
import playfield.workspace.map.Growth;
import playfield.workspace.map.MemoryMap;
import playfield.workspace.map.Note;
import playfield.workspace.map.Spot;
import playfield.workspace.map.Zoom;

/** The map of the latest build, what is selected in it, and how much of it is in view. */
final class MapModel {
    private final ReadOnlyObjectWrapper<Optional<MemoryMap>> map = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Spot>> selection = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Zoom> zoom = new ReadOnlyObjectWrapper<>(Zoom.ALL);
    private final ReadOnlyObjectWrapper<List<Note>> notes = new ReadOnlyObjectWrapper<>(List.of());
    private final Latest mapping;
    private final Latest explaining;
    private Growth growth = Growth.NONE;
    private Optional<Block> pickedBefore = Optional.empty();

    /** Until the user zooms, the view keeps the whole program in it. */
    private boolean framing = true;

    private record Mapped(Growth growth, Optional<MemoryMap> map) {}

    MapModel(Supplier<Latest> background) {
        mapping = background.get();
        explaining = background.get();
    }

    ObservableValue<Optional<MemoryMap>> map() {
        return map.getReadOnlyProperty();
    }

    ObservableValue<Boolean> hasOverlays() {
        return map.map(shown -> shown.filter(MemoryMap::hasOverlays).isPresent());
    }

    ObservableValue<Optional<Spot>> selection() {
        return selection.getReadOnlyProperty();
    }

    ObservableValue<Zoom> zoom() {
        return zoom.getReadOnlyProperty();
    }

    ObservableValue<List<Note>> notes() {
        return notes.getReadOnlyProperty();
    }

    /** Takes a build, or none as a project closes. A map that cannot be seen only keeps count of what grows. */
    void follow(Optional<Build> build, boolean seen) {
        if (build.isEmpty()) {
            growth = Growth.NONE;
            framing = true;
        }
        Growth before = growth;
        mapping.compute(
                () -> {
                    Growth now = build.map(before::after).orElse(Growth.NONE);
                    return new Mapped(now, build.filter(it -> seen).map(it -> new MemoryMap(it, now)));
                },
                mapped -> {
                    growth = mapped.growth();
                    if (seen || build.isEmpty()) {
                        show(mapped.map());
                    }
                });
    }

    /** Selects a spot, or nothing, and brings it into view. */
    void select(Optional<Spot> spot) {
        if (spot.equals(selection.get())) {
            return;
        }
        Optional<Block> before = selection.get().map(Spot::block).filter(block -> block.kind() == Block.Kind.TEMPORARY);
        if (before.isPresent() && !before.equals(spot.map(Spot::block))) {
            pickedBefore = before;
        }
        selection.set(spot);
        spot.filter(it -> isDrawn(it.block())).ifPresent(it -> bringIntoView(it.range()));
        explain();
    }

    void caretAt(SourceLine line) {
        select(map.get().flatMap(it -> it.spotOf(line.file(), line.line())));
    }

    Optional<Span> selectedSource() {
        return map.get().flatMap(it -> selection.get().flatMap(it::sourceOf));
    }

    /** The block so many places on from the selection, or with none the first in view. */
    Optional<Spot> blockBeside(int places) {
        List<Block> blocks = map.get().map(MemoryMap::rows).orElse(List.of()).stream()
                .filter(this::isDrawn)
                .toList();
        int at = selection.get().map(spot -> indexIn(blocks, spot.block())).orElse(-1);
        if (at < 0) {
            return blocks.stream()
                    .filter(block -> block.address() >= zoom.get().start())
                    .findFirst()
                    .or(() -> blocks.stream().findFirst())
                    .map(Spot::new);
        }
        return Optional.of(new Spot(blocks.get(Math.max(0, Math.min(at + places, blocks.size() - 1)))));
    }

    /** Whether a block lies along the picture's addresses. */
    private boolean isDrawn(Block block) {
        return block.stored() == null
                ? block.kind() != Block.Kind.DROPPED && !block.kind().isWhole()
                : map.get()
                        .filter(it -> it.build().target().banking().storage().isBanked())
                        .isPresent();
    }

    private static int indexIn(List<Block> blocks, Block wanted) {
        return IntStream.range(0, blocks.size())
                .filter(index -> blocks.get(index).isSame(wanted))
                .findFirst()
                .orElse(-1);
    }

    /** The one of some blocks that is so many places on from the selection, or with none of them selected the first. */
    Optional<Spot> besideAmong(List<Block> blocks, int places) {
        // The pieces of a Payload that runs from unit to unit count as one.
        List<Block> distinct = IntStream.range(0, blocks.size())
                .filter(index -> index == 0 || !blocks.get(index).isSame(blocks.get(index - 1)))
                .mapToObj(blocks::get)
                .toList();
        int at = selection.get().map(spot -> indexIn(distinct, spot.block())).orElse(-1);
        return distinct.isEmpty()
                ? Optional.empty()
                : Optional.of(new Spot(distinct.get(at < 0 ? 0 : Math.floorMod(at + places, distinct.size()))));
    }

    /** The byte so many on from the selection's first, kept below a limit. */
    Optional<Spot> byteBeside(int bytes, int limit) {
        Optional<Spot> from = selection.get().filter(spot -> spot.block().hasAddress());
        int address = from.map(spot -> spot.range().first() + bytes)
                .orElse((int) Math.ceil(zoom.get().start()));
        int held = Math.max(0, Math.min(address, limit - 1));
        return from.map(Spot::block)
                .filter(block -> block.contains(held))
                .or(() -> map.get().flatMap(it -> it.at(held)))
                .map(block -> Spot.ofByte(block, held));
    }

    /** The next or the previous of the Sections that share the selected byte, or take turns at it. */
    Optional<Spot> sharerBeside(int places) {
        return selection
                .get()
                .flatMap(spot -> map.get().flatMap(it -> {
                    int address = spot.range().first();
                    List<Block> stack = it.allAt(address);
                    int at = indexIn(stack, spot.block());
                    return at < 0 || stack.size() < 2
                            ? Optional.empty()
                            : Optional.of(Spot.ofByte(stack.get(Math.floorMod(at + places, stack.size())), address));
                }));
    }

    /** The table's rows for a query: those at an address such as {@code $2000}, or those of a like name, best first. */
    List<Block> rowsFor(String query) {
        List<Block> rows = map.get().map(MemoryMap::rows).orElse(List.of());
        return addressIn(query)
                .map(address -> rows.stream()
                        .filter(block -> block.hasAddress() && block.contains(address))
                        .toList())
                .orElseGet(() -> Fuzzy.filter(rows, Block::fullName, query));
    }

    Optional<Spot> find(String query) {
        return rowsFor(query).stream()
                .filter(block -> !query.isBlank())
                .findFirst()
                .map(block -> addressIn(query)
                        .map(address -> Spot.ofByte(block, address))
                        .orElseGet(() -> new Spot(block)));
    }

    void changeZoom(UnaryOperator<Zoom> change) {
        framing = false;
        zoom.set(change.apply(zoom.get()));
    }

    /** Magnifies about the selection if that is in view, and otherwise about the middle. */
    void magnify(double factor) {
        changeZoom(now -> now.magnified(
                factor,
                selection
                        .get()
                        .map(Spot::range)
                        .filter(now::shows)
                        .map(now::middleInView)
                        .orElse(now.start() + now.span() / 2)));
    }

    void frameSelection() {
        selection
                .get()
                .map(Spot::block)
                .filter(this::isDrawn)
                .ifPresent(block -> changeZoom(now -> Zoom.around(block.range())));
    }

    void frameProgram() {
        framing = true;
        zoom.set(programFrame());
    }

    private void show(Optional<MemoryMap> made) {
        Optional<Spot> kept = selection
                .get()
                .flatMap(spot -> made.flatMap(it -> it.successorOf(spot.block()))
                        .map(block -> new Spot(block, spot.part().filter(part -> block.contains(part.first())))));
        map.set(made);
        selection.set(kept);
        pickedBefore = pickedBefore.flatMap(block -> made.flatMap(it -> it.successorOf(block)));
        if (framing) {
            frameProgram();
            kept.filter(spot -> spot.block().hasAddress()).ifPresent(spot -> bringIntoView(spot.range()));
        }
        explain();
    }

    private void bringIntoView(Range range) {
        if (!framing) {
            zoom.set(zoom.get().showing(range));
        } else if (programFrame().shows(range)) {
            zoom.set(programFrame());
        } else {
            zoom.set(Zoom.around(range).magnified(0.25, range.first() + range.size() / 2.0));
        }
    }

    private Zoom programFrame() {
        return map.get().flatMap(MemoryMap::programRange).map(Zoom::around).orElse(Zoom.ALL);
    }

    private void explain() {
        Optional<MemoryMap> shown = map.get();
        Optional<Spot> spot = selection.get();
        Optional<Block> other = pickedBefore;
        explaining.compute(
                () -> shown.map(it -> spot.map(picked -> Explanation.of(it, picked, other))
                                .orElseGet(() -> Explanation.ofProgram(it)))
                        .orElse(List.of()),
                notes::set);
    }

    private static Optional<Integer> addressIn(String query) {
        return Numbers.parse(query.strip()).stream()
                .filter(value -> value >= 0 && value < Target.MEMORY_SIZE)
                .mapToObj(value -> (int) value)
                .findFirst();
    }
}

package playfield.workspace.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Pane;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Storage;
import playfield.assembler.machine.Window;
import playfield.assembler.result.Build;
import playfield.assembler.result.Phases;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.workspace.debug.Titles;

/** What lies outside ordinary memory: the Panes in their Banks, and the Frames and Payloads in storage. */
public final class BankLanes {
    private final Build build;
    private final Banking banking;
    private final List<Lane> banks = new ArrayList<>();
    private final List<Unit> units = new ArrayList<>();
    private final List<Block> stored = new ArrayList<>();

    /** One unit of storage, whose blocks lie within a range: its Window's addresses, or else offsets. */
    public record Unit(Lane lane, Range range) {}

    /** @param inPanes the Sections that lie in Banks */
    BankLanes(Build build, List<Block> inPanes) {
        this.build = build;
        banking = build.target().banking();
        Storage storage = banking.storage();
        Map<Integer, List<Block>> byUnit = new TreeMap<>();
        build.phases().storage().forEach(waiting -> cut(waiting, byUnit));
        for (int index = 0; index < banking.windows().size(); index++) {
            Window window = banking.windows().get(index);
            int states = window.views().stream().mapToInt(Window.View::count).sum();
            for (int state = 0; state < states; state++) {
                int unit = index == storage.window() ? state - storage.firstState() : -1;
                addBank(window, state, inPanes, byUnit.getOrDefault(unit, List.of()));
            }
        }
        if (!storage.isBanked()) {
            byUnit.forEach((unit, blocks) -> {
                Block whole = Block.whole(Block.Kind.BANK, titleOf(unit), bytesOf(blocks), null);
                units.add(new Unit(Lane.of(whole, blocks), unitRange()));
            });
        }
    }

    /** A lane for each Bank that holds anything. */
    public List<Lane> banks() {
        return banks;
    }

    /** The units of storage that hold a Frame or a Payload. */
    public List<Unit> units() {
        return units;
    }

    /** The first piece of each Frame and Payload. */
    List<Block> stored() {
        return stored;
    }

    /** Where a Frame or a Payload starts, such as {@code Bank 2 at $4100}. */
    public String placeOf(Phases.Stored waiting) {
        return titleOf(waiting.unit()) + " at " + Notation.address(unitRange().first() + waiting.offset());
    }

    private String titleOf(int unit) {
        Storage storage = banking.storage();
        return storage.isBanked()
                ? Titles.ofState(banking.windows().get(storage.window()), storage.firstState() + unit)
                : "Unit " + unit;
    }

    private Range unitRange() {
        Storage storage = banking.storage();
        int first = storage.isBanked()
                ? banking.windows()
                        .get(storage.window())
                        .memory()
                        .ranges()
                        .get(0)
                        .first()
                : 0;
        return new Range(first, first + storage.unitSize() - 1);
    }

    /** What runs on from one unit into the next has a piece in each. */
    private void cut(Phases.Stored waiting, Map<Integer, List<Block>> byUnit) {
        Range range = unitRange();
        Block.Kind kind = waiting.section().isPresent() ? Block.Kind.PAYLOAD : Block.Kind.FRAME;
        Span source = waiting.section().map(SectionInfo::span).orElseGet(() -> spanOfPhaseEntered(waiting));
        int offset = waiting.offset();
        int left = waiting.size();
        for (int unit = waiting.unit(); left > 0 && offset < range.size(); unit++) {
            int size = Math.min(left, range.size() - offset);
            var piece = new Block(kind, waiting.name(), range.first() + offset, size, source, null, waiting, 0, 1);
            byUnit.computeIfAbsent(unit, absent -> new ArrayList<>()).add(piece);
            if (unit == waiting.unit()) {
                stored.add(piece);
            }
            left -= size;
            offset = 0;
        }
    }

    private @Nullable Span spanOfPhaseEntered(Phases.Stored frame) {
        return build.phases().all().stream()
                .filter(phase -> frame.name().endsWith(" " + phase.name()))
                .findFirst()
                .map(Phases.Info::span)
                .orElse(null);
    }

    private void addBank(Window window, int state, List<Block> inPanes, List<Block> waiting) {
        List<Block> blocks = new ArrayList<>(waiting);
        Span source = window.span();
        for (Block block : inPanes) {
            SectionInfo section = Objects.requireNonNull(block.section());
            Pane pane = banking.panes().get(section.pane());
            if (window.holds(block.address()) && state >= section.bank() && state < section.bank() + pane.members()) {
                blocks.add(block);
                source = pane.span();
            }
        }
        if (!blocks.isEmpty()) {
            List<Block> gaps = Ground.gaps(window.memory(), blocks);
            int size = window.memory().ranges().stream().mapToInt(Range::size).sum();
            blocks.addAll(gaps);
            Lane lane = Lane.of(
                    Block.whole(Block.Kind.BANK, Titles.ofState(window, state), size - bytesOf(gaps), source), blocks);
            banks.add(lane);
            if (!waiting.isEmpty()) {
                units.add(new Unit(lane, unitRange()));
            }
        }
    }

    private static int bytesOf(List<Block> blocks) {
        return blocks.stream().mapToInt(Block::size).sum();
    }
}

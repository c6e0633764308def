package playfield.workspace.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** A build, failed or not, laid out for looking at. Making one asks the build for its slow views; reading one does not. */
public final class MemoryMap {
    private final Build build;
    private final Growth growth;
    private final Lane regions;
    private final Lane memory;
    private final Lane misfits;
    private final List<Block> rows;
    private final List<Block> zeroPageGaps;
    private final List<Block> generalGaps;
    private final List<SymbolInfo> zeroPageLabels;
    private final Map<Integer, Block> bySectionIndex = new HashMap<>();

    public MemoryMap(Build build, Growth growth) {
        this.build = build;
        this.growth = growth;
        Target target = build.target();
        List<SectionInfo> placed = build.layout().byAddress();
        zeroPageGaps = Ground.gaps(target.zeroPagePool(), placed);
        generalGaps = Ground.gaps(target.generalPool(), placed);
        zeroPageLabels = build.symbols().all().stream()
                .filter(symbol -> symbol.kind() == SymbolInfo.Kind.LABEL && symbol.size() > 0)
                .filter(symbol -> symbol.value().orElse(Target.ZERO_PAGE_SIZE) < Target.ZERO_PAGE_SIZE)
                .toList();
        regions = new Lane("Regions", Ground.regions(target));

        List<Block> blocks = new ArrayList<>(zeroPageGaps);
        blocks.addAll(generalGaps);
        blocks.addAll(Ground.gaps(target.romPool(), placed));
        placed.forEach(section -> blocks.add(Block.of(kindOf(section), section, section.address())));
        memory = Lane.stacking("Sections", blocks);
        misfits = Lane.stacking(
                "No room",
                sections(SectionInfo.State.UNPLACED)
                        .map(section -> Block.of(Block.Kind.MISFIT, section, bestPlaceFor(section)))
                        .toList());

        Stream<Block> inMemory = Stream.concat(
                        regions.blocks().stream().filter(region -> region.kind().isOffLimits()),
                        memory.blocks().stream())
                .sorted(Comparator.comparingInt(Block::address));
        Stream<Block> dropped =
                sections(SectionInfo.State.DROPPED).map(section -> Block.of(Block.Kind.DROPPED, section, -1));
        rows = Stream.concat(misfits.blocks().stream(), Stream.concat(inMemory, dropped))
                .toList();
        for (Block block : rows) {
            if (block.section() != null) {
                bySectionIndex.put(block.section().index(), block);
            }
        }
    }

    public Build build() {
        return build;
    }

    public Growth growth() {
        return growth;
    }

    public Lane regions() {
        return regions;
    }

    /** The placed Sections and the free gaps. */
    public Lane memory() {
        return memory;
    }

    /** The Sections for which there was no room, each held against the largest gap of its pool. */
    public Lane misfits() {
        return misfits;
    }

    /** The rows to draw under the Regions, from the top. */
    public List<Lane> lanes() {
        return misfits.blocks().isEmpty() ? List.of(memory) : List.of(memory, misfits);
    }

    /** The map as a list: what did not fit, all that has an address in rising order, and what was dropped. */
    public List<Block> rows() {
        return rows;
    }

    /** Empty for a placed Section of no size. */
    public Optional<Block> blockOf(SectionInfo section) {
        return Optional.ofNullable(bySectionIndex.get(section.index()));
    }

    /** The first Section or gap at an address, or else its Region. */
    public Optional<Block> at(int address) {
        return Stream.concat(memory.at(address).stream(), regions.at(address).stream())
                .findFirst();
    }

    /** What stands here for a block of an earlier build. */
    public Optional<Block> successorOf(Block earlier) {
        if (earlier.section() != null) {
            return rows.stream()
                    .filter(block -> block.section() != null
                            && block.name().equals(earlier.name())
                            && block.fullName().equals(earlier.fullName()))
                    .findFirst();
        }
        // A gap is eaten from its start.
        return (earlier.kind() == Block.Kind.FREE ? memory : regions)
                .at(earlier.end() - 1).stream()
                        .filter(block -> block.kind() == earlier.kind())
                        .findFirst();
    }

    /** The bytes that a line came to, or else the innermost Section or the Region whose text holds it. */
    public Optional<Spot> spotOf(SourceId file, int line) {
        List<Emitted> statements = build.code().onLine(file, line);
        if (!statements.isEmpty()) {
            Emitted first = statements.get(0);
            int end = first.address();
            for (Emitted statement : statements) {
                if (statement.address() == end
                        && statement.section().index() == first.section().index()) {
                    end += statement.size();
                }
            }
            var bytes = new Range(first.address(), end - 1);
            return blockOf(first.section()).map(block -> new Spot(block, bytes));
        }
        return Stream.concat(rows.stream(), regions.blocks().stream())
                .filter(block -> textOf(block)
                        .filter(text -> text.file().id().equals(file) && text.line() <= line && line <= text.lastLine())
                        .isPresent())
                .max(Comparator.comparingInt(
                        block -> textOf(block).orElseThrow().start()))
                .map(Spot::new);
    }

    /** A Section of the zero page as the variables that it holds; a block with no Labels there is its own one part. */
    public List<Block> variablesOf(Block block) {
        List<Block> parts = zeroPageLabels.stream()
                .filter(label -> block.kind().isProgram() && block.layers() == 1)
                .filter(label -> block.contains((int) label.value().orElseThrow()))
                .map(label -> {
                    int first = (int) label.value().orElseThrow();
                    return Block.of(
                            block.kind(), label.name(), new Range(first, first + label.size() - 1), label.definition());
                })
                .toList();
        return parts.isEmpty() || parts.get(0).address() != block.address() ? List.of(block) : parts;
    }

    /** A block's statements in order; none unless it is a placed Section. */
    public List<Emitted> statementsOf(Block block) {
        SectionInfo section = block.section();
        return section == null || !section.isPlaced() ? List.of() : build.code().of(section);
    }

    public Optional<Emitted> statementAt(Block block, int address) {
        return statementsOf(block).stream()
                .filter(statement -> address >= statement.address() && address < statement.address() + statement.size())
                .findFirst();
    }

    /** The text that a spot came from; empty for a gap. */
    public Optional<Span> sourceOf(Spot spot) {
        return spot.part()
                .flatMap(bytes -> statementAt(spot.block(), bytes.first()))
                .map(Emitted::outermostSpan)
                .or(() -> Optional.ofNullable(spot.block().source()));
    }

    /** From the program's first byte above the zero page to its last, with what did not fit. */
    public Optional<Range> programRange() {
        var addresses = new IntSummaryStatistics();
        for (Block block : rows) {
            if (block.kind() == Block.Kind.MISFIT
                    || (block.kind().isProgram() && block.end() > Target.ZERO_PAGE_SIZE)) {
                addresses.accept(block.address());
                addresses.accept(block.end() - 1);
            }
        }
        return addresses.getCount() == 0
                ? Optional.empty()
                : Optional.of(new Range(addresses.getMin(), addresses.getMax()));
    }

    /** The free gaps of the zero page, or of the RAM above it. */
    List<Block> gaps(boolean zeroPage) {
        return zeroPage ? zeroPageGaps : generalGaps;
    }

    Optional<Block> largestGap(boolean zeroPage) {
        return gaps(zeroPage).stream().max(Comparator.comparingInt(Block::size));
    }

    private int bestPlaceFor(SectionInfo misfit) {
        Pool pool = misfit.zeroPage()
                ? build.target().zeroPagePool()
                : build.target().generalPool();
        return largestGap(misfit.zeroPage())
                .map(Block::address)
                .or(() -> pool.ranges().stream().map(range -> range.last() + 1).max(Comparator.naturalOrder()))
                .map(address -> Math.min(address, Target.MEMORY_SIZE - 1))
                .orElse(0);
    }

    private Stream<SectionInfo> sections(SectionInfo.State state) {
        return build.layout().sections().stream().filter(section -> section.state() == state);
    }

    private Block.Kind kindOf(SectionInfo section) {
        if (section.kind() == SectionInfo.Kind.TEMPORARY) {
            return Block.Kind.TEMPORARY;
        }
        if (!section.hasBytes()) {
            boolean system = section.pinned() && section.span().file().id() instanceof SourceId.InLibrary;
            return system ? Block.Kind.SYSTEM : Block.Kind.VARIABLE;
        }
        return build.code().of(section).stream().anyMatch(Emitted::isCode) ? Block.Kind.CODE : Block.Kind.DATA;
    }

    private static Optional<Span> textOf(Block block) {
        return Optional.ofNullable(
                block.section() == null ? block.source() : block.section().extent());
    }
}

package playfield.workspace.map;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Layout;
import playfield.assembler.result.Location;
import playfield.assembler.result.Phases;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;
import playfield.workspace.debug.Titles;

/** A build, failed or not, laid out for looking at. Making one asks the build for its slow views; reading one does not. */
public final class MemoryMap {
    private final Build build;
    private final Growth growth;
    private final Lane regions;
    private final Lane memory;
    private final Lane misfits;
    private final List<Lane> phases;
    private final BankLanes banked;
    private final List<Block> rows;
    private final List<Block> zeroPageGaps;
    private final List<Block> generalGaps;
    private final List<SymbolInfo> zeroPageLabels;
    private final Map<Integer, Block> bySectionIndex = new HashMap<>();

    public MemoryMap(Build build, Growth growth) {
        this.build = build;
        this.growth = growth;
        Target target = build.target();
        Map<Boolean, List<Block>> byOrdinary = build.layout().byAddress().stream()
                .collect(Collectors.partitioningBy(
                        section -> section.bank() == Location.NO_BANK || section.pane() < 0,
                        Collectors.mapping(
                                section -> Block.of(kindOf(section), section, section.address()),
                                Collectors.toList())));
        List<Block> placed = requireNonNull(byOrdinary.get(true));
        List<Block> inPanes = requireNonNull(byOrdinary.get(false));
        banked = new BankLanes(build, inPanes);
        List<Block> romGaps = Ground.gaps(target.romPool(), placed);
        List<Phases.Info> all = build.phases().all();
        phases = all.size() < 2
                ? List.of()
                : all.stream().map(phase -> laneOf(phase, placed, romGaps)).toList();
        zeroPageGaps = Ground.gaps(target.zeroPagePool(), placed);
        generalGaps = Ground.gaps(target.generalPool(), placed);
        zeroPageLabels = build.symbols().all().stream()
                .filter(symbol -> symbol.kind() == SymbolInfo.Kind.LABEL && symbol.size() > 0)
                .filter(symbol -> symbol.value().orElse(Target.ZERO_PAGE_SIZE) < Target.ZERO_PAGE_SIZE)
                .toList();
        regions = new Lane("Regions", Ground.regions(target));

        List<Block> blocks = new ArrayList<>(zeroPageGaps);
        blocks.addAll(generalGaps);
        blocks.addAll(romGaps);
        blocks.addAll(placed);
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
        Stream<Block> dropped = sections(SectionInfo.State.DROPPED)
                // A half-typed line outside any Section makes one with no name and no bytes.
                .filter(section -> section.size() > 0 || !section.name().isEmpty())
                .map(section -> Block.of(Block.Kind.DROPPED, section, -1));
        rows = Stream.of(
                        misfits.blocks().stream(),
                        inMemory,
                        inPanes.stream()
                                .sorted(Comparator.comparingInt(
                                        block -> requireNonNull(block.section()).bank())),
                        banked.stored().stream(),
                        dropped)
                .flatMap(part -> part)
                .toList();
        for (Block block : rows) {
            if (block.section() != null) {
                bySectionIndex.put(block.section().index(), block);
            }
        }
    }

    private Lane laneOf(Phases.Info phase, List<Block> placed, List<Block> romGaps) {
        List<Block> present = placed.stream()
                .filter(block -> requireNonNull(block.section()).phases().contains(phase.index()))
                .toList();
        List<Block> blocks = new ArrayList<>(present);
        blocks.addAll(Ground.gaps(build.target().zeroPagePool(), present));
        List<Block> gaps = Ground.gaps(build.target().generalPool(), present);
        blocks.addAll(gaps);
        blocks.addAll(romGaps);
        return Lane.of(Block.whole(Block.Kind.PHASE, phase.name(), usedBeside(gaps), phase.span()), blocks);
    }

    private int usedBeside(List<Block> gaps) {
        return build.target().generalPool().size()
                - gaps.stream().mapToInt(Block::size).sum();
    }

    /** The RAM above the zero page, in the Phase that takes the most. A ROM outside the pool takes none of it. */
    public Layout.Usage ram() {
        int used = phases.stream()
                .flatMap(lane -> lane.whole().stream())
                .mapToInt(Block::size)
                .max()
                .orElseGet(() -> usedBeside(generalGaps));
        return new Layout.Usage(used, build.target().generalPool().size());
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

    /** The Sections in ordinary memory, of every Phase, and the gaps that all leave free. */
    public Lane memory() {
        return memory;
    }

    /** The Sections for which there was no room, each held against the largest gap of its pool. */
    public Lane misfits() {
        return misfits;
    }

    /** A lane for each Phase, by its number; none if there is only one. */
    public List<Lane> phases() {
        return phases;
    }

    public BankLanes banked() {
        return banked;
    }

    /** The rows to draw under the Regions, from the top. */
    public List<Lane> lanes() {
        List<Lane> lanes = new ArrayList<>(phases.isEmpty() ? List.of(memory) : phases);
        if (!misfits.blocks().isEmpty()) {
            lanes.add(misfits);
        }
        lanes.addAll(banked.banks());
        return lanes;
    }

    /** The Sections that take turns at an address or share it, and any gap there, in the order of the rows. */
    public List<Block> allAt(int address) {
        return rows.stream()
                .filter(block -> block.hasAddress() && !block.kind().isOffLimits() && block.contains(address))
                .toList();
    }

    /** The Phases and the Pane of a Section, or the place of something in storage; empty where there is no choice. */
    public String whereIs(Block block) {
        if (block.stored() != null) {
            return banked.placeOf(block.stored());
        }
        SectionInfo section = block.section();
        if (section == null || !section.isPlaced()) {
            return "";
        }
        List<String> parts = new ArrayList<>();
        if (section.pane() >= 0) {
            Banking banking = build.target().banking();
            String pane = "Pane " + banking.panes().get(section.pane()).name();
            parts.add(
                    section.bank() == Location.NO_BANK
                            ? pane
                            : pane + " in " + Titles.ofState(banking.windowOf(section.pane()), section.bank()));
        }
        if (!phases.isEmpty()) {
            parts.add(Titles.phasesOf(build, section.phases()));
        }
        return String.join(", ", parts);
    }

    /** Whether the program has several Phases, or uses Banks or storage. */
    public boolean hasOverlays() {
        return !phases.isEmpty() || !banked.banks().isEmpty() || !banked.units().isEmpty();
    }

    private Stream<Block> wholes() {
        return Stream.of(
                        phases.stream(),
                        banked.banks().stream(),
                        banked.units().stream().map(BankLanes.Unit::lane))
                .flatMap(lanes -> lanes)
                .flatMap(lane -> lane.whole().stream());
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
        if (earlier.stored() != null || earlier.kind().isWhole()) {
            return Stream.concat(banked.stored().stream(), wholes())
                    .filter(block ->
                            block.kind() == earlier.kind() && block.name().equals(earlier.name()))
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
        return Stream.of(rows.stream().filter(block -> block.stored() == null), regions.blocks().stream(), wholes())
                .flatMap(part -> part)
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
                .filter(label -> !hasOverlays() || block.fullName().startsWith(label.module() + "."))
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
                    || (block.kind().isProgram() && block.end() > Target.ZERO_PAGE_SIZE)
                    || (block.stored() != null
                            && build.target().banking().storage().isBanked())) {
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

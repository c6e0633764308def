package playfield.assembler.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import playfield.assembler.machine.Device;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.project.Phase;
import playfield.assembler.prune.Pruning;
import playfield.assembler.result.Layout;
import playfield.assembler.result.Location;
import playfield.assembler.result.Phases;
import playfield.assembler.result.SectionInfo;

/** The results of Prune, Trace and Place, by Section. */
final class LayoutView implements Layout {
    private final Passes passes;
    private final List<SectionInfo> sections;
    private final List<SectionInfo> byAddress;
    private final List<SectionInfo> temporaries;
    private final List<Phases.Info> phases;
    private final Usage rom;

    LayoutView(Passes passes) {
        this.passes = passes;
        sections = passes.program().sections().stream()
                .map(section -> describe(passes, section))
                .toList();
        byAddress = sections.stream()
                .filter(section -> section.isPlaced() && section.size() > 0)
                .sorted(Comparator.comparingInt(SectionInfo::address).thenComparing(SectionInfo::name))
                .toList();
        temporaries = byAddress.stream()
                .filter(section -> section.kind() == SectionInfo.Kind.TEMPORARY)
                .toList();
        Pool romPool = passes.program().target().romPool();
        rom = usage(byAddress, section -> isInRom(section, romPool), romPool);
        phases = passes.program().project().phasing().phases().stream()
                .map(phase -> describe(phase, romPool))
                .toList();
    }

    private static boolean isInRom(SectionInfo section, Pool rom) {
        return !section.zeroPage()
                && section.bank() == Location.NO_BANK
                && rom.overlaps(section.address(), section.size());
    }

    /** Sections that share bytes count them once; those of different Banks share none. */
    private static Usage usage(List<SectionInfo> sections, Predicate<SectionInfo> counts, Pool pool) {
        Map<Integer, BitSet> banks = new HashMap<>();
        for (SectionInfo section : sections) {
            if (counts.test(section)) {
                banks.computeIfAbsent(section.bank(), absent -> new BitSet())
                        .set(section.address(), section.address() + section.size());
            }
        }
        return new Usage(banks.values().stream().mapToInt(BitSet::cardinality).sum(), pool.size());
    }

    private Phases.Info describe(Phase phase, Pool romPool) {
        Program program = passes.program();
        List<SectionInfo> present = byAddress.stream()
                .filter(section -> section.phases().contains(phase.index()))
                .toList();
        Predicate<SectionInfo> isInMemory = section -> !section.zeroPage()
                && !isInRom(section, romPool)
                && (section.pane() < 0
                        || program.banking().windowOf(section.pane()).base() != Window.NO_STATE);
        return new Phases.Info(
                phase.index(),
                phase.name(),
                phase.span(),
                passes.entry(phase.index()),
                List.copyOf(phase.next().keySet()),
                phase.bases(),
                usage(present, SectionInfo::zeroPage, program.target().zeroPagePool()),
                usage(present, isInMemory, program.target().generalPool()),
                present,
                present.stream()
                        .filter(section -> !program.phases(program.section(section.index()))
                                .contains(phase.index()))
                        .collect(Collectors.toUnmodifiableSet()));
    }

    List<Phases.Info> phases() {
        return phases;
    }

    private Usage fullest(Function<Phases.Info, Usage> pool) {
        return phases.stream()
                .map(pool)
                .max(Comparator.comparingInt(Usage::used))
                .orElseThrow();
    }

    private static SectionInfo describe(Passes passes, Section section) {
        int address = passes.addresses().address(section.index());
        SectionInfo.State state = address >= 0
                ? passes.program().device(section.index()) == null
                        ? SectionInfo.State.PLACED
                        : SectionInfo.State.ELSEWHERE
                : passes.pruning().isKept(section.index()) ? SectionInfo.State.UNPLACED : SectionInfo.State.DROPPED;
        return new SectionInfo(
                section.index(),
                passes.program().moduleName(section),
                section.name(),
                section.kind(),
                state,
                address,
                passes.addresses().stored(section),
                passes.sizes().size(section),
                section.isZeroPage(),
                passes.pruning().isRoot(section.index()),
                section.isPinned(),
                section.attributes().movable(),
                section.hasBytes(),
                passes.addresses().phases(section),
                passes.addresses().bank(section),
                section.placement().pane(),
                section.span(),
                section.syntax().extent());
    }

    @Override
    public List<SectionInfo> sections() {
        return sections;
    }

    @Override
    public List<SectionInfo> byAddress() {
        return byAddress;
    }

    @Override
    public Map<Device, List<SectionInfo>> devices() {
        return sections.stream()
                .filter(section -> section.state() == SectionInfo.State.ELSEWHERE)
                .sorted(Comparator.comparingInt(SectionInfo::address))
                .collect(Collectors.groupingBy(
                        section -> requireNonNull(passes.program().device(section.index())),
                        LinkedHashMap::new,
                        Collectors.toUnmodifiableList()));
    }

    @Override
    public Usage zeroPage() {
        return fullest(Phases.Info::zeroPage);
    }

    @Override
    public Usage memory() {
        return fullest(Phases.Info::memory);
    }

    @Override
    public Usage rom() {
        return rom;
    }

    @Override
    public List<Reason> whyKept(SectionInfo section) {
        Pruning pruning = passes.pruning();
        var chain = new ArrayDeque<Reason>();
        for (int link = section.index(); link >= 0 && pruning.isKept(link); link = pruning.keeper(link)) {
            chain.addFirst(new Reason(sections.get(link), pruning.cause(link), pruning.site(link)));
        }
        return List.copyOf(chain);
    }

    @Override
    public Optional<SectionInfo> next(SectionInfo section) {
        int next = passes.program().chains().next(section.index());
        return next < 0 ? Optional.empty() : Optional.of(sections.get(next));
    }

    @Override
    public List<SectionInfo> sharers(SectionInfo temporary) {
        if (temporary.kind() != SectionInfo.Kind.TEMPORARY || !temporary.isPlaced()) {
            return List.of();
        }
        var bytes = new Range(temporary.address(), temporary.address() + temporary.size() - 1);
        return temporaries.stream()
                .filter(other -> other.index() != temporary.index()
                        && other.phases().intersects(temporary.phases())
                        && bytes.overlaps(other.address(), other.size()))
                .toList();
    }

    @Override
    public Optional<Conflict> conflict(SectionInfo first, SectionInfo second) {
        return passes.trace().conflict(first.index(), second.index());
    }
}

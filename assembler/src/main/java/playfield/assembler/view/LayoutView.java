package playfield.assembler.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import playfield.assembler.machine.Device;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;
import playfield.assembler.model.Section;
import playfield.assembler.prune.Pruning;
import playfield.assembler.result.Layout;
import playfield.assembler.result.SectionInfo;

/** The results of Prune, Trace and Place, by Section. */
final class LayoutView implements Layout {
    private final Passes passes;
    private final List<SectionInfo> sections;
    private final List<SectionInfo> byAddress;
    private final List<SectionInfo> temporaries;
    private final Usage zeroPage;
    private final Usage memory;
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
        Target target = passes.program().target();
        Pool romPool = target.romPool();
        var inZeroPage = new BitSet();
        var inMemory = new BitSet();
        var inRom = new BitSet();
        for (SectionInfo section : byAddress) {
            BitSet used = section.zeroPage()
                    ? inZeroPage
                    : romPool.overlaps(section.address(), section.size()) ? inRom : inMemory;
            used.set(section.address(), section.address() + section.size());
        }
        zeroPage = new Usage(inZeroPage.cardinality(), target.zeroPagePool().size());
        memory = new Usage(inMemory.cardinality(), target.generalPool().size());
        rom = new Usage(inRom.cardinality(), romPool.size());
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
                passes.program().symbols().moduleName(section.module()),
                section.name(),
                section.syntax().kind(),
                state,
                address,
                passes.addresses().stored(section),
                passes.sizes().size(section),
                section.isZeroPage(),
                passes.pruning().isRoot(section.index()),
                section.isPinned(),
                section.syntax().attributes().movable(),
                section.hasBytes(),
                section.span(),
                section.syntax().extent());
    }

    @Override
    public String phase() {
        return passes.program().project().phase();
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
        return zeroPage;
    }

    @Override
    public Usage memory() {
        return memory;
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
                .filter(other -> other.index() != temporary.index() && bytes.overlaps(other.address(), other.size()))
                .toList();
    }

    @Override
    public Optional<Conflict> conflict(SectionInfo first, SectionInfo second) {
        return passes.trace().conflict(first.index(), second.index());
    }
}

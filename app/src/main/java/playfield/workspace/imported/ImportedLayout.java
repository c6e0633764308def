package playfield.workspace.imported;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Container;
import playfield.assembler.machine.Device;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Region;
import playfield.assembler.machine.Storage;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Layout;
import playfield.assembler.result.Liveness;
import playfield.assembler.result.Location;
import playfield.assembler.result.Phases;
import playfield.assembler.result.SectionInfo;
import playfield.ui.frame.Stored;

/** A layout that another tool chose: a Phase for each stage of loading, no Temporaries, and no reasons. */
final class ImportedLayout implements Layout, Phases, Liveness {
    private static final List<Region> ATARI = List.of(
            region("OS variables", 0x0000, 0x007F, Region.Kind.RESERVED),
            region("ram", 0x0000, 0xBFFF, Region.Kind.RAM),
            region("stack", 0x0100, 0x01FF, Region.Kind.RESERVED),
            region("OS variables", 0x0200, 0x047F, Region.Kind.RESERVED),
            region("OS ROM", 0xC000, 0xCFFF, Region.Kind.RESERVED),
            region("chips", 0xD000, 0xD7FF, Region.Kind.REGISTER),
            region("OS ROM", 0xD800, 0xFFFF, Region.Kind.RESERVED));

    private final Target target;
    private final List<SectionInfo> sections;
    private final List<SectionInfo> byAddress;
    private final Stages stages;
    private final List<Info> phases;

    /** Each segment is a Region, so that the map draws it over the routines that it holds. */
    ImportedLayout(Image image, Stages stages, List<SectionInfo> sections) {
        Stream<Region> segments = IntStream.range(0, image.count())
                .filter(segment -> !image.isVector(segment))
                .mapToObj(segment -> new Region(Image.nameOf(segment), image.range(segment), Region.Kind.RAM, null));
        target = new Target(
                Cpus.MOS_6502,
                Container.XEX,
                Optional.empty(),
                Stream.concat(ATARI.stream(), segments).toList(),
                Set.of(),
                new Banking(List.of(), List.of(), Storage.NONE, Optional.empty()));
        this.sections = List.copyOf(sections);
        byAddress = sections.stream()
                .sorted(Comparator.comparingInt(SectionInfo::address).thenComparing(SectionInfo::name))
                .toList();
        OptionalInt entry = image.count() == 0 ? OptionalInt.empty() : OptionalInt.of(image.entry());
        this.stages = stages;
        phases = IntStream.range(0, stages.count())
                .mapToObj(stage -> describe(stage, entry))
                .toList();
    }

    private Info describe(int stage, OptionalInt entry) {
        List<SectionInfo> present = byAddress.stream()
                .filter(section -> section.phases().contains(stage))
                .toList();
        boolean isLast = stage == stages.count() - 1;
        return new Info(
                stage,
                isLast ? "main" : "loader " + (stage + 1),
                null,
                isLast ? entry : OptionalInt.empty(),
                isLast ? List.of() : List.of(stage + 1),
                List.of(),
                usage(target.zeroPagePool(), present),
                usage(target.generalPool(), present),
                present,
                Set.of());
    }

    /** The program as it is once all of it has loaded. */
    Info main() {
        return phases.get(phases.size() - 1);
    }

    private static Region region(String name, int first, int last, Region.Kind kind) {
        return new Region(name, new Range(first, last), kind, null);
    }

    private static Usage usage(Pool pool, List<SectionInfo> sections) {
        var taken = new BitSet();
        sections.forEach(section -> taken.set(section.address(), section.address() + section.size()));
        taken.and(pool.addresses());
        return new Usage(taken.cardinality(), pool.size());
    }

    Target target() {
        return target;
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
        return Map.of();
    }

    @Override
    public Usage zeroPage() {
        return main().zeroPage();
    }

    @Override
    public Usage memory() {
        return main().memory();
    }

    @Override
    public Usage rom() {
        return new Usage(0, 0);
    }

    @Override
    public List<Reason> whyKept(SectionInfo section) {
        return List.of();
    }

    @Override
    public Optional<SectionInfo> next(SectionInfo section) {
        return Optional.empty();
    }

    @Override
    public List<SectionInfo> sharers(SectionInfo temporary) {
        return List.of();
    }

    @Override
    public Optional<Conflict> conflict(SectionInfo first, SectionInfo second) {
        return Optional.empty();
    }

    @Override
    public List<Info> all() {
        return phases;
    }

    @Override
    public int first() {
        return 0;
    }

    @Override
    public OptionalInt currentPhaseAddress() {
        return stages.witness();
    }

    @Override
    public int numberedBy(int value) {
        return stages.shownBy(value);
    }

    @Override
    public List<Edge> edges() {
        return List.of();
    }

    @Override
    public List<Stored> storage() {
        return List.of();
    }

    @Override
    public int state(int pane) {
        return -1;
    }

    @Override
    public boolean isLive(SectionInfo temporary, Location location) {
        return false;
    }

    @Override
    public List<Range> liveRanges(SectionInfo temporary) {
        return List.of();
    }
}

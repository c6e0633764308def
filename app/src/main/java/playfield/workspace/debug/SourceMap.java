package playfield.workspace.debug;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.CodeMap;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;
import playfield.emulator.machine.Machine;
import playfield.workspace.expression.Names;
import playfield.workspace.history.Mapping;

/**
 * The source of whatever a machine runs: the program's build, then the OS's, each made when first needed. An address
 * means what it does under one {@link Mapping}; {@link #under} gives the same source under another.
 */
public final class SourceMap implements Names {
    private static final int FURTHEST_OFFSET = 255;

    private final Optional<Build> program;
    private final List<Supplier<Build>> builds;
    private final Optional<Supplier<Build>> os;
    private final Map<Build, AddressNames> names;
    private final Map<Mapping, SourceMap> views;
    private final Overlays overlays;
    private final Mapping mapping;
    private volatile int @Nullable [] sites;

    public SourceMap(Optional<Build> program, Optional<Supplier<Build>> os) {
        this.program = program;
        this.os = os;
        names = new ConcurrentHashMap<>();
        views = new ConcurrentHashMap<>();
        overlays = new Overlays(program);
        mapping = Mapping.NONE;
        builds = Stream.concat(program.<Supplier<Build>>map(build -> () -> build).stream(), os.stream())
                .toList();
    }

    private SourceMap(SourceMap other, Mapping mapping) {
        program = other.program;
        os = other.os;
        builds = other.builds;
        names = other.names;
        views = other.views;
        overlays = other.overlays;
        this.mapping = mapping;
    }

    public SourceMap under(Mapping other) {
        return other.equals(mapping) ? this : views.computeIfAbsent(other, key -> new SourceMap(this, key));
    }

    /** The same source under what a machine has switched in now. */
    public SourceMap in(Machine machine) {
        return under(new Mapping.Reader(machine, phaseAddress()).read());
    }

    public Mapping mapping() {
        return mapping;
    }

    /** Where the program keeps the running Phase's number. */
    public OptionalInt phaseAddress() {
        return program.map(build -> build.phases().currentPhaseAddress()).orElse(OptionalInt.empty());
    }

    public Overlays overlays() {
        return overlays;
    }

    /** The {@linkplain Overlays site} that an address leads to. */
    public int siteOf(int address) {
        return address < 0 || address >= Target.MEMORY_SIZE ? -1 : sites()[address];
    }

    int[] sites() {
        int[] known = sites;
        if (known == null) {
            known = overlays.sitesUnder(mapping);
            sites = known;
        }
        return known;
    }

    /** Whether the CPU would find a Section of the program at its address. */
    public boolean shows(SectionInfo section) {
        return overlays.shows(section, mapping);
    }

    /** The build of the user's program; empty for a binary. */
    public Optional<Build> program() {
        return program;
    }

    /** Makes every build now, so that a thread which must not wait can be handed this. */
    public SourceMap ready() {
        builds.forEach(build -> namesIn(build.get()));
        return this;
    }

    /** The statement of code that holds an address. */
    public Optional<Emitted> codeAt(int address) {
        return codeAtSite(siteOf(address));
    }

    public Optional<Emitted> codeAtSite(int site) {
        return firstAt(site, Emitted::isCode);
    }

    private Optional<Emitted> firstAt(int site, Predicate<Emitted> wanted) {
        return overlays.statementAt(site)
                .filter(wanted)
                .or(() -> osAt(site)
                        .flatMap(build -> build.code().at(Location.of(overlays.addressOf(site))))
                        .filter(wanted));
    }

    private Optional<Build> osAt(int site) {
        return os.filter(build -> overlays.isOpenToOs(site)).map(Supplier::get);
    }

    /** The statement that put code, data or a reservation at an address. */
    public Optional<Emitted> statementAt(int address) {
        return firstAt(siteOf(address), statement -> !AddressNames.isFiller(statement));
    }

    /** The line of that statement; for a macro's bytes, the line that uses it. */
    public Optional<Span> spanAt(int address) {
        return statementAt(address).map(Emitted::outermostSpan);
    }

    /** The Temporaries that share an address. */
    public List<SectionInfo> temporariesAt(int address) {
        return builds.stream()
                .flatMap(build -> build.get().layout().byAddress().stream())
                .filter(section -> section.kind() == SectionInfo.Kind.TEMPORARY && section.contains(address))
                .filter(section -> !isInProgram(section.span()) || shows(section))
                .toList();
    }

    /** Whether the code at an address needs a Temporary's value. */
    public boolean isLive(SectionInfo temporary, int address) {
        return builds.stream()
                .map(Supplier::get)
                .filter(build -> holds(build, temporary.span().file().id()))
                .findFirst()
                .flatMap(build -> codeAt(address).map(code -> build.liveness().isLive(temporary, code.location())))
                .orElse(false);
    }

    /** The sites at which a line's code starts, once for each time that the line is expanded. */
    public List<Integer> startsOf(SourceLine line) {
        for (Supplier<Build> build : builds) {
            if (holds(build.get(), line.file())) {
                CodeMap code = build.get().code();
                return code.startsOfLine(line.file(), line.line()).stream()
                        .map(start -> code.at(start)
                                .map(statement -> overlays.siteOf(statement.section(), start.address()))
                                .orElse(start.address()))
                        .toList();
            }
        }
        return List.of();
    }

    /** What a line came to, in every expansion of it. */
    public List<Emitted> statementsOn(SourceLine line) {
        return builds.stream()
                .map(Supplier::get)
                .filter(build -> holds(build, line.file()))
                .findFirst()
                .map(build -> build.code().onLine(line.file(), line.line()))
                .orElse(List.of());
    }

    /** Whether a file is part of what runs. */
    public boolean holds(SourceId file) {
        return builds.stream().anyMatch(build -> holds(build.get(), file));
    }

    /** Every name for an address, the best first. */
    public List<SymbolInfo> symbolsAt(int address) {
        return namesAt(address).map(Named::symbol).toList();
    }

    private record Named(SymbolInfo symbol, AddressNames in) {}

    private Stream<Named> namesAt(int address) {
        return Stream.concat(
                program.stream().flatMap(build -> namesAt(address, build, this::isShown)),
                osAt(siteOf(address)).stream().flatMap(build -> namesAt(address, build, symbol -> true)));
    }

    private Stream<Named> namesAt(int address, Build build, Predicate<SymbolInfo> shown) {
        AddressNames known = namesIn(build);
        return known.at(address, shown).map(symbol -> new Named(symbol, known));
    }

    private boolean isShown(SymbolInfo symbol) {
        return overlays.sectionOf(symbol).map(this::shows).orElse(true);
    }

    /** The best name for an address that is read. */
    public Optional<SymbolInfo> symbolAt(int address) {
        return symbolAt(address, false);
    }

    /** A chip's address may be one register to a read and another to a write, which the library's comments tell. */
    public Optional<SymbolInfo> symbolAt(int address, boolean written) {
        List<SymbolInfo> all = symbolsAt(address).stream()
                .filter(symbol -> !isPrivateToOs(symbol))
                .toList();
        return all.stream()
                .filter(symbol -> !symbol.comment().startsWith(written ? "Read:" : "Write:"))
                .findFirst()
                .or(() -> all.stream().findFirst());
    }

    /** The OS has Constants of its own for bytes that a program is free to use for something else. */
    private boolean isPrivateToOs(SymbolInfo symbol) {
        Span definition = symbol.definition();
        return symbol.kind() == SymbolInfo.Kind.CONSTANT
                && definition != null
                && definition.file().id() instanceof SourceId.OnDisk
                && !isInProgram(definition);
    }

    /** Whether a span is of the user's program, and not of the OS. */
    public boolean isInProgram(Span span) {
        return program.filter(build -> holds(build, span.file().id())).isPresent();
    }

    /** The name of an address, or of something of several bytes that starts before it. */
    public Optional<SymbolInfo> symbolHolding(int address, boolean written) {
        // A screen or a font starts further back, with its statement or its Section.
        IntStream far = statementAt(address).stream()
                .flatMapToInt(holder ->
                        IntStream.of(holder.address(), holder.section().address()))
                .map(start -> address - start);
        return symbolAt(address, written)
                .or(() -> IntStream.concat(IntStream.rangeClosed(1, Math.min(address, FURTHEST_OFFSET)), far)
                        .mapToObj(offset -> longerThan(offset, address - offset))
                        .flatMap(Optional::stream)
                        .findFirst());
    }

    private Optional<SymbolInfo> longerThan(int size, int start) {
        return namesAt(start)
                .filter(named -> named.in.sizeOf(named.symbol) > size)
                .map(Named::symbol)
                .findFirst();
    }

    /** How many bytes a name of an address stands for; at least 1. */
    public int sizeOf(SymbolInfo symbol) {

        return builds.stream()
                .map(Supplier::get)
                .filter(build -> build.symbols().named(symbol.fullName()).contains(symbol))
                .findFirst()
                .map(build -> namesIn(build).sizeOf(symbol))
                .orElse(1);
    }

    private AddressNames namesIn(Build build) {
        return names.computeIfAbsent(build, key -> new AddressNames(key, overlays));
    }

    /** An address as an expression of a symbol, such as {@code ticks+1}, which follows it through rebuilds. */
    public Optional<String> expressionFor(int address) {
        return symbolHolding(address, true).flatMap(symbol -> {
            long offset = address - symbol.value().orElse(address);
            return Stream.of(symbol.name(), symbol.fullName())
                    .filter(name -> allNamed(name).equals(List.of(symbol)))
                    .findFirst()
                    .map(name -> offset == 0 ? name : name + "+" + offset);
        });
    }

    /** An address as a person would say it: {@code ticks ($0080)}, or the number alone. */
    public String nameOf(int address) {
        return nameOf(address, false);
    }

    String nameOf(int address, boolean written) {
        String number = Notation.address(address);
        return symbolAt(address, written)
                .map(symbol -> symbol.name() + " (" + number + ")")
                .orElse(number);
    }

    /** The line of the code at an address, such as {@code tick.asm:12}, or the number alone. */
    public String placeOf(int address) {
        return codeAt(address)
                .map(statement -> SourceLine.of(statement.span()).toString())
                .orElseGet(() -> Notation.address(address));
    }

    /** Whether a step could end at an address: any but one in the middle of a statement, or in run-time code. */
    boolean startsLine(int address) {
        return statementAt(address)
                .filter(statement -> (statement.isCode() && !startsAt(statement, address))
                        || Transitions.isRunTime(statement.section()))
                .isEmpty();
    }

    private boolean startsAt(Emitted statement, int address) {
        return statement.address() == address
                && codeAt(address - 1).filter(statement::continues).isEmpty();
    }

    /** Why {@link #startsOf} gives nothing for a line. */
    public String whyNoCode(SourceLine line) {
        for (Supplier<Build> build : builds) {
            if (holds(build.get(), line.file())) {
                return build.get().layout().sections().stream()
                        .filter(section -> !section.isPlaced() && line.isWithin(section.extent()))
                        .findFirst()
                        .map(section -> "nothing uses `" + section.name() + "`, so it is not in the program")
                        .orElse("the line has no code in the program that is running");
            }
        }
        return line.file().fileName() + " is no part of the program that is running";
    }

    /** Of a name that several Phases or Banks have, a running machine means the one that it shows. */
    @Override
    public List<SymbolInfo> named(String name) {
        List<SymbolInfo> all = allNamed(name);
        if (all.size() < 2 || mapping.equals(Mapping.NONE)) {
            return all;
        }
        List<SymbolInfo> shown = all.stream().filter(this::isShown).toList();
        return shown.size() == 1 ? shown : all;
    }

    private List<SymbolInfo> allNamed(String name) {
        return builds.stream()
                .map(build -> build.get().symbols().named(name))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    @Override
    public List<String> spellings() {
        return builds.stream()
                .flatMap(build -> build.get().symbols().all().stream())
                .map(SymbolInfo::name)
                .toList();
    }

    private static boolean holds(Build build, SourceId file) {
        return build.files().stream().anyMatch(read -> read.id().equals(file));
    }
}

package playfield.workspace.debug;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;
import playfield.workspace.expression.Names;

/** The source of whatever a machine runs: the program's build, then the OS's, each made when first needed. */
public final class SourceMap implements Names {
    private static final int FURTHEST_OFFSET = 255;

    private final Optional<Build> program;
    private final List<Supplier<Build>> builds;
    private final Map<Build, AddressNames> names = new ConcurrentHashMap<>();

    public SourceMap(Optional<Build> program, Optional<Supplier<Build>> os) {
        this.program = program;
        builds = Stream.concat(program.<Supplier<Build>>map(build -> () -> build).stream(), os.stream())
                .toList();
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
        for (Supplier<Build> build : builds) {
            Optional<Emitted> found = build.get().code().at(locate(address));
            if (found.isPresent() && found.get().isCode()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** The statement that put code, data or a reservation at an address. */
    public Optional<Emitted> statementAt(int address) {
        return builds.stream()
                .flatMap(build -> build.get().code().at(locate(address)).stream())
                .filter(statement -> !AddressNames.isFiller(statement))
                .findFirst();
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
                .toList();
    }

    /** Whether the code at an address needs a Temporary's value. */
    public boolean isLive(SectionInfo temporary, int address) {
        return builds.stream()
                .map(Supplier::get)
                .filter(build -> holds(build, temporary.span().file().id()))
                .findFirst()
                .filter(build -> build.liveness().isLive(temporary, locate(address)))
                .isPresent();
    }

    /** Where a line's code starts, once for each time that the line is expanded. */
    public List<Location> startsOf(SourceLine line) {
        for (Supplier<Build> build : builds) {
            if (holds(build.get(), line.file())) {
                return build.get().code().startsOfLine(line.file(), line.line());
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
        return builds.stream()
                .flatMap(build -> namesIn(build.get()).at(locate(address)))
                .toList();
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
                        .mapToObj(offset -> longerThan(offset, locate(address - offset)))
                        .flatMap(Optional::stream)
                        .findFirst());
    }

    private Optional<SymbolInfo> longerThan(int size, Location start) {
        return builds.stream()
                .map(build -> namesIn(build.get()))
                .flatMap(known -> known.at(start).filter(symbol -> known.sizeOf(symbol, start) > size))
                .findFirst();
    }

    /** How many bytes a name of an address stands for; at least 1. */
    public int sizeOf(SymbolInfo symbol) {
        Location start = locate((int) symbol.value().orElse(0));
        return builds.stream()
                .map(Supplier::get)
                .filter(build -> build.symbols().named(symbol.fullName()).contains(symbol))
                .findFirst()
                .map(build -> namesIn(build).sizeOf(symbol, start))
                .orElse(1);
    }

    private AddressNames namesIn(Build build) {
        return names.computeIfAbsent(build, AddressNames::new);
    }

    /** An address as an expression of a symbol, such as {@code ticks+1}, which follows it through rebuilds. */
    public Optional<String> expressionFor(int address) {
        return symbolHolding(address, true).flatMap(symbol -> {
            long offset = address - symbol.value().orElse(address);
            return Stream.of(symbol.name(), symbol.fullName())
                    .filter(name -> named(name).equals(List.of(symbol)))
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

    /** Whether a step could end at an address: any but one in the middle of a statement. */
    boolean startsLine(int address) {
        return codeAt(address)
                .filter(statement -> statement.address() != address)
                .isEmpty();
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

    @Override
    public List<SymbolInfo> named(String name) {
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

    public Location locate(int address) {
        return Location.of(address);
    }

    private static boolean holds(Build build, SourceId file) {
        return build.files().stream().anyMatch(read -> read.id().equals(file));
    }
}

package playfield.workspace.debug;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** What one build calls each address: by a Label, or by a Constant that stands for one, as {@code COLBK} does. */
final class AddressNames {
    private static final int PAGE_SIZE = 0x100;

    private final Build build;
    private final Overlays overlays;
    private final Map<Long, List<SymbolInfo>> constants;

    AddressNames(Build build, Overlays overlays) {
        this.overlays = overlays;
        this.build = build;
        constants = build.symbols().all().stream()
                .filter(symbol -> symbol.kind() == SymbolInfo.Kind.CONSTANT
                        && symbol.value().isPresent())
                .filter(this::standsForAnAddress)
                .collect(Collectors.groupingBy(symbol -> symbol.value().getAsLong()));
    }

    /** The best first. Of the Labels, only those that are in memory count. */
    Stream<SymbolInfo> at(int address, Predicate<SymbolInfo> shown) {
        Optional<SymbolInfo> label = build.symbols().allAt(address).stream()
                .filter(shown)
                .findFirst()
                .filter(symbol -> symbol.exported()
                        || !isInLibrary(symbol)
                        || statementOf(symbol).filter(AddressNames::isFiller).isEmpty());
        return Stream.concat(label.stream(), constants.getOrDefault((long) address, List.of()).stream());
    }

    /** How many bytes a name stands for. The library fills the gaps between its few names. */
    int sizeOf(SymbolInfo symbol) {
        if (symbol.kind() == SymbolInfo.Kind.TEMPORARY) {
            return symbol.size();
        }
        int statement = statementOf(symbol)
                .filter(found ->
                        found.address() == symbol.value().orElse(-1) && symbol.kind() != SymbolInfo.Kind.CONSTANT)
                .map(Emitted::size)
                .orElse(1);
        return isInLibrary(symbol) ? statement : Math.max(statement, symbol.size());
    }

    /** Whether a statement only keeps programs out of memory that is the machine's. */
    static boolean isFiller(Emitted statement) {
        return statement.form() == Emitted.Form.RESERVATION
                && statement.span().file().id() instanceof SourceId.InLibrary;
    }

    private Optional<Emitted> statementOf(SymbolInfo symbol) {
        int address = (int) symbol.value().orElse(0);
        return build.code()
                .at(overlays.sectionOf(symbol)
                        .map(section -> new Location(
                                address, section.bank(), section.phases().first()))
                        .orElse(Location.of(address)));
    }

    private boolean standsForAnAddress(SymbolInfo constant) {
        long value = constant.value().getAsLong();
        return (isInLibrary(constant) && value >= PAGE_SIZE)
                || constant.uses().stream()
                        .flatMap(use -> build.code().onLine(use.file().id(), use.line()).stream())
                        .flatMap(statement -> statement.instructions().stream())
                        .anyMatch(instruction -> instruction.namesAddress() && instruction.operand() == value);
    }

    private static boolean isInLibrary(SymbolInfo symbol) {
        Span definition = symbol.definition();
        return definition != null && definition.file().id() instanceof SourceId.InLibrary;
    }
}

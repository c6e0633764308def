package playfield.workspace.debug;

import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private final Map<Long, List<SymbolInfo>> constants;

    AddressNames(Build build) {
        this.build = build;
        constants = build.symbols().all().stream()
                .filter(symbol -> symbol.kind() == SymbolInfo.Kind.CONSTANT
                        && symbol.value().isPresent())
                .filter(this::standsForAnAddress)
                .collect(Collectors.groupingBy(symbol -> symbol.value().getAsLong()));
    }

    /** The best first. */
    Stream<SymbolInfo> at(Location location) {
        Optional<SymbolInfo> label = build.symbols()
                .atAddress(location.address())
                .filter(symbol -> symbol.exported() || !isInLibrary(symbol) || !isFiller(location));
        return Stream.concat(label.stream(), constants.getOrDefault((long) location.address(), List.of()).stream());
    }

    /** How many bytes a name at a location stands for. The library fills the gaps between its few names. */
    int sizeOf(SymbolInfo symbol, Location location) {
        if (symbol.kind() == SymbolInfo.Kind.TEMPORARY) {
            return symbol.size();
        }
        int statement = build.code()
                .at(location)
                .filter(found -> found.address() == location.address() && symbol.kind() != SymbolInfo.Kind.CONSTANT)
                .map(Emitted::size)
                .orElse(1);
        return isInLibrary(symbol) ? statement : Math.max(statement, symbol.size());
    }

    /** Whether a statement only keeps programs out of memory that is the machine's. */
    static boolean isFiller(Emitted statement) {
        return statement.form() == Emitted.Form.RESERVATION
                && statement.span().file().id() instanceof SourceId.InLibrary;
    }

    private boolean isFiller(Location location) {
        return build.code().at(location).filter(AddressNames::isFiller).isPresent();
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

package playfield.assembler.result;

import java.util.List;
import java.util.Optional;
import playfield.assembler.source.SourceId;

/** The program's names. */
public interface Symbols {
    /** The Project's names, then each Module's in source order. */
    List<SymbolInfo> all();

    /**
     * The Symbols that a user may mean by {@code ticks}, {@code entry.best} or {@code tick.ticks}. An exact or exported
     * name is given alone; several mean that the name is ambiguous.
     */
    List<SymbolInfo> named(String name);

    /** A spelling that {@link #named} takes for this Symbol alone. */
    default String shortestName(SymbolInfo symbol) {
        return named(symbol.name()).equals(List.of(symbol)) ? symbol.name() : symbol.fullName();
    }

    /** The Symbol or the Namespace that is defined or used at an offset of a file. */
    Optional<SymbolInfo> at(SourceId file, int offset);

    /** The best name for an address: a Proc, then a Label or a register, then a local label. */
    Optional<SymbolInfo> atAddress(int address);

    /** Every such name, the best first. Phases and Banks may each have their own for one address. */
    default List<SymbolInfo> allAt(int address) {
        return atAddress(address).stream().toList();
    }
}

package playfield.workspace.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.workspace.expression.Names;

/**
 * An address as the user wrote it. One that is reckoned from a Label means that Label's Section, and not whatever
 * another Phase or Bank has there; a plain number means whatever is there.
 */
public record Place(int address, Optional<SectionInfo> section) {
    /** Reads an address from the names that it is given. */
    public interface Reading<E extends Exception> {
        int from(Names names) throws E;
    }

    public static <E extends Exception> Place read(SourceMap source, Reading<E> reading) throws E {
        List<SymbolInfo> used = new ArrayList<>();
        int address = reading.from(new Names() {
            @Override
            public List<SymbolInfo> named(String name) {
                List<SymbolInfo> found = source.named(name);
                used.addAll(found);
                return found;
            }

            @Override
            public List<String> spellings() {
                return source.spellings();
            }
        });
        return new Place(
                address,
                used.stream()
                        .flatMap(symbol -> source.overlays().sectionOf(symbol).stream())
                        .filter(section -> section.contains(address))
                        .findFirst());
    }

    /** Whether the address means this place under a source's mapping. */
    public boolean isShownIn(SourceMap source) {
        return section.map(source::shows).orElse(true);
    }
}

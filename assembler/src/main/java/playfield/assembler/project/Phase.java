package playfield.assembler.project;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Span;

/**
 * One Phase, as the Project declares it.
 *
 * @param span null for the one Phase of a Project that declares none
 * @param entrySpan where the Project names its entry Label, or null if that is the default
 * @param next the Phases that it may go on to, each with the place that says so
 * @param bases for each Window, the state shown while nothing has switched it
 */
public record Phase(
        int index,
        String name,
        @Nullable Span span,
        @Nullable Span entrySpan,
        Map<Integer, Span> next,
        List<Integer> bases) {
    /** The name of the Label that it starts at. */
    public String entry() {
        return entrySpan == null ? "entry" : entrySpan.text();
    }
}

package playfield.assembler.machine;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Span;

/**
 * A range of addresses and what is there.
 *
 * @param name empty if it has none
 * @param span null for the stand-in Regions of a Project that declares none
 */
public record Region(
        String name, Range range, Kind kind, @Nullable Span span) {
    /** From the least restrictive to the most. Where Regions overlap, the more restrictive decides. */
    public enum Kind {
        RAM,
        /** Marks RAM that is used only when there is no other room, such as the OS's start-up screen. */
        SPARE,
        ROM,
        RESERVED,
        REGISTER;

        /** The word that a Project uses. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Its name, or else its range. */
    public String title() {
        return name.isEmpty() ? range.toString() : name;
    }
}

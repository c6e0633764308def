package playfield.assembler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A name as one scope spells it, resolved as far as its own Module allows.
 *
 * @param outside the full names to look for among the exports, innermost first; each outranks {@code own}
 * @param own the Module's own definition, if it has one in reach
 */
public record Reference(
        String name, List<String> outside, @Nullable Definition own) {
    /** Whether it is an {@code @} label, whose faults the parser has reported. */
    public boolean isLocal() {
        return name.startsWith("@");
    }
}

package playfield.assembler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A name as one scope spells it, resolved as far as its own Module allows.
 *
 * @param prefixes those with which to look for it among the exports, innermost first; each outranks {@code own}
 * @param own the Module's own definition, if it has one in reach
 */
public record Reference(
        String name, List<String> prefixes, @Nullable Definition own) {
    /** The full names to look for among the exports, innermost first. */
    public List<String> outside() {
        return prefixes.stream().map(prefix -> prefix + name).toList();
    }

    /** Whether it is an {@code @} label, whose faults the parser has reported. */
    public boolean isLocal() {
        return name.startsWith("@");
    }
}

package playfield.assembler.result;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Span;

/**
 * A name, where it is defined, and where it is used.
 *
 * @param module empty for a name that the Project gives
 * @param name with its Proc, macro or Namespace, such as {@code worker.count} or {@code worker.@loop}
 * @param definition the name where it is defined; null for a constant from the command line
 * @param value its address or number, if it has one in this build
 * @param isAddress whether the value is an address: of a Label or a Region, or a Constant made from a Label
 * @param size the bytes that a Label reserves, or else those up to the next in its Section; a Proc's or a Region's size; otherwise 0
 * @param comment the comment on its line, or else the comment lines just above it; may be empty
 * @param uses every other place that spells the name, in branches not taken and unused macros too
 */
public record SymbolInfo(
        String module,
        String name,
        Kind kind,
        @Nullable Span definition,
        OptionalLong value,
        boolean isAddress,
        int size,
        boolean exported,
        String comment,
        List<Span> uses) {
    public SymbolInfo {
        uses = List.copyOf(uses);
    }

    public enum Kind {
        LABEL,
        PROC,
        TEMPORARY,
        /** An {@code @} label, or any label of a macro body. */
        LOCAL_LABEL,
        CONSTANT,
        MACRO,
        PARAMETER,
        CHARSET,
        REGION,
        /** No Symbol, so only {@link Symbols#at} gives one. It is of no Module, and its first opening defines it. */
        NAMESPACE
    }

    /** Its name as the map spells it, such as {@code tick.ticks}. */
    public String fullName() {
        return module.isEmpty() ? name : module + "." + name;
    }
}

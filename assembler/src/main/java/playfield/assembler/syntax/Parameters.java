package playfield.assembler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names that a macro or a {@code .case} gives to a list of arguments. */
public record Parameters(List<Definition> fixed, @Nullable Definition pack) {
    public static final Parameters NONE = new Parameters(List.of(), null);

    public boolean fits(int count) {
        return pack == null ? count == fixed.size() : count >= fixed.size();
    }

    /** Whether every list that fits another pattern fits this one too. */
    public boolean covers(Parameters other) {
        return fits(other.fixed.size()) && (pack != null || other.pack == null);
    }
}

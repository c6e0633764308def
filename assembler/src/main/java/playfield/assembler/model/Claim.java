package playfield.assembler.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.syntax.Statement;

/**
 * An {@code .own} or a {@code .root}, as it applies to one statement or to all of one macro use.
 *
 * @param number its place in {@link Program#claims()}
 * @param followers the Sections that follow the address; none for {@code .root}
 */
public record Claim(
        int number,
        Statement.Mark mark,
        List<Integer> followers,
        @Nullable MacroUse expansion) {
    public boolean isRoot() {
        return mark.root();
    }
}

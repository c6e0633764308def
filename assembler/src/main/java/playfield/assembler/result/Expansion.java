package playfield.assembler.result;

import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Span;

/**
 * One use of a macro, expanded. Each expansion is an object of its own, even where one line is expanded many times.
 */
public interface Expansion {
    String macro();

    /** The statement that uses the macro. */
    Span use();

    /** The expansion whose body holds that statement, or null if a Section does. */
    @Nullable
    Expansion parent();

    /** The use that began it all, in a Section or a Proc. */
    Expansion outermost();
}

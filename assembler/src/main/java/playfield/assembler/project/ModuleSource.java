package playfield.assembler.project;

import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Span;

/**
 * A Module that the Project lists.
 *
 * @param span its entry in the Project; null for a lone source file
 * @param present whether it is in memory: false if the Project has a Phase that does not need it
 */
public record ModuleSource(
        String name, Loaded file, @Nullable Span span, boolean present) {}

package playfield.workspace.beam;

import java.util.Optional;
import playfield.assembler.source.Span;

/**
 * The cycles of a frame that went to one purpose.
 *
 * @param ink the name of its colour
 * @param source where its Proc begins
 */
public record Share(String name, String ink, int cycles, Optional<Span> source) {}

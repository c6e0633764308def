package playfield.workspace.map;

import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Span;

/**
 * One line of what the map says about its selection.
 *
 * @param link the source that the line speaks of
 * @param swatch the kind of block whose colour goes before it
 */
public record Note(Role role, String text, @Nullable Span link, Block.@Nullable Kind swatch) {

    public enum Role {
        TITLE,
        HEADING,
        FACT,
        ASIDE,
        FAULT
    }

    static Note of(Role role, String text) {
        return new Note(role, text, null, null);
    }

    static Note fact(String text, @Nullable Span link) {
        return new Note(Role.FACT, text, link, null);
    }
}

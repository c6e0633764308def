package playfield.workspace.imported;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Span;

/**
 * A name as a symbol file gives it.
 *
 * @param text with its scopes, as in {@code work.loop}
 * @param size 0 if the file does not tell
 */
record Name(
        String text,
        long value,
        SymbolInfo.Kind kind,
        @Nullable Span definition,
        int size) {
    /** How many lines from a statement it is defined; past all counting if in another file, or nowhere. */
    int linesFrom(Span statement) {
        return definition != null && definition.file().equals(statement.file())
                ? Math.abs(definition.line() - statement.line())
                : Integer.MAX_VALUE;
    }

    /** Its last part, in capitals. */
    String key() {
        return text.substring(text.lastIndexOf('.') + 1).toUpperCase(Locale.ROOT);
    }
}

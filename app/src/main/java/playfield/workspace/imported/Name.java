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
    /** Its last part, in capitals. */
    String key() {
        return text.substring(text.lastIndexOf('.') + 1).toUpperCase(Locale.ROOT);
    }
}

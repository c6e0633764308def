package playfield.assembler.syntax;

import org.jspecify.annotations.Nullable;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;

/**
 * A name that a Module or the Project defines.
 *
 * @param index its place among its Module's definitions
 * @param name with its Proc, macro or Namespace
 * @param file null for a constant from the command line; it and the two offsets save keeping a Span for each name
 * @param slot a Label's Section; a Constant's, macro's or Charset's place among the Module's own; a parameter's or body
 *     label's place in its macro
 */
public record Definition(
        int index, Kind kind, String name, @Nullable SourceFile file, int start, int end, int slot) {
    public static Definition of(int index, Kind kind, String name, @Nullable Span span, int slot) {
        return span == null
                ? new Definition(index, kind, name, null, 0, 0, slot)
                : new Definition(index, kind, name, span.file(), span.start(), span.end(), slot);
    }

    public @Nullable Span span() {
        return file == null ? null : file.span(start, end);
    }

    public enum Kind {
        LABEL("a Label"),
        PROC("a Proc"),
        TEMPORARY("a Temporary"),
        LOCAL_LABEL("a local label"),
        BODY_LABEL("a macro's label"),
        CONSTANT("a Constant"),
        MACRO("a macro"),
        PARAMETER("a parameter"),
        PACK("a pack"),
        CHARSET("a Charset"),
        REGION("a Region");

        private final String noun;

        Kind(String noun) {
            this.noun = noun;
        }

        public String noun() {
            return noun;
        }

        /** Whether it names one position of one Section. */
        public boolean isPosition() {
            return this == LABEL || this == PROC || this == TEMPORARY || this == LOCAL_LABEL;
        }
    }
}

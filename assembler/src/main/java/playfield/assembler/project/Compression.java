package playfield.assembler.project;

import java.util.List;
import java.util.Map;
import java.util.Set;
import playfield.assembler.compress.Format;
import playfield.assembler.finding.Code;
import playfield.assembler.machine.Container;
import playfield.assembler.parse.Cursor;
import playfield.assembler.source.Span;

/**
 * {@code container xex compress FORMAT}.
 *
 * @param except the Modules that are stored as they are
 */
public record Compression(Format format, Span span, Set<String> except) {
    private static final List<String> FORMATS = List.of(Format.ZX0.word(), Format.RLE.word());

    /** The same as it is written, before the groups are known. */
    record Written(Format format, Span span, List<Span> except) {
        static Written read(Document document, Span word, Container container) {
            Cursor cursor = document.cursor;
            Span format = cursor.plainName(Code.UNKNOWN_COMPRESSION, "`compress` is followed by `zx0` or `rle`");
            Span next = cursor.span(cursor.peek());
            List<Span> except = cursor.acceptWord("except") ? document.nameBlock(next, Code.BAD_EXCEPT) : List.of();
            if (container != Container.XEX) {
                throw cursor.fail(
                        Code.COMPRESS_WITHOUT_XEX, word, "only a `xex` takes `compress`; `transform` shrinks Payloads");
            }
            if (!FORMATS.contains(format.text())) {
                throw document.unknownWord(Code.UNKNOWN_COMPRESSION, format, "`zx0` or `rle`", FORMATS);
            }
            return new Written(Format.named(format.text()).orElseThrow(), word, except);
        }

        Compression resolve(Groups groups, Map<String, ModuleSource> modules) {
            return new Compression(format, span, Set.copyOf(groups.members(except, modules).modules));
        }
    }
}

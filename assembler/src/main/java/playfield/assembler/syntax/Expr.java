package playfield.assembler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;

/** An expression as written, between two offsets of its file. */
public sealed interface Expr {
    int start();

    int end();

    default Span span(SourceFile file) {
        return file.span(start(), end());
    }

    record Numeral(long value, int start, int end) implements Expr {}

    /** A string or a character, with the Charset that prefixes it. */
    record Quoted(@Nullable Name charset, String contents, boolean isCharacter, int start, int end) implements Expr {}

    /**
     * A use of a name.
     *
     * @param reference its place in {@link ModuleSyntax#references()}
     */
    record Name(int reference, int start, int end) implements Expr {}

    /**
     * A fact about the Section of a Label.
     *
     * @param whole the entire dotted text, which means a Symbol if there is one of that name
     */
    record Attribute(Expr label, String word, @Nullable Name whole, int start, int end) implements Expr {
        public static final String ADDRESS = "runtimeSectionAddress";
        public static final String SIZE = "runtimeSectionSize";
        public static final String STORED = "storedSectionAddress";
        public static final String RESIDENT = "resident";
        public static final List<String> WORDS = List.of(ADDRESS, SIZE, STORED, RESIDENT);
    }

    record Group(Expr inner, int start, int end) implements Expr {}

    record Prefix(Operator operator, Expr operand, int start, int end) implements Expr {}

    record Infix(Operator operator, Expr left, Expr right, int start, int end) implements Expr {}

    record Conditional(Expr condition, Expr taken, Expr otherwise, int start, int end) implements Expr {}

    /** {@code rest...}, as an item of a list. */
    record Spread(Name pack, int start, int end) implements Expr {}

    /** Stands for text that has been reported. */
    record Broken(int start, int end) implements Expr {}
}

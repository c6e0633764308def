package playfield.workspace.language;

import java.util.stream.Stream;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** How a Symbol is named and described. */
final class Names {
    private Names() {}

    /** The name without its Proc, macro or Namespace. */
    static String simple(SymbolInfo symbol) {
        return symbol.name().substring(symbol.name().lastIndexOf('.') + 1);
    }

    /** The Proc, macro or Namespace that holds it, with a dot at its end; empty at the top level. */
    static String scope(SymbolInfo symbol) {
        return symbol.name().substring(0, symbol.name().lastIndexOf('.') + 1);
    }

    /** Its definition, and then its uses. */
    static Stream<Span> places(SymbolInfo symbol) {
        return Stream.concat(Stream.ofNullable(symbol.definition()), symbol.uses().stream());
    }

    static boolean isBuiltIn(SymbolInfo symbol) {
        return symbol.definition() != null && symbol.definition().file().id() instanceof SourceId.InLibrary;
    }

    static String noun(SymbolInfo symbol) {
        return switch (symbol.kind()) {
            case LABEL -> "Label";
            case PROC -> "Proc";
            case TEMPORARY -> "Temporary";
            case LOCAL_LABEL -> "Local label";
            case CONSTANT -> "Constant";
            case MACRO -> "Macro";
            case PARAMETER -> "Parameter";
            case CHARSET -> "Charset";
            case REGION -> "Region";
            case NAMESPACE -> "Namespace";
        };
    }

    /** Its value in few characters, or nothing if it has none. */
    static String value(SymbolInfo symbol) {
        if (symbol.value().isEmpty()) {
            return "";
        }
        long value = symbol.value().getAsLong();
        return symbol.isAddress() || value > 0xFF ? Notation.address(value) : Long.toString(value);
    }

    /** A macro's name and parameters as its definition writes them. */
    static String signature(SymbolInfo macro) {
        Span name = macro.definition();
        if (name == null) {
            return macro.name();
        }
        return name.file()
                .text()
                .substring(name.start(), Line.at(name.file(), name.start()).commentStart())
                .strip();
    }
}

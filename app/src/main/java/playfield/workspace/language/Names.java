package playfield.workspace.language;

import playfield.assembler.result.SymbolInfo;

/** The parts of a Symbol's name. */
final class Names {
    private Names() {}

    /** The name without its Proc, macro or Namespace. */
    static String simple(SymbolInfo symbol) {
        return symbol.name().substring(symbol.name().lastIndexOf('.') + 1);
    }
}

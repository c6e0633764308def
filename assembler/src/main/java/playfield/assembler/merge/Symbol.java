package playfield.assembler.merge;

import playfield.assembler.syntax.Definition;

/**
 * A definition's identity in the whole program.
 *
 * @param id its place in {@link SymbolTable#symbols()}
 * @param module its Module's place in the Project, or -1 for a name that the Project gives
 * @param kind like the slot, the definition's, which lies far off in memory
 */
public record Symbol(int id, int module, Definition definition, Definition.Kind kind, int slot) {
    Symbol(int id, int module, Definition definition) {
        this(id, module, definition, definition.kind(), definition.slot());
    }

    public String name() {
        return definition.name();
    }
}

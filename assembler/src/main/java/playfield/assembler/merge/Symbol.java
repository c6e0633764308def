package playfield.assembler.merge;

import playfield.assembler.syntax.Definition;

/**
 * A definition's identity in the whole program.
 *
 * @param id its place in {@link SymbolTable#symbols()}
 * @param module its Module's place in the Project, or -1 for a name that the Project gives
 */
public record Symbol(int id, int module, Definition definition) {
    public Definition.Kind kind() {
        return definition.kind();
    }

    public String name() {
        return definition.name();
    }
}

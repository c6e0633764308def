package playfield.workspace.expression;

import java.util.List;
import java.util.stream.Collectors;
import playfield.assembler.finding.Spelling;
import playfield.assembler.result.SymbolInfo;

/** The symbols that an expression may use. */
public interface Names {
    /** The symbols that a name may mean; several mean that it is ambiguous. */
    List<SymbolInfo> named(String name);

    /** The names to offer for a misspelt one. */
    List<String> spellings();

    default long valueOf(String name) throws ExpressionException {
        List<SymbolInfo> found = named(name);
        if (found.isEmpty()) {
            String meant = Spelling.nearest(name, spellings());
            throw new ExpressionException("`" + name + "` is neither a number nor a symbol of the program"
                    + (meant == null ? "" : "; did you mean `" + meant + "`?"));
        }
        if (found.size() > 1) {
            throw new ExpressionException("`" + name + "` could be "
                    + found.stream().map(SymbolInfo::fullName).collect(Collectors.joining(" or ")));
        }
        return found.get(0)
                .value()
                .orElseThrow(() -> new ExpressionException(
                        "`" + name + "` has no address in this build; a Section that nothing uses is dropped"));
    }
}

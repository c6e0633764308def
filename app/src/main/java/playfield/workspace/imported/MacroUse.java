package playfield.workspace.imported;

import org.jspecify.annotations.Nullable;
import playfield.assembler.result.Expansion;
import playfield.assembler.source.Span;

/** One use of a macro. Macros that it uses in turn count as part of it. */
final class MacroUse implements Expansion {
    private final String macro;
    private final Span use;

    MacroUse(String macro, Span use) {
        this.macro = macro;
        this.use = use;
    }

    @Override
    public String macro() {
        return macro;
    }

    @Override
    public Span use() {
        return use;
    }

    @Override
    public @Nullable Expansion parent() {
        return null;
    }

    @Override
    public Expansion outermost() {
        return this;
    }
}

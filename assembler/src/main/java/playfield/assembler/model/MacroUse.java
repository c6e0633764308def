package playfield.assembler.model;

import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Findings;
import playfield.assembler.result.Expansion;
import playfield.assembler.source.Span;

/** One expansion of a macro. */
public final class MacroUse implements Expansion {
    private final String macro;
    private final Span use;
    private final @Nullable MacroUse parent;
    private final MacroUse outermost;

    public MacroUse(String macro, Span use, @Nullable MacroUse parent) {
        this.macro = macro;
        this.use = use;
        this.parent = parent;
        this.outermost = parent == null ? this : parent.outermost;
    }

    /** Adds to a finding in a macro's body the uses that led there: the nearest, and the one in a Section. */
    public static Findings.Draft explain(Findings.Draft finding, @Nullable MacroUse innermost) {
        if (innermost != null) {
            finding.note("in this use of `" + innermost.macro + "`", innermost.use);
            if (innermost.parent != null) {
                finding.note(
                        "which comes from this use of `" + innermost.outermost.macro + "`", innermost.outermost.use);
            }
        }
        return finding;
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
    public @Nullable MacroUse parent() {
        return parent;
    }

    @Override
    public MacroUse outermost() {
        return outermost;
    }
}

package playfield.assembler.bind;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.model.MacroUse;
import playfield.assembler.model.Term;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.Parameters;

/** What names mean where an expression stands: in a Module, or in one expansion of a macro. */
public final class Frame {
    private final int module;
    private final SourceFile file;
    private final @Nullable MacroUse use;
    private final int section;
    private final int firstLabel;
    private final List<List<Term>> arguments;

    /** Outside any macro. */
    public Frame(int module, SourceFile file) {
        this(module, file, null, -1, 0, 0);
    }

    /**
     * Inside one expansion.
     *
     * @param section the Section that the macro is expanded into
     * @param firstLabel the number of the label in its first slot
     */
    public Frame(int module, SourceFile file, @Nullable MacroUse use, int section, int firstLabel, int slots) {
        this.module = module;
        this.file = file;
        this.use = use;
        this.section = section;
        this.firstLabel = firstLabel;
        this.arguments = new ArrayList<>(slots);
        for (int slot = 0; slot < slots; slot++) {
            arguments.add(List.of());
        }
    }

    public int module() {
        return module;
    }

    public @Nullable MacroUse use() {
        return use;
    }

    public Span span(Expr expression) {
        return expression.span(file);
    }

    /** Gives a pattern's names their values, of which there are as many as fit it. */
    public void assign(Parameters pattern, List<Term> values) {
        int count = pattern.fixed().size();
        for (int i = 0; i < count; i++) {
            arguments.set(pattern.fixed().get(i).slot(), List.of(values.get(i)));
        }
        if (pattern.pack() != null) {
            arguments.set(pattern.pack().slot(), List.copyOf(values.subList(count, values.size())));
        }
    }

    /** A pack's elements, or a parameter's one value. */
    List<Term> argument(Definition parameter) {
        return parameter.slot() < arguments.size() ? arguments.get(parameter.slot()) : List.of();
    }

    /** The position of a label of the macro's body in this expansion. */
    public Term label(Definition label) {
        return label.slot() < arguments.size()
                ? new Term.Address(section, firstLabel + label.slot(), 0)
                : Term.Broken.TERM;
    }
}

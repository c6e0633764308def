package playfield.assembler.link;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Container;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.Term;
import playfield.assembler.project.Phase;
import playfield.assembler.project.Project;
import playfield.assembler.syntax.Definition;

/** Finds the Label that each Phase starts at. */
public final class Entries {
    private Entries() {}

    /** By Phase, for those that have one. */
    public static Map<Integer, Term.Address> find(SymbolTable table, Findings findings) {
        Map<Integer, Term.Address> entries = new TreeMap<>();
        for (Phase phase : table.project().phasing().phases()) {
            Symbol label = find(table, phase, findings);
            if (label != null) {
                entries.put(phase.index(), Term.Address.of(table, label));
            }
        }
        return entries;
    }

    private static @Nullable Symbol find(SymbolTable table, Phase phase, Findings findings) {
        Project project = table.project();
        boolean isAlone = project.phasing().count() == 1;
        String starts =
                (isAlone ? "the program" : "the Phase `" + phase.name() + "`") + " starts at `" + phase.entry() + "`";
        Symbol found = null;
        for (int module = 0; module < table.modules().size(); module++) {
            Definition own = table.modules().get(module).byName().get(phase.entry());
            if (own == null || !project.modules().get(module).phases().contains(phase.index())) {
                continue;
            }
            if (found == null) {
                found = table.symbol(module, own);
            } else {
                findings.report(Code.SEVERAL_ENTRIES, own.span(), starts + ", and two Modules define it")
                        .note("the other is here", found.definition().span());
            }
        }
        if (found != null && found.kind().isPosition()) {
            return found;
        } else if (isAlone && project.target().container() == Container.RAW && phase.entrySpan() == null) {
            return null;
        }
        if (found == null) {
            findings.report(
                    Code.NO_ENTRY,
                    isAlone || phase.entrySpan() != null ? phase.entrySpan() : phase.span(),
                    starts + ", and no Module" + (isAlone ? "" : " that it needs") + " defines it; write `.proc "
                            + phase.entry() + "`");
        } else {
            findings.report(
                    Code.ENTRY_IS_NO_LABEL,
                    found.definition().span(),
                    starts + ", which must be a Proc or a Label, and is "
                            + found.kind().noun());
        }
        return null;
    }
}

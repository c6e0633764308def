package playfield.assembler.prune;

import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Container;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.Program;
import playfield.assembler.model.Term;
import playfield.assembler.project.Phase;
import playfield.assembler.project.Project;
import playfield.assembler.syntax.Definition;

/** Finds the Label that the program starts at. */
final class Entry {
    private Entry() {}

    static Term.@Nullable Address find(Program program, Findings findings) {
        SymbolTable table = program.symbols();
        Project project = program.project();
        Phase phase = project.phasing().get(0);
        Symbol found = null;
        for (int module = 0; module < table.modules().size(); module++) {
            Definition own = table.modules().get(module).byName().get(phase.entry());
            if (own == null || !project.modules().get(module).phases().contains(0)) {
                continue;
            }
            if (found == null) {
                found = table.symbol(module, own);
            } else {
                findings.report(
                                Code.SEVERAL_ENTRIES,
                                own.span(),
                                "the program starts at `" + own.name() + "`, and two Modules define it")
                        .note("the other is here", found.definition().span());
            }
        }
        if (found != null && found.kind().isPosition()) {
            return (Term.Address) program.value(found);
        }
        if (project.target().container() == Container.RAW && phase.entrySpan() == null) {
            return null;
        }
        if (found == null) {
            findings.report(
                    Code.NO_ENTRY,
                    phase.entrySpan(),
                    "the program starts at `" + phase.entry() + "`, and no Module defines it; write `.proc "
                            + phase.entry() + "`");
        } else {
            findings.report(
                    Code.ENTRY_IS_NO_LABEL,
                    found.definition().span(),
                    "the program starts at `" + found.name() + "`, which must be a Proc or a Label, and is "
                            + found.kind().noun());
        }
        return null;
    }
}

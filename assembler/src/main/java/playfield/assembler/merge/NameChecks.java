package playfield.assembler.merge;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.project.Project;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.ModuleSyntax;

/** The rules about names that need more than one Module to check. */
final class NameChecks {
    private NameChecks() {}

    static void run(SymbolTable table, Findings findings) {
        for (int module = 0; module < table.modules().size(); module++) {
            ModuleSyntax syntax = table.modules().get(module);
            checkProjectNames(table.project(), syntax, findings);
            checkNamespaces(table, syntax, findings);
            checkResults(table, module, findings);
            for (Span holder : syntax.holders()) {
                Set<String> holders = table.project().target().holders();
                if (!holders.contains(holder.text())) {
                    Spelling.report(
                            findings,
                            Code.UNKNOWN_HOLDER,
                            holder,
                            "this machine has no Holder `" + holder.text() + "`",
                            holders);
                }
            }
        }
    }

    private static void checkProjectNames(Project project, ModuleSyntax module, Findings findings) {
        for (Project.Name name : project.names()) {
            Definition own = module.byName().get(name.name());
            if (own != null) {
                findings.report(
                                name.isRegion() ? Code.REDEFINES_PROJECT_NAME : Code.REDEFINES_CONSTANT,
                                own.span(),
                                "`" + name.name() + "` is already " + (name.isRegion() ? "a Region" : "a constant")
                                        + " of the Project")
                        .note(
                                name.span() == null ? "it is given to this build as a define" : "it is declared here",
                                name.span());
            }
        }
    }

    private static void checkNamespaces(SymbolTable table, ModuleSyntax module, Findings findings) {
        for (Map.Entry<String, List<Span>> namespace : module.namespaces().entrySet()) {
            Definition same = module.byName().get(namespace.getKey());
            Symbol exported = table.shared().get(namespace.getKey());
            same = same == null && exported != null ? exported.definition() : same;
            if (same != null && same.kind() != Definition.Kind.PROC) {
                findings.report(
                                Code.NAMESPACE_LIKE_SYMBOL,
                                namespace.getValue().get(0),
                                "`" + same.name() + "` is both a Namespace and "
                                        + same.kind().noun())
                        .note("that is defined here", same.span());
            }
        }
    }

    private static void checkResults(SymbolTable table, int module, Findings findings) {
        ModuleSyntax syntax = table.modules().get(module);
        for (ModuleSyntax.Result result : syntax.results()) {
            Expr.Name borrowed = result.borrowed();
            if (borrowed != null && !isResult(table, table.meaning(module, borrowed))) {
                Span span = borrowed.span(syntax.file());
                findings.report(
                        Code.NOT_A_RESULT,
                        span,
                        "`" + span.text() + "` is not the Temporary under a Proc's `.declare ret`");
            }
        }
    }

    private static boolean isResult(SymbolTable table, @Nullable Symbol symbol) {
        if (symbol == null || symbol.module() < 0) {
            return false;
        }
        for (ModuleSyntax.Result result : table.modules().get(symbol.module()).results()) {
            if (result.own() != null
                    && result.own().index() == symbol.definition().index()) {
                return true;
            }
        }
        return false;
    }
}

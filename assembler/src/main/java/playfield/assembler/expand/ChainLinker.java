package playfield.assembler.expand;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.Chains;
import playfield.assembler.model.Section;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;

/** Checks each {@code then}, and keeps those that are sound. */
final class ChainLinker {
    private ChainLinker() {}

    static Chains link(SymbolTable table, List<Section> sections, Findings findings) {
        int[] next = new int[sections.size()];
        int[] previous = new int[sections.size()];
        // For the first and the last Proc of a chain, the one at its other end.
        int[] otherEnd = new int[sections.size()];
        Arrays.fill(next, -1);
        Arrays.fill(previous, -1);
        for (int i = 0; i < otherEnd.length; i++) {
            otherEnd[i] = i;
        }
        for (Section section : sections) {
            Expr.Name then = section.syntax().then();
            if (then == null) {
                continue;
            }
            Span span = then.span(section.span().file());
            Symbol symbol = table.meaning(section.module(), then);
            if (symbol == null || symbol.kind() != Definition.Kind.PROC || symbol.module() != section.module()) {
                reportNoProc(span, section.module(), sections, findings);
                continue;
            }
            Section follower = sections.get(table.sectionOf(symbol));
            if (previous[follower.index()] >= 0) {
                findings.report(
                        Code.TWO_CHAINS_JOIN,
                        span,
                        "`" + sections.get(previous[follower.index()]).name() + "` already runs into `"
                                + follower.name() + "`; end this Proc with a `jmp`");
            } else if (otherEnd[section.index()] == follower.index()) {
                findings.report(
                        Code.CHAIN_CYCLE, span, "this chain of Procs comes back to its start; end one with a `jmp`");
            } else if (follower.placement().pane() != section.placement().pane()
                    || follower.placement().under() != section.placement().under()) {
                findings.report(
                        Code.CHAIN_ACROSS_PANES,
                        span,
                        "`" + follower.name()
                                + "` starts where this Proc ends, so the two need the same `in` or `under`");
            } else if (follower.isPinned() || follower.attributes().align() != null) {
                findings.report(
                        Code.CHAINED_PROC_PINNED,
                        span,
                        "`" + follower.name() + "` starts where this Proc ends, so it can have no `at` or `align`");
            } else {
                next[section.index()] = follower.index();
                previous[follower.index()] = section.index();
                int first = otherEnd[section.index()];
                int last = otherEnd[follower.index()];
                otherEnd[first] = last;
                otherEnd[last] = first;
            }
        }
        return new Chains(next);
    }

    private static void reportNoProc(Span name, int module, List<Section> sections, Findings findings) {
        List<String> procs = new ArrayList<>();
        for (int i = 0; i < sections.size() && findings.wantsHints(); i++) {
            if (sections.get(i).isProc() && sections.get(i).module() == module) {
                procs.add(sections.get(i).name());
            }
        }
        Spelling.report(
                findings,
                Code.THEN_NO_PROC,
                name,
                "`then` names a Proc of this Module, and `" + name.text() + "` is none",
                procs);
    }
}

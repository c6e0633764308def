package playfield.assembler.longbranch;

import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Evaluator;
import playfield.assembler.place.Addresses;
import playfield.assembler.prune.Pruning;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;

/** Holds the branches that are written short to their pages. */
final class PageRule {
    private PageRule() {}

    static void check(Written written, Pruning pruning, Addresses addresses, Findings findings) {
        for (int point : written.instructions(pruning.kept())) {
            Chunk chunk = written.program().chunk(point);
            int address = addresses.ofPoint(point);
            long target = written.isShortBranch(point) ? addresses.value(chunk.operand()) : Evaluator.UNKNOWN;
            if (address >= 0 && target != Evaluator.UNKNOWN && !Forms.reaches(address, target)) {
                report(written, point, address, target, findings);
            }
        }
    }

    private static void report(Written written, int point, int address, long target, Findings findings) {
        Chunk chunk = written.program().chunk(point);
        String message = "this branch at " + Notation.address(address) + " reaches only the page "
                + Notation.address((address + 1) & 0xFF00) + ", and its target is at " + Notation.address(target);
        int condition = written.code(point) & 0xF;
        var longer = written.program().cpu().decode(Forms.LBR | condition);
        Mnemonic own = chunk.mnemonic();
        if ((condition & 4) != 0 || longer == null || own == null) {
            chunk.report(findings, Code.BRANCH_LEAVES_PAGE, message + "; put the two in a Proc smaller than a page");
            return;
        }
        String name = longer.mnemonic().name();
        Span span = chunk.span();
        chunk.report(
                        findings,
                        Code.BRANCH_LEAVES_PAGE,
                        message + "; write `" + name + "`, which is long only where it must be")
                .replace(
                        span.file().span(span.start(), span.start() + own.name().length()), name);
    }
}

package playfield.assembler.phase;

import java.util.BitSet;
import java.util.List;
import playfield.assembler.cpu.Flow;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Pane;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Links;
import playfield.assembler.model.Mentions;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.prune.Pruning;
import playfield.assembler.trace.Trace;

/** Holds code to the Panes that are shown while it runs. */
final class PaneRules {
    private final Program program;
    private final Banking banking;
    private final Trace trace;
    private final Views views;
    private final Findings findings;

    private PaneRules(Program program, Trace trace, Views views, Findings findings) {
        this.program = program;
        this.banking = program.banking();
        this.trace = trace;
        this.views = views;
        this.findings = findings;
    }

    static void check(Program program, Pruning pruning, Trace trace, Views views, Findings findings) {
        var rules = new PaneRules(program, trace, views, findings);
        Mentions mentions = program.mentions();
        for (int mention = 0;
                mention < mentions.count() && !program.banking().panes().isEmpty();
                mention++) {
            if (Views.paneOf(program.section(mentions.section(mention))) >= 0) {
                rules.names(mentions.point(mention), mentions.address(mention));
            }
        }
        program.links().entries().forEach(rules::entry);
        List<Links.Showing> showings = program.links().sites().showings();
        showings.stream().filter(showing -> showing.after() != Links.After.SAME).forEach(rules::exits);
        showings.stream()
                .map(Links.Showing::window)
                .distinct()
                .forEach(window -> rules.switchesBelowPanes(window, pruning));
    }

    private void names(int point, Term.Address named) {
        Chunk chunk = program.chunk(point);

        Section target = program.section(named.section());
        int pane = Views.paneOf(target);
        boolean isInside = target.placement().pane() >= 0;
        if (!(isInside || chunk.goesToOperand()) || views.isShown(pane, point)) {
            return;
        }
        String name = "`" + program.nameOf(named) + "`";
        String shown = banking.panes().get(pane).name();
        if (!isInside) {
            chunk.report(
                    findings,
                    Code.UNDER_NOT_SHOWN,
                    name + " runs under the Pane `" + shown + "`, which is not shown here; put `.with " + shown
                            + "` above the call");
        } else if (views.showing(point, views.windowOf(target)) != null) {
            chunk.report(
                    findings,
                    Code.OTHER_STATE_SHOWN,
                    name + " is in the Pane `" + shown + "`, and the `.with` over this does not show that");
        } else {
            chunk.report(
                    findings,
                    Code.PANE_NOT_SHOWN,
                    name + " is in the Pane `" + shown + "`, which is not shown here; put `.with " + shown
                            + "` above this, or declare the Proc `under " + shown + "`");
        }
    }

    private void entry(int phase, Term.Address label) {
        Section section = program.section(label.section());
        if (Views.paneOf(section) < 0) {
            return;
        }
        Pane pane = banking.panes().get(Views.paneOf(section));
        if (pane.pinned() == Window.NO_STATE
                || pane.pinned() != program.phasing().get(phase).bases().get(pane.window())) {
            findings.report(
                    Code.PANE_NOT_SHOWN,
                    section.span(),
                    "a Phase starts at `" + program.nameOf(label) + "`, and nothing has shown the Pane `" + pane.name()
                            + "` by then; start outside it, and call this under `.with`");
        }
    }

    private void exits(Links.Showing showing) {
        for (int point = showing.first(); point < showing.end(); point++) {
            Chunk chunk = program.chunk(point);
            int target = chunk.goesToOperand() && chunk.operand() instanceof Term.Address address
                    ? program.point(address)
                    : -1;
            boolean stays = target >= showing.first()
                    && target <= showing.end()
                    && chunk.expansion() != null
                    && !isNamedOutside(chunk);
            if (chunk.flow() == Flow.RETURN || ((chunk.flow() == Flow.JUMP || chunk.flow() == Flow.BRANCH) && !stays)) {
                chunk.report(
                                findings,
                                Code.LEAVES_WITH,
                                "this leaves before the Window is put back; make it a `jsr`, and leave afterwards")
                        .note("the Window is switched here", showing.span());
            }
        }
    }

    /** A macro's own labels are numbered after the Symbols. */
    private boolean isNamedOutside(Chunk jump) {
        return ((Term.Address) jump.operand()).label()
                < program.symbols().symbols().size();
    }

    /** A {@code .with} in ordinary code puts back the base, so code that needs its Pane cannot call it. */
    private void switchesBelowPanes(int window, Pruning pruning) {
        var called = new BitSet();
        for (Section section : pruning.kept()) {
            for (int point = section.first(); point < section.end(); point++) {
                Chunk chunk = program.chunk(point);
                if (chunk.flow() == Flow.CALL && chunk.operandSection() >= 0 && needsWindowAfter(point, window)) {
                    called.set(chunk.operandSection());
                }
            }
        }
        for (Links.Showing showing : showingsIn(trace.reach(called), window)) {
            if (views.windowOf(sectionOf(showing)) != window && showing.after() != Links.After.PULLED) {
                showing.report(
                        findings,
                        Code.SWITCHES_OWN_WINDOW,
                        "code that needs a Pane of this Window calls `"
                                + sectionOf(showing).name()
                                + "`, and would come back without it; declare this Proc `under` that Pane");
            }
        }
    }

    /** Whether the code after a point counts on a Pane: it has one of its own, or goes on under a {@code .with}. */
    private boolean needsWindowAfter(int point, int window) {
        Links.Showing showing = views.showing(point, window);
        return showing == null
                ? views.windowOf(program.section(program.chunk(point).section())) == window
                : point + 1 < showing.end()
                        && (showing.state() == Window.NO_STATE
                                || showing.state()
                                        != banking.windows().get(window).base());
    }

    private List<Links.Showing> showingsIn(BitSet sections, int window) {
        return program.links().sites().showings().stream()
                .filter(showing -> showing.window() == window
                        && sections.get(sectionOf(showing).index()))
                .toList();
    }

    private Section sectionOf(Links.Showing showing) {
        return program.section(program.chunk(showing.first()).section());
    }
}

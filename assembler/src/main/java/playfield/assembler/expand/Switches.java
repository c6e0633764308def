package playfield.assembler.expand;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playfield.assembler.bind.Binder;
import playfield.assembler.bind.Frame;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Pane;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Links;
import playfield.assembler.model.MacroUse;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.project.Project;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Statement;

/** Decides what each {@code .with} shows, and what it shows again after its statement. */
final class Switches {
    private final Project project;
    private final Banking banking;
    private final Binder binder;
    private final ChunkWriter output;
    private final Roles roles;
    private final Findings findings;
    private final BitSet interrupting;
    private final List<Optional<Open>> open = new ArrayList<>();
    final List<Links.Showing> written = new ArrayList<>();
    private Section.Placement placement = Section.Placement.ANYWHERE;
    private PhaseSet phases = PhaseSet.NONE;

    /**
     * What a {@code .with} asks for.
     *
     * @param state null if it is in X
     */
    private record Wanted(int window, int pane, @Nullable Term state) {}

    /**
     * A {@code .with} whose statement is being expanded.
     *
     * @param before the state to show again, if that is known
     */
    private record Open(Wanted wanted, @Nullable Term before, Links.After after, int first, Span span, Frame frame) {}

    Switches(Project project, Binder binder, ChunkWriter output, Roles roles, BitSet interrupting, Findings findings) {
        this.interrupting = interrupting;
        this.project = project;
        this.banking = project.target().banking();
        this.binder = binder;
        this.output = output;
        this.roles = roles;
        this.findings = findings;
    }

    void enterSection(int module, Section.Placement entered) {
        placement = entered;
        phases = project.modules().get(module).phases();
    }

    /** Gives the driver's code that goes before the statement. */
    List<Roles.Call> open(Statement.With with, Frame frame) {
        Wanted wanted = wanted(with, frame);
        if (wanted == null) {
            open.add(Optional.empty());
            return List.of();
        }
        if (placement.pane() >= 0 && banking.panes().get(placement.pane()).window() == wanted.window) {
            report(
                    Code.SWITCHES_OWN_WINDOW,
                    with,
                    frame,
                    "this code lies in that Window, so the switch would take it away; call a Proc declared `under` its Pane");
        }
        Term known = enclosing(wanted.window, with, frame);
        boolean pushes = known == null && interrupting.get(output.section()) && roles.canPush(wanted.window);
        Term before = known != null || pushes ? known : base(wanted.window, with, frame);
        if (wanted.state != null && wanted.state.equals(before)) {
            report(Code.NEEDLESS_WITH, with, frame, "the Window already shows this");
        }
        Links.After after = pushes ? Links.After.PULLED : before == null ? Links.After.SAME : Links.After.KNOWN;
        open.add(Optional.of(new Open(wanted, before, after, output.chunks.size(), with.span(), frame)));
        Roles.Call show = wanted.state == null
                ? roles.call("showAt", wanted.window, List.of(), with.span(), frame)
                : roles.call("show", wanted.window, List.of(wanted.state), with.span(), frame);
        Roles.Call push = pushes ? roles.call("push", wanted.window, List.of(), with.span(), frame) : null;
        return Stream.concat(Stream.ofNullable(push), Stream.ofNullable(show)).toList();
    }

    /** Gives the driver's code that goes after it. */
    Roles.@Nullable Call close() {
        Open closed = open.remove(open.size() - 1).orElse(null);
        if (closed == null) {
            return null;
        }
        Wanted wanted = closed.wanted;
        int named = wanted.pane >= 0
                ? banking.panes().get(wanted.pane).pinned()
                : wanted.state instanceof Term.Value value ? (int) value.number() : Window.NO_STATE;
        written.add(new Links.Showing(
                wanted.window,
                wanted.pane,
                named,
                closed.first,
                output.chunks.size(),
                closed.after,
                closed.span,
                closed.frame.use()));
        if (closed.after == Links.After.PULLED) {
            return roles.call("pull", wanted.window, List.of(), closed.span, closed.frame);
        }
        return closed.before == null
                ? null
                : roles.call("show", wanted.window, List.of(closed.before), closed.span, closed.frame);
    }

    /** Forgets what a macro use has given from a point on. */
    void takeBack(int points, int opened) {
        open.subList(opened, open.size()).clear();
        written.removeIf(showing -> showing.end() > points);
    }

    int depth() {
        return open.size();
    }

    private @Nullable Wanted wanted(Statement.With with, Frame frame) {
        int window = binder.window(with.subject(), frame, true);
        Span name = with.state();
        if (window >= 0 && name != null) {
            Window shown = banking.windows().get(window);
            if (shown.state(name.text()) == Window.NO_STATE) {
                MacroUse.explain(
                        Spelling.report(
                                findings,
                                Code.UNKNOWN_STATE,
                                name,
                                "`" + shown.name() + "` has no named state `" + name.text()
                                        + "`; a Bank is shown by its Pane",
                                shown.stateNames()),
                        frame.use());
                return null;
            }
            return new Wanted(window, -1, new Term.Value(shown.state(name.text())));
        } else if (window >= 0 && with.byX()) {
            return new Wanted(window, -1, null);
        }
        Term subject = window >= 0 ? new Term.WindowName(window) : binder.bind(with.subject(), frame);
        if (subject instanceof Term.PaneState state && name == null) {
            Pane pane = banking.panes().get(state.pane());
            if (state.member() == pane.members()) {
                report(
                        Code.NO_SUCH_MEMBER,
                        with,
                        frame,
                        "the members of `" + pane.name() + "` count from 0 to " + (pane.members() - 1));
                return null;
            } else if (!with.byX() || (pane.isFamily() && state.member() == 0)) {
                return new Wanted(pane.window(), state.pane(), with.byX() ? null : state);
            }
        }
        if (subject.type() != Term.Type.BROKEN) {
            report(
                    Code.BAD_WITH,
                    with,
                    frame,
                    "`.with` takes a Pane, `FAMILY + n`, `FAMILY, x`, `WINDOW, x` or `WINDOW = STATE`");
        }
        return null;
    }

    /** What a Window shows where a {@code .with} stands: that of a {@code .with} around it, or the Proc's Pane. */
    private @Nullable Term enclosing(int window, Statement.With with, Frame frame) {
        for (int i = open.size() - 1; i >= 0; i--) {
            Open outer = open.get(i).orElse(null);
            if (outer != null && outer.wanted.window == window) {
                if (outer.frame.equals(frame) || outer.wanted.state == null) {
                    report(Code.TWO_WITHS, with, frame, "another `.with` over this statement switches the same Window");
                }
                return outer.wanted.state;
            }
        }
        if (placement.under() >= 0 && banking.panes().get(placement.under()).window() == window) {
            return new Term.PaneState(placement.under(), 0);
        }
        return null;
    }

    private @Nullable Term base(int window, Statement.With with, Frame frame) {
        int[] bases = Arrays.stream(phases.toArray())
                .map(phase -> project.phasing().get(phase).bases().get(window))
                .distinct()
                .toArray();
        if (bases.length > 1) {
            report(
                    Code.BASES_DIFFER,
                    with,
                    frame,
                    "this code runs in Phases that give the Window different bases, so it cannot tell which to show again");
        }
        return bases.length == 0 || bases[0] == Window.NO_STATE ? null : new Term.Value(bases[0]);
    }

    private void report(Code code, Statement.With with, Frame frame, String message) {
        MacroUse.explain(findings.report(code, with.span(), message), frame.use());
    }
}

package playfield.workspace.session;

import java.util.List;
import java.util.function.UnaryOperator;
import playfield.workspace.debug.Breakpoint;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.expression.Renames;
import playfield.workspace.expression.Respelling;
import playfield.workspace.launch.Program;

/** Breakpoints as the user has them, whichever build is running. */
record EditedBreakpoints(List<Breakpoint> breakpoints, EditedLines lines, Renames renames) {
    static final EditedBreakpoints NONE = new EditedBreakpoints(List.of(), EditedLines.NONE, Renames.NONE);

    EditedBreakpoints {
        breakpoints = List.copyOf(breakpoints);
    }

    /** The same breakpoints in the same order, on a program's own lines and with its own names. */
    List<Breakpoint> in(Program program) {
        UnaryOperator<SourceLine> asBuilt = lines.asBuiltIn(program);
        Respelling names = renames.toSuit(program.source());
        return breakpoints.stream()
                .map(breakpoint -> breakpoint.respelt(names))
                .map(breakpoint -> breakpoint.trigger() instanceof Breakpoint.Line on
                        ? breakpoint.withTrigger(new Breakpoint.Line(asBuilt.apply(on.line())))
                        : breakpoint)
                .toList();
    }
}

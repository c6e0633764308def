package playfield.workspace.debug;

import playfield.workspace.history.Executed;
import playfield.workspace.history.History;
import playfield.workspace.history.Past;

/** A way back through history to the last arrival of some kind. It may be long, so it is made a stretch at a time. */
final class Retreat {
    private final History history;
    private final Halt.Reason reason;
    private final Past.Search search;
    private String note = "";

    /** To the last breakpoint that was met. */
    Retreat(History history, Breakpoints breakpoints) {
        this.history = history;
        reason = Halt.Reason.BREAKPOINT;
        search = history.past().search(history.moment() - 1, breakpoints.mayBeMetIn(), step -> {
            String met = breakpoints.noteGoingBack(step);
            note = met == null ? note : met;
            return met != null;
        });
    }

    /** To the last start of a line, or of an instruction that has no source, outside any deeper interrupt. */
    Retreat(History history, SourceMap source) {
        this.history = history;
        reason = Halt.Reason.STEPPED;
        int interrupts = history.calls().interrupts();
        search = history.past()
                .search(
                        history.moment() - 1,
                        footprint -> true,
                        step -> step.calls().interrupts() <= interrupts && startsLine(step, source));
    }

    private static boolean startsLine(Executed step, SourceMap source) {
        return !step.resumed()
                && source.under(step.mappingAfter()).startsLine(step.machine().pc());
    }

    /** Looks further back, and once it has found where to stop, takes the machine there and gives true. */
    boolean advance() {
        search.advance();
        if (search.isOver()) {
            history.goTo(search.found().orElse(-1) + 1);
        }
        return search.isOver();
    }

    Halt.Reason reason() {
        return search.found().isPresent() ? reason : Halt.Reason.START_OF_HISTORY;
    }

    String note() {
        return note;
    }
}

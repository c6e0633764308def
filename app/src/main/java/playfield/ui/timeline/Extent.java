package playfield.ui.timeline;

import playfield.workspace.debug.Debugger;
import playfield.workspace.history.History;
import playfield.workspace.inspect.Clock;

/** How far history reaches, and where in it the machine is, in machine cycles. */
record Extent(long first, long now, long last, Clock clock) {
    private static final int NUDGES_A_SECOND = 50;

    static Extent of(Debugger debugger) {
        History history = debugger.history();
        return new Extent(
                history.firstCycle(), debugger.machine().cycles(), history.lastCycle(), Clock.of(debugger.machine()));
    }

    /** How far an arrow key moves: a frame, or about as long. */
    long nudge() {
        return clock.cyclesPerFrame() > 0
                ? clock.cyclesPerFrame()
                : Math.round(clock.cyclesPerSecond() / NUDGES_A_SECOND);
    }

    String words() {
        return (now >= last ? "Now" : clock.words(last - now) + " ago") + " · " + clock.words(last - first) + " kept";
    }
}

package playfield.emulator.timing;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The machine's cycle clock, with POKEY's alarm. An alarm for a cycle rings before the CPU's access in that cycle. */
public final class Scheduler implements Stateful {
    public static final long NEVER = Long.MAX_VALUE;

    private Runnable action = () -> {};
    private long now;
    private long next = NEVER;

    /** The cycle of the access being made or the alarm that is ringing; between instructions, of the next one. */
    public long now() {
        return now;
    }

    /** The cycle of the alarm. */
    public long next() {
        return next;
    }

    /** Says what the alarm does, while the machine is being built. */
    public void onAlarm(Runnable newAction) {
        action = newAction;
    }

    /** It rings once, or with {@link #NEVER} not at all. One set for a cycle that has come rings as soon as it can. */
    public void setAlarm(long cycle) {
        next = cycle;
    }

    /** Moves the clock forward, ringing the alarms up to and including that cycle. */
    public void advanceTo(long cycle) {
        if (next <= cycle) {
            ringUntil(cycle);
        }
        now = cycle;
    }

    private void ringUntil(long cycle) {
        while (next <= cycle) {
            now = Math.max(now, next);
            next = NEVER;
            action.run();
        }
    }

    @Override
    public void exchange(State state) {
        now = state.clock("now", now);
        next = state.due("pokey", next);
    }
}

package playfield.emulator.timing;

import java.util.Arrays;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The machine's cycle clock, with alarms. An alarm for a cycle rings before the CPU's access in that cycle. */
public final class Scheduler implements Stateful {
    public static final long NEVER = Long.MAX_VALUE;

    private Alarm[] alarms = {};
    private long now;
    private long next = NEVER;

    /** The cycle of the access being made or the alarm that is ringing; between instructions, of the next one. */
    public long now() {
        return now;
    }

    /** The cycle of the earliest alarm. */
    public long next() {
        return next;
    }

    /** Makes an alarm that is not yet set, while the machine is being built. The name is its key in a save state. */
    public Alarm newAlarm(String name, Runnable action) {
        alarms = Arrays.copyOf(alarms, alarms.length + 1);
        alarms[alarms.length - 1] = new Alarm(name, action);
        return alarms[alarms.length - 1];
    }

    /** Moves the clock forward, ringing the alarms up to and including that cycle in order. */
    public void advanceTo(long cycle) {
        while (next <= cycle) {
            ringEarliest();
        }
        now = cycle;
    }

    private void ringEarliest() {
        for (Alarm alarm : alarms) {
            if (alarm.cycle == next) {
                now = Math.max(now, next);
                alarm.set(NEVER);
                alarm.action.run();
                return;
            }
        }
    }

    @Override
    public void exchange(State state) {
        now = state.value("now", now);
        for (Alarm alarm : alarms) {
            alarm.set(state.value(alarm.name, alarm.cycle));
        }
    }

    /** Runs its action once, at the cycle that it was last set to. */
    public final class Alarm {
        private final String name;
        private final Runnable action;
        private long cycle = NEVER;

        private Alarm(String name, Runnable action) {
            this.name = name;
            this.action = action;
        }

        /** Sets it, or with {@link #NEVER} cancels it. One set for a cycle that has come rings as soon as it can. */
        public void set(long cycle) {
            this.cycle = cycle;
            next = NEVER;
            for (Alarm alarm : alarms) {
                next = Math.min(next, alarm.cycle);
            }
        }
    }
}

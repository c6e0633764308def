package playfield.emulator.pokey;

import static playfield.emulator.pokey.Clocks.NEVER;

import java.util.Arrays;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/**
 * The four countdown timers, numbered 0 to 3, each kept as the cycle of its next expiry. A timer reloads on that cycle,
 * and its interrupt shows on the next. Timers that nothing watches are left behind, and later caught up by arithmetic.
 */
final class Timers implements Stateful {
    /** From a reload to the first tick that can expire the timer. */
    private static final int PIPELINE = 4;
    /** From the low timer's borrow to the expiry of the high one that it is joined to. */
    private static final int CARRY = 3;

    static final int NONE = -1;
    static final int ALL = 0b1111;

    private static final int WRAP = 256;

    /** Hears of expiries that were not watched as they happened. */
    interface Backlog {
        void expired(int timer, long first, int period, long count);
    }

    private final Clocks clocks;
    private final Backlog backlog;
    private final int[] audf = new int[4];
    private final long[] expiry = {NEVER, NEVER, NEVER, NEVER};
    /** Ticks to pass before expiry, for a timer with no expiry cycle: its clock is stopped, or is its low timer. */
    private final int[] count = new int[4];

    /** The cycles from a timer's next expiry to the one after, where they are known; otherwise zero. */
    private final int[] stride = new int[4];

    private int audctl;
    /** Whether the serial port holds timers 2 and 3 in reset. */
    private boolean held;

    Timers(Clocks clocks, Backlog backlog) {
        this.clocks = clocks;
        this.backlog = backlog;
    }

    /** Which of a set of timers, one bit each, expires first; or {@link #NONE}. */
    int first(int timers) {
        int first = NONE;
        long earliest = NEVER;
        for (int rest = timers; rest != 0; rest &= rest - 1) {
            int timer = Integer.numberOfTrailingZeros(rest);
            if (expiry[timer] < earliest) {
                earliest = expiry[timer];
                first = timer;
            }
        }
        return first;
    }

    /** When {@link #expire} is next due for a timer, or for {@link #NONE}. */
    long expiry(int timer) {
        return timer == NONE ? NEVER : expiry[timer];
    }

    /** When a timer next expires. For a joined high timer it looks through the low timer's borrows. */
    long nextExpiry(int timer) {
        if (expiry[timer] != NEVER || !isJoinedHigh(timer) || expiry[timer - 1] == NEVER) {
            return expiry[timer];
        }
        return expiry[timer - 1] + (long) count[timer] * WRAP * divisor(timer - 1) + CARRY;
    }

    /** Adds to a set of timers, one bit each, those that are joined to its members. */
    int withPartners(int timers) {
        int low = joined(0) && (timers & 0b0011) != 0 ? 0b0011 : 0;
        int high = joined(2) && (timers & 0b1100) != 0 ? 0b1100 : 0;
        return timers | low | high;
    }

    int audf(int timer) {
        return audf[timer];
    }

    /** The cycles between reloads of a timer, or of the pair that it is joined into. */
    int fullPeriod(int timer) {
        int low = timer & ~1;
        return joined(timer)
                ? period(low, PIPELINE + CARRY) + audf[low + 1] * WRAP * divisor(low)
                : period(timer, PIPELINE);
    }

    void setAudf(int timer, int value) {
        audf[timer] = value;
        stride[timer] = 0;
    }

    /** Changes the timers' clocks. Each keeps its count, and a tick already in the pipeline still arrives. */
    void reclock(int newAudctl, boolean clocksRun, long cycle) {
        long horizon = cycle + PIPELINE;
        for (int timer = 0; timer < 4; timer++) {
            if (expiry[timer] != NEVER && expiry[timer] >= horizon) {
                int divisor = divisor(timer);
                count[timer] = (int) ((expiry[timer] - horizon) / divisor);
                expiry[timer] = NEVER;
            }
        }
        audctl = newAudctl;
        Arrays.fill(stride, 0);
        if (clocksRun != clocks.running()) {
            clocks.setRunning(clocksRun, cycle);
        }
        for (int timer = 0; timer < 4; timer++) {
            if (expiry[timer] == NEVER) {
                start(timer, count[timer], horizon);
            }
        }
    }

    boolean isHeld() {
        return held;
    }

    void hold(boolean hold, long cycle) {
        held = hold;
        reloadPair(2, cycle);
    }

    /** Reloads timers {@code low} and {@code low + 1}, which cancels any expiry from this cycle on. */
    void reloadPair(int low, long cycle) {
        start(low, audf[low], cycle + PIPELINE);
        start(low + 1, audf[low + 1], cycle + PIPELINE);
    }

    /** Takes a timer through its next expiry. */
    void expire(int timer) {
        long cycle = expiry[timer];
        if (stride[timer] != 0) {
            expiry[timer] = cycle + stride[timer];
        } else {
            reload(timer, cycle);
        }
    }

    private void reload(int timer, long cycle) {
        if (!joined(timer)) {
            start(timer, audf[timer], cycle + PIPELINE);
            stride[timer] = period(timer, PIPELINE);
        } else if (isJoinedHigh(timer)) {
            reloadPair(timer - 1, cycle);
        } else {
            start(timer, WRAP - 1, cycle + 1);
            if (count[timer + 1] == 0) {
                expiry[timer + 1] = cycle + CARRY;
            } else {
                count[timer + 1]--;
            }
        }
    }

    /** Takes a set of timers, which includes their partners, through every expiry before {@code cycle}. */
    void skip(int timers, long cycle) {
        for (int rest = timers; rest != 0; rest &= rest - 1) {
            int timer = Integer.numberOfTrailingZeros(rest);
            if (!joined(timer)) {
                skipAlone(timer, cycle);
            } else if (!isJoinedHigh(timer)) {
                skipJoined(timer, cycle);
            }
        }
    }

    private void skipAlone(int timer, long cycle) {
        if (stride[timer] == 0 && expiry[timer] < cycle) {
            // The first period may be off the present clock's beat.
            skipOne(timer);
        }
        long first = expiry[timer];
        if (first < cycle) {
            int period = stride[timer];
            long periods = (cycle - 1 - first) / period + 1;
            expiry[timer] = first + periods * period;
            backlog.expired(timer, first, period, periods);
        }
    }

    private void skipJoined(int low, long cycle) {
        int high = low + 1;
        while (Math.min(expiry[low], expiry[high]) < cycle) {
            if (expiry[low] <= expiry[high]) {
                skipOne(low);
                continue;
            }
            skipOne(high);
            // With a high byte the period is long, and stepping is cheap enough.
            long first = expiry[low];
            if (audf[high] == 0 && first < cycle - CARRY) {
                int period = period(low, PIPELINE + CARRY);
                long periods = (cycle - CARRY - 1 - first) / period + 1;
                expiry[low] = first + periods * period;
                backlog.expired(low, first, period, periods);
                backlog.expired(high, first + CARRY, period, periods);
            }
        }
    }

    private void skipOne(int timer) {
        backlog.expired(timer, expiry[timer], 1, 1);
        expire(timer);
    }

    /** A slow clock hides the delay of reloading in the wait for its next tick. */
    private int period(int timer, int reloadDelay) {
        int divisor = divisor(timer);
        return divisor == Clocks.MACHINE ? audf[timer] + reloadDelay : (audf[timer] + 1) * divisor;
    }

    private void start(int timer, int ticks, long from) {
        int divisor = divisor(timer);
        long tick = isJoinedHigh(timer) || (held && timer >= 2) ? NEVER : clocks.nextTick(divisor, from);
        count[timer] = ticks;
        stride[timer] = 0;
        expiry[timer] = tick == NEVER ? NEVER : tick + (long) ticks * divisor;
    }

    private int divisor(int timer) {
        if ((timer & 1) == 0 && (audctl & (timer == 0 ? 0x40 : 0x20)) != 0) {
            return Clocks.MACHINE;
        }
        return (audctl & 0x01) != 0 ? Clocks.KHZ_15 : Clocks.KHZ_64;
    }

    private boolean joined(int timer) {
        return (audctl & (timer < 2 ? 0x10 : 0x08)) != 0;
    }

    private boolean isJoinedHigh(int timer) {
        return (timer & 1) != 0 && joined(timer);
    }

    @Override
    public void exchange(State state) {
        state.bits("audf", audf, 8);
        state.due("expiry", expiry);
        state.bits("count", count, 8);
        audctl = state.bits("audctl", audctl, 8);
        held = state.value("held", held);
        Arrays.fill(stride, 0);
    }
}

package playfield.emulator.pokey;

import static playfield.emulator.pokey.Clocks.NEVER;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** Runs what POKEY does by itself, in order of time, and decides which timers may lag. */
final class Events implements Stateful {
    private static final int[] TIMER_IRQS = {Interrupts.TIMER_1, Interrupts.TIMER_2, 0, Interrupts.TIMER_4};
    private static final int RESTART_DELAY = 3;
    private static final int RESYNC_DELAY = 2;

    private final Timers timers;
    private final Voices voices;
    private final SerialPort serial;
    private final Keyboard keyboard;
    private final Interrupts interrupts;

    /** When a write to STIMER reloads the timers. */
    private long restartAt = NEVER;
    /** When two-tone mode reloads timers 0 and 1. */
    private long resyncAt = NEVER;
    /** The timers, one bit each, whose every expiry is an event. The others lag until something depends on them. */
    private int watched;
    /** Those of them that may drive an interrupt or the serial port, and not only sound. */
    private int wired;
    /** No event comes before this cycle. Zero where that is not known. */
    private long quietUntil;

    Events(Timers timers, Voices voices, SerialPort serial, Keyboard keyboard, Interrupts interrupts) {
        this.timers = timers;
        this.voices = voices;
        this.serial = serial;
        this.keyboard = keyboard;
        this.interrupts = interrupts;
    }

    /** Takes a write to STIMER. */
    void restartTimers(long cycle) {
        restartAt = cycle + RESTART_DELAY;
    }

    /** Says that an event may now come sooner. */
    void changed() {
        quietUntil = 0;
    }

    /** A cycle before which the IRQ line cannot change by itself. */
    long next() {
        long next = Math.min(keyboard.nextEvent(), nextControlEvent());
        for (int rest = wiredTimers(); rest != 0; rest &= rest - 1) {
            next = Math.min(next, timers.nextExpiry(Integer.numberOfTrailingZeros(rest)));
        }
        return next == NEVER ? NEVER : next + 1;
    }

    void runBefore(long cycle) {
        if (cycle > quietUntil) {
            run(cycle);
        }
    }

    private void run(long cycle) {
        keyboard.runBefore(cycle);
        long control = nextControlEvent();
        while (true) {
            int timer = timers.first(watched);
            long expiry = timers.expiry(timer);
            if (expiry >= cycle && control >= cycle) {
                quietUntil = Math.min(Math.min(expiry, control), keyboard.nextEvent());
                return;
            } else if (control <= expiry) {
                runControlEvents(control);
                control = nextControlEvent();
            } else if ((wired >> timer & 1) != 0) {
                expireWired(timer, expiry);
                control = nextControlEvent();
            } else {
                timers.expire(timer);
                voices.pulse(timer, expiry);
                serial.pulses(timer, 1);
            }
        }
    }

    private long nextControlEvent() {
        return Math.min(serial.nextEvent(), Math.min(restartAt, resyncAt));
    }

    private void expireWired(int timer, long cycle) {
        timers.expire(timer);
        voices.pulse(timer, cycle);
        if ((interrupts.armed() & TIMER_IRQS[timer]) != 0) {
            interrupts.raise(TIMER_IRQS[timer]);
        }
        if (serial.resynchronizes(timer)) {
            resyncAt = cycle + RESYNC_DELAY;
        }
        if ((timer & 1) != 0) {
            serial.pulse(timer, cycle);
            holdTimers(cycle);
        }
    }

    /** These come before the timers' expiries on their cycle, so a reload cancels one. */
    private void runControlEvents(long cycle) {
        if (restartAt == cycle) {
            restartAt = NEVER;
            settle(Timers.ALL, cycle);
            timers.reloadPair(0, cycle);
            timers.reloadPair(2, cycle);
            voices.restart(cycle);
        }
        if (resyncAt == cycle) {
            resyncAt = NEVER;
            settle(0b0011, cycle);
            timers.reloadPair(0, cycle);
        }
        if (serial.nextEvent() == cycle) {
            serial.runEvents(cycle);
            watch(cycle);
            holdTimers(cycle);
        }
    }

    void holdTimers(long cycle) {
        if (serial.holdsTimers() != timers.isHeld()) {
            settle(0b1100, cycle);
            timers.hold(serial.holdsTimers(), cycle);
        }
    }

    /** Brings those of these timers that lag up to {@code cycle}. */
    void settle(int someTimers, long cycle) {
        timers.skip(someTimers & ~watched, cycle);
    }

    /** Call it after a write to IRQEN. A handler turns its source off and on again, so no timer stops being watched. */
    void watchEnabled(long cycle) {
        wired = wiredTimers();
        if ((wired & ~watched) != 0) {
            int stillWatched = watched;
            watch(cycle);
            watched |= stillWatched;
        }
    }

    /** Call it after any other change to what the timers drive, or to an event's time. */
    void watch(long cycle) {
        wired = wiredTimers();
        int wanted = wantedTimers();
        settle(wanted, cycle);
        watched = wanted;
        changed();
    }

    private int wantedTimers() {
        return timers.withPartners(voices.watchedTimers() | wired);
    }

    private int wiredTimers() {
        int armed = interrupts.armed();
        return serial.watchedTimers()
                | (armed & (Interrupts.TIMER_1 | Interrupts.TIMER_2))
                | (armed & Interrupts.TIMER_4) << 1;
    }

    @Override
    public void exchange(State state) {
        restartAt = state.due("restartAt", restartAt);
        resyncAt = state.due("resyncAt", resyncAt);
        if (state.restoring()) {
            wired = wiredTimers();
            watched = wantedTimers();
            changed();
        }
    }
}

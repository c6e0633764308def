package playfield.emulator.pokey;

import static playfield.emulator.pokey.Clocks.NEVER;

import java.util.stream.IntStream;
import playfield.emulator.input.Key;
import playfield.emulator.sound.Synthesizer;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/**
 * The chip at $D200. Nothing ticks it: every call gives the cycle, and it catches up by going from event to event.
 * What happens on a cycle comes before a write on that cycle, and shows to a read on the next. Its driver must call
 * {@link #catchUp} at {@link #nextEvent} at the latest, and then look at {@link #irq}.
 */
public final class Pokey implements Stateful {
    private static final int AUDCTL = 0x8;
    private static final int STIMER = 0x9;
    private static final int SKRES = 0xA;
    private static final int POTGO = 0xB;
    private static final int SEROUT = 0xD;
    private static final int IRQEN = 0xE;
    private static final int SKCTL = 0xF;

    private static final int ALLPOT = 0x8;
    private static final int KBCODE = 0x9;
    private static final int RANDOM = 0xA;
    private static final int SERIN = 0xD;
    private static final int IRQST = 0xE;
    private static final int SKSTAT = 0xF;

    private final Clocks clocks = new Clocks();
    private final Interrupts interrupts = new Interrupts();
    private final Keyboard keyboard = new Keyboard(clocks, interrupts);
    private final Pots pots = new Pots(clocks);
    private final Timers timers = new Timers(clocks, this::expiredUnwatched);
    private final Synthesizer synthesizer;
    private final Voices voices;
    private final SerialPort serial;
    private final Events events;

    private int audctl;

    public Pokey(Synthesizer synthesizer, SerialPeer peer) {
        this.synthesizer = synthesizer;
        voices = new Voices(clocks, synthesizer);
        serial = new SerialPort(peer, interrupts);
        events = new Events(timers, voices, serial, keyboard, interrupts);
    }

    /** Reads a register. No read changes the chip, so this serves the debugger too. */
    public int read(int address, long cycle) {
        int register = address & 0xF;
        return switch (register) {
            case ALLPOT -> pots.allpot(cycle);
            case RANDOM -> clocks.random(cycle);
            case KBCODE, SERIN, IRQST, SKSTAT -> readStatus(register, cycle);
            default -> register < ALLPOT ? pots.read(register, cycle) : 0xFF;
        };
    }

    /** The cycle before which a register reads as it does in this one, unless {@link #nextEvent} comes sooner. */
    public long steadyUntil(int address, long cycle) {
        return switch (address & 0xF) {
            case KBCODE, SERIN, IRQST -> NEVER;
            case SKSTAT -> serial.nextLow(cycle);
            default -> 0;
        };
    }

    private int readStatus(int register, long cycle) {
        catchUp(cycle);
        return switch (register) {
            case KBCODE -> keyboard.kbcode();
            case SERIN -> serial.serin();
            case IRQST -> interrupts.irqst();
            default -> ~(interrupts.errors() | serial.status(cycle) | keyboard.status()) & 0xFF;
        };
    }

    public PokeyState view(long cycle) {
        return new PokeyState(
                IntStream.range(0, 4)
                        .mapToObj(i -> new PokeyState.Channel(timers.audf(i), voices.audc(i), timers.fullPeriod(i)))
                        .toList(),
                audctl,
                serial.skctl(),
                interrupts.enabled(),
                read(IRQST, cycle),
                read(SKSTAT, cycle),
                read(KBCODE, cycle),
                read(SERIN, cycle),
                read(RANDOM, cycle),
                read(ALLPOT, cycle),
                IntStream.range(0, ALLPOT).mapToObj(pot -> read(pot, cycle)).toList());
    }

    public void write(int address, int value, long cycle) {
        int register = address & 0xF;
        if (onlySounds(address)) {
            if (value != voices.audc(register >> 1)) {
                writeAudc(register >> 1, value, cycle);
            }
        } else if (register == IRQEN) {
            catchUp(cycle + 1);
            interrupts.enable(value);
            events.watchEnabled(cycle + 1);
        } else {
            writeControl(register, value, cycle);
        }
    }

    private void writeControl(int register, int value, long cycle) {
        catchUp(cycle + 1);
        switch (register) {
            case AUDCTL -> writeAudctl(value, cycle);
            case STIMER -> events.restartTimers(cycle);
            case SKRES -> interrupts.clearErrors();
            case POTGO -> pots.start(cycle);
            case SEROUT -> serial.setSerout(value);
            case SKCTL -> writeSkctl(value, cycle);
            default -> writeAudf(register, value, cycle);
        }
        events.watch(cycle + 1);
    }

    /** Whether a write to that address leaves {@link #nextEvent} and the interrupts alone. */
    public static boolean onlySounds(int address) {
        return (address & (AUDCTL | 1)) == 1;
    }

    private void writeAudc(int channel, int value, long cycle) {
        catchUp(cycle + 1);
        if (voices.needsPulsesBefore(channel, value)) {
            events.settle(timers.withPartners(1 << channel), cycle + 1);
        }
        int heard = voices.watchedTimers();
        voices.setAudc(channel, value, cycle);
        if (voices.watchedTimers() != heard) {
            events.watch(cycle + 1);
        }
    }

    private void writeAudf(int register, int value, long cycle) {
        if (register < AUDCTL) {
            events.settle(timers.withPartners(1 << (register >> 1)), cycle + 1);
            timers.setAudf(register >> 1, value);
        }
    }

    private void writeAudctl(int value, long cycle) {
        if (value != audctl) {
            events.settle(Timers.ALL, cycle + 1);
            audctl = value;
            timers.reclock(value, clocks.running(), cycle);
            clocks.setShortNoise((value & 0x80) != 0);
            voices.setAudctl(value, cycle);
        }
    }

    private void writeSkctl(int value, long cycle) {
        events.settle(Timers.ALL, cycle + 1);
        pots.setFast((value & 0x04) != 0, cycle);
        timers.reclock(audctl, (value & 0x03) != 0, cycle);
        keyboard.setSkctl(value, cycle);
        serial.setSkctl(value, cycle);
        events.holdTimers(cycle);
    }

    public void setKey(Key key, boolean down, long cycle) {
        catchUp(cycle);
        keyboard.setKey(key, down, cycle);
        events.changed();
    }

    public void setPaddle(int pot, int position, long cycle) {
        pots.setPosition(pot, position, cycle);
    }

    /** Says that the serial peer has changed what it will send. Catch up to {@code cycle} before it does. */
    public void peerChanged(long cycle) {
        serial.listen(cycle);
        events.watch(cycle);
    }

    /** Brings every part that lags up to {@code cycle}, and finishes the sound so far. Call it at least once a frame. */
    public void finish(long cycle) {
        catchUp(cycle);
        events.settle(Timers.ALL, cycle);
        events.watch(cycle);
        pots.runTo(cycle);
        voices.captureBefore(cycle);
        synthesizer.finish(cycle);
    }

    /** Whether the chip holds the IRQ line low. */
    public boolean irq() {
        return interrupts.irq();
    }

    /** A cycle before which the IRQ line cannot change by itself. */
    public long nextEvent() {
        return events.next();
    }

    /** Runs everything that happens before {@code cycle}. */
    public void catchUp(long cycle) {
        events.runBefore(cycle);
    }

    private void expiredUnwatched(int timer, long first, int period, long count) {
        voices.pulses(timer, first, period, count);
        serial.pulses(timer, count);
    }

    /** Call {@link #finish} before saving, so that equal machines give equal states. */
    @Override
    public void exchange(State state) {
        state.part("clocks", clocks);
        state.part("interrupts", interrupts);
        state.part("keyboard", keyboard);
        state.part("pots", pots);
        state.part("timers", timers);
        state.part("voices", voices);
        state.part("serial", serial);
        state.part("synthesizer", synthesizer);
        audctl = state.bits("audctl", audctl, 8);
        events.exchange(state);
    }
}

package playfield.emulator.pokey;

import static playfield.emulator.pokey.Clocks.NEVER;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The two shift registers. Each moves a bit on every second pulse of its timer. */
final class SerialPort implements Stateful {
    private static final int TWO_TONE = 0x08;
    private static final int ASYNCHRONOUS = 0x10;
    private static final int CLOCK_SELECT = 0x70;
    private static final int FORCE_BREAK = 0x80;
    private static final int EXTERNAL_CLOCK = -1;
    private static final int FRAME_BITS = 10;
    private static final int SHIFT_DELAY = 2;
    private static final int EMPTY = -1;

    private final SerialPeer peer;
    private final Interrupts interrupts;
    private int skctl;

    private int serout = EMPTY;
    private int sending;
    /** Bits of the frame that have yet to end, the one on the line included. */
    private int bitsToSend;

    private boolean mark = true;
    private boolean outputPhase;
    private long shiftAt = NEVER;
    private long sendingSince;

    private int serin;
    private int received;
    /** Bits of the frame that have yet to be sampled; zero between frames. */
    private int bitsToReceive;

    private boolean inputPhase;
    private long startBitAt = NEVER;

    SerialPort(SerialPeer peer, Interrupts interrupts) {
        this.peer = peer;
        this.interrupts = interrupts;
    }

    int skctl() {
        return skctl;
    }

    int serin() {
        return serin;
    }

    /** SKSTAT's bits for a low input line and for a busy input register, set when true. */
    int status(long cycle) {
        return (peer.isHigh(cycle) ? 0 : 0x10) | (bitsToReceive > 0 && bitsToReceive < FRAME_BITS ? 0x02 : 0);
    }

    /** The first cycle from this one on in which the input line is low. */
    long nextLow(long cycle) {
        return peer.nextLow(cycle);
    }

    void setSerout(int value) {
        serout = initializing() ? EMPTY : value;
    }

    void setSkctl(int value, long cycle) {
        skctl = value;
        if ((value & CLOCK_SELECT) == 0) {
            outputPhase = false;
            inputPhase = false;
        }
        if (initializing()) {
            serout = EMPTY;
            bitsToSend = 0;
            bitsToReceive = 0;
            shiftAt = NEVER;
            interrupts.setOutputComplete(true);
        }
        listen(cycle + 1);
    }

    /** Looks for the peer's next start bit. */
    void listen(long cycle) {
        boolean ready = bitsToReceive == 0 && !initializing() && inputTimer() != EXTERNAL_CLOCK;
        startBitAt = ready ? peer.nextLow(cycle) : NEVER;
    }

    /** Asynchronous mode keeps timers 2 and 3 in reset until a start bit, so that they sample mid-bit. */
    boolean holdsTimers() {
        return (skctl & ASYNCHRONOUS) != 0 && bitsToReceive == 0;
    }

    /** In two-tone mode the timer that makes the tone restarts both. Timer 1 always counts as that timer. */
    boolean resynchronizes(int timer) {
        return (skctl & TWO_TONE) != 0 && (timer == 1 || (timer == 0 && mark && (skctl & FORCE_BREAK) == 0));
    }

    /** The timers, one bit each, whose pulses must come one by one and in order. */
    int watchedTimers() {
        int timers = (skctl & TWO_TONE) != 0 ? 0b0011 : 0;
        if (isSending() && outputTimer() != EXTERNAL_CLOCK) {
            timers |= 1 << outputTimer();
        }
        return bitsToReceive > 0 || startBitAt != NEVER ? timers | 0b1000 : timers;
    }

    long nextEvent() {
        return Math.min(shiftAt, startBitAt);
    }

    void runEvents(long cycle) {
        if (startBitAt == cycle) {
            startBitAt = NEVER;
            bitsToReceive = FRAME_BITS;
            inputPhase |= (skctl & ASYNCHRONOUS) != 0;
        }
        if (shiftAt == cycle) {
            shiftAt = NEVER;
            shiftOut(cycle);
        }
    }

    void pulse(int timer, long cycle) {
        pulses(timer, 1);
        if (timer == outputTimer() && outputPhase && isSending()) {
            shiftAt = cycle + SHIFT_DELAY;
        }
        if (timer == inputTimer() && !inputPhase && bitsToReceive > 0) {
            shiftIn(cycle);
        }
    }

    /** Keeps the clocks' phases right through pulses that shift nothing. */
    void pulses(int timer, long count) {
        boolean odd = (count & 1) != 0;
        outputPhase ^= odd && timer == outputTimer();
        inputPhase ^= odd && timer == inputTimer();
    }

    private void shiftOut(long cycle) {
        if (bitsToSend > 1) {
            bitsToSend--;
            mark = bitsToSend == 1 || (sending >> (FRAME_BITS - 1 - bitsToSend) & 1) != 0;
            if (bitsToSend == 1 && (skctl & (TWO_TONE | FORCE_BREAK)) == 0) {
                peer.receive(sending, (int) ((cycle - sendingSince) / (FRAME_BITS - 1)), cycle);
                listen(cycle + 1);
            }
            return;
        }
        boolean idle = serout == EMPTY;
        interrupts.setOutputComplete(idle);
        bitsToSend = idle ? 0 : FRAME_BITS;
        if (!idle) {
            sending = serout;
            serout = EMPTY;
            sendingSince = cycle;
            mark = false;
            interrupts.raise(Interrupts.OUTPUT_READY);
        }
    }

    private void shiftIn(long cycle) {
        boolean high = peer.isHigh(cycle);
        bitsToReceive--;
        if (bitsToReceive == 0) {
            serin = received;
            if (!high) {
                interrupts.flagFramingError();
            }
            interrupts.raise(Interrupts.INPUT_READY);
        } else if (bitsToReceive == FRAME_BITS - 1 && high) {
            bitsToReceive = 0;
        } else {
            received = received >> 1 | (high ? 0x80 : 0);
        }
        listen(cycle + 1);
    }

    private boolean isSending() {
        return bitsToSend > 0 || serout != EMPTY;
    }

    private boolean initializing() {
        return (skctl & 0x03) == 0;
    }

    private int outputTimer() {
        return switch (skctl >> 5 & 3) {
            case 0 -> EXTERNAL_CLOCK;
            case 3 -> 1;
            default -> 3;
        };
    }

    private int inputTimer() {
        return (skctl & 0x30) == 0 ? EXTERNAL_CLOCK : 3;
    }

    @Override
    public void exchange(State state) {
        skctl = state.bits("skctl", skctl, 8);
        serout = state.within("serout", serout, EMPTY, 0xFF);
        sending = state.bits("sending", sending, 8);
        bitsToSend = state.within("bitsToSend", bitsToSend, 0, FRAME_BITS);
        mark = state.value("mark", mark);
        outputPhase = state.value("outputPhase", outputPhase);
        shiftAt = state.due("shiftAt", shiftAt);
        sendingSince = state.cycle("sendingSince", sendingSince);
        serin = state.bits("serin", serin, 8);
        received = state.bits("received", received, 8);
        bitsToReceive = state.within("bitsToReceive", bitsToReceive, 0, FRAME_BITS);
        inputPhase = state.value("inputPhase", inputPhase);
        startBitAt = state.due("startBitAt", startBitAt);
    }
}

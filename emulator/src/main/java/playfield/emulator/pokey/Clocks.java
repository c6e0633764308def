package playfield.emulator.pokey;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/**
 * What runs freely from the end of initialization mode, and so is a function of time: the 64 kHz and 15 kHz clocks
 * and the noise generators.
 */
final class Clocks implements Stateful {
    static final long NEVER = Long.MAX_VALUE;
    static final int MACHINE = 1;
    static final int KHZ_64 = 28;
    static final int KHZ_15 = 114;
    static final int POLY5_PERIOD = 31;

    // Both dividers restart partway through their counts.
    private static final int FIRST_64_KHZ_TICK = 24;
    private static final int FIRST_15_KHZ_TICK = 83;

    // The patterns as the sound circuits see them, first bit lowest.
    private static final int POLY4 = 0b101001101110000;
    private static final int POLY5 = ~0b1100101101111010100010011100000;
    private static final int POLY9_PERIOD = (1 << 9) - 1;
    private static final int POLY17_PERIOD = (1 << 17) - 1;
    private static final byte[] POLY9 = randomSequence(9);
    private static final byte[] POLY17 = randomSequence(17);

    private boolean running;
    private boolean shortNoise;
    private long startedAt;
    private long stoppedAt = -8;

    /** The top eight bits of a shift register, cycle by cycle from all ones. */
    private static byte[] randomSequence(int bits) {
        int register = (1 << bits) - 1;
        var sequence = new byte[register];
        for (int i = 0; i < sequence.length; i++) {
            sequence[i] = (byte) (register >> (bits - 8));
            register = register >> 1 | ((register ^ register >> 5) & 1) << (bits - 1);
        }
        return sequence;
    }

    boolean running() {
        return running;
    }

    void setRunning(boolean run, long cycle) {
        running = run;
        if (run) {
            startedAt = cycle;
        } else {
            stoppedAt = cycle;
        }
    }

    void setShortNoise(boolean nineBits) {
        shortNoise = nineBits;
    }

    /** The first tick at or after {@code cycle} of the clock with this divisor. */
    long nextTick(int divisor, long cycle) {
        if (divisor == MACHINE) {
            return cycle;
        }
        if (!running) {
            return NEVER;
        }
        return divisor == KHZ_64
                ? align(startedAt + FIRST_64_KHZ_TICK, KHZ_64, cycle)
                : align(startedAt + FIRST_15_KHZ_TICK, KHZ_15, cycle);
    }

    private static long align(long first, int period, long cycle) {
        return cycle <= first ? first : first + (cycle - first + period - 1) / period * period;
    }

    int random(long cycle) {
        if (running) {
            return longNoise(cycle);
        }
        long onesShiftedIn = Math.max(0, Math.min(8, cycle - stoppedAt - 1));
        return (longNoise(cycle) | 0xFF00 >> onesShiftedIn) & 0xFF;
    }

    int poly4(long cycle) {
        return running ? POLY4 >> (int) (steps(cycle) % 15) & 1 : 0;
    }

    int poly5(long cycle) {
        return running ? POLY5 >> (int) (steps(cycle) % POLY5_PERIOD) & 1 : 1;
    }

    int poly9or17(long cycle) {
        return running ? ~longNoise(cycle) & 1 : 0;
    }

    private int longNoise(long cycle) {
        long steps = steps(cycle);
        return (shortNoise ? POLY9[(int) (steps % POLY9_PERIOD)] : POLY17[(int) (steps % POLY17_PERIOD)]) & 0xFF;
    }

    private long steps(long cycle) {
        return Math.max(0, cycle - startedAt - 1);
    }

    @Override
    public void exchange(State state) {
        running = state.value("running", running);
        shortNoise = state.value("shortNoise", shortNoise);
        startedAt = state.cycle("startedAt", startedAt);
        stoppedAt = state.cycle("stoppedAt", stoppedAt);
    }
}

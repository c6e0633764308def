package playfield.emulator.sound;

import static playfield.emulator.machine.Sound.SAMPLE_RATE;

import java.util.Arrays;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/**
 * Makes mono sound from steps in level. Each step is added as a band-limited impulse, and the impulses are summed with
 * a leak that removes DC as the Atari's amplifier does. The work is in integers, so every host gives the same samples.
 */
public final class Synthesizer implements Stateful {
    /** POKEY's loudest level. It leaves room for the console speaker and for overshoot. */
    public static final int FULL_SCALE = 22_000;

    private static final int TAPS = 24;
    private static final int PHASE_BITS = 7;
    private static final int GAIN_BITS = 15;
    /** A leak of 1/128 a sample is a time constant of 2.7 ms. */
    private static final int LEAK_BITS = 7;
    /** As a share of the sample rate: 19.2 kHz, so that the filter has closed by the time that aliasing would be heard. */
    private static final double CUTOFF = 0.4;
    /** Room for a frame and a quarter. */
    private static final int CAPACITY = 1280;

    private static final int[][] IMPULSES = impulses();

    /** Samples in a cycle, with 32 bits of fraction like every position here. */
    private final long samplesPerCycle;

    private final int[] impulseSums = new int[CAPACITY + TAPS];
    private final short[] samples = new short[SAMPLE_RATE + CAPACITY];
    private int used;
    private int finished;
    private long baseCycle;
    private long basePosition;
    private int sum;

    public Synthesizer(double cyclesPerSecond) {
        samplesPerCycle = Math.round(SAMPLE_RATE / cyclesPerSecond * (1L << 32));
    }

    /** A Blackman-windowed sinc for each fraction of a sample, rounded so that each has exactly unit gain. */
    private static int[][] impulses() {
        var impulses = new int[1 << PHASE_BITS][TAPS];
        for (int phase = 0; phase < impulses.length; phase++) {
            int total = 0;
            for (int tap = 0; tap < TAPS; tap++) {
                double x = tap + 1 - TAPS / 2.0 - (phase + 0.5) / impulses.length;
                double angle = 2 * Math.PI * x / TAPS;
                double window = 0.42 + 0.5 * StrictMath.cos(angle) + 0.08 * StrictMath.cos(2 * angle);
                double sinc = StrictMath.sin(2 * Math.PI * CUTOFF * x) / (Math.PI * x);
                impulses[phase][tap] = (int) Math.round(window * sinc * (1 << GAIN_BITS));
                total += impulses[phase][tap];
            }
            impulses[phase][TAPS / 2] += (1 << GAIN_BITS) - total;
        }
        return impulses;
    }

    /** Changes the level by {@code change}, at a cycle since the last {@link #finish}. Steps may come in any order. */
    public void step(long cycle, int change) {
        long position = positionOf(Math.max(cycle, baseCycle));
        int first = (int) (position >> 32);
        int[] impulse = IMPULSES[(int) position >>> (32 - PHASE_BITS)];
        for (int tap = 0; tap < TAPS; tap++) {
            impulseSums[first + tap] += change * impulse[tap];
        }
        used = Math.max(used, first + TAPS);
    }

    /** Makes the samples up to {@code cycle}, before which no step may come later. Call it at least once a frame. */
    public void finish(long cycle) {
        long position = positionOf(cycle);
        int count = (int) (position >> 32);
        if (finished + count > samples.length) {
            finished = 0;
        }
        int level = sum;
        int made = 0;
        // Once the level has leaked away and no impulse is left, the rest is silence.
        for (; made < count && (made < used || level >>> LEAK_BITS != 0); made++) {
            level += impulseSums[made] - (level >> LEAK_BITS);
            samples[finished + made] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, level >> GAIN_BITS));
        }
        Arrays.fill(samples, finished + made, finished + count, (short) 0);
        finished += count;
        sum = level;
        int kept = Math.max(0, used - count);
        System.arraycopy(impulseSums, count, impulseSums, 0, kept);
        Arrays.fill(impulseSums, kept, used, 0);
        used = kept;
        baseCycle = cycle;
        basePosition = position & 0xFFFF_FFFFL;
    }

    /** The samples finished since the last call. More than a second of them are dropped. */
    public short[] take() {
        short[] taken = Arrays.copyOf(samples, finished);
        finished = 0;
        return taken;
    }

    private long positionOf(long cycle) {
        return basePosition + (cycle - baseCycle) * samplesPerCycle;
    }

    /** Finish up to the present first: all that is kept is the tail of the last impulses. */
    @Override
    public void exchange(State state) {
        int[] tail = Arrays.copyOf(impulseSums, TAPS);
        state.array("tail", tail);
        baseCycle = state.within("cycle", baseCycle, state.now(), state.now());
        basePosition = state.within("position", basePosition, 0, 0xFFFF_FFFFL);
        sum = state.value("sum", sum);
        if (state.restoring()) {
            Arrays.fill(impulseSums, 0);
            System.arraycopy(tail, 0, impulseSums, 0, TAPS);
            used = TAPS;
            finished = 0;
        }
    }
}

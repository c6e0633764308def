package playfield.emulator.pokey;

import static playfield.emulator.pokey.Clocks.NEVER;

import playfield.emulator.sound.Synthesizer;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The four sound channels, from their timers' pulses to the mixed level: distortion, high-pass filters and volume. */
final class Voices implements Stateful {
    private static final int UNGATED = 0x80;
    private static final int POLY4 = 0x40;
    private static final int SQUARE = 0x20;
    private static final int VOLUME_ONLY = 0x10;
    private static final int VOLUME = 0x0F;
    private static final int FILTER_DELAY = 2;

    /** Each volume's share of the mix. The four bits' weights are not quite powers of two. */
    private static final int[] DAC = {0, 6, 13, 19, 28, 34, 41, 47, 56, 62, 69, 75, 84, 90, 97, 103};

    private static final int[] LEVELS = saturationCurve();

    private final Clocks clocks;
    private final Synthesizer synthesizer;
    private final int[] audc = new int[4];
    /** When the filters of channels 0 and 1 next capture their channel's output. */
    private final long[] captureAt = {NEVER, NEVER};

    // One bit for each channel.
    private int outputs;
    private int filtered;
    private int captured = 0b11;

    // What the control registers amount to.
    private int sounding;
    private int forced;
    private final int[] weights = new int[4];

    private int level;

    Voices(Clocks clocks, Synthesizer synthesizer) {
        this.clocks = clocks;
        this.synthesizer = synthesizer;
    }

    /** The mix is linear up to a total volume of 12, and then flattens to about twice one loud channel. */
    private static int[] saturationCurve() {
        double knee = 0.2;
        double steepness = 3.5;
        var curve = new double[4 * DAC[VOLUME] + 1];
        for (int sum = 0; sum < curve.length; sum++) {
            double x = sum / (curve.length - 1.0);
            curve[sum] = x < knee ? x : knee - StrictMath.expm1(steepness * (knee - x)) / steepness;
        }
        var levels = new int[curve.length];
        for (int sum = 0; sum < curve.length; sum++) {
            levels[sum] = (int) (Synthesizer.FULL_SCALE * curve[sum] / curve[curve.length - 1]);
        }
        return levels;
    }

    /** The timers, one bit each, whose pulses must come one by one and in order. */
    int watchedTimers() {
        return filtered | filtered << 2 | sounding;
    }

    /** Whether a lagging timer must catch up before this control value. A player of samples changes only volumes. */
    boolean needsPulsesBefore(int channel, int control) {
        return ((audc[channel] ^ control) & (UNGATED | POLY4 | SQUARE)) != 0 || isSounding(control);
    }

    private static boolean isSounding(int control) {
        return (control & VOLUME) != 0 && (control & VOLUME_ONLY) == 0;
    }

    int audc(int channel) {
        return audc[channel];
    }

    void setAudc(int channel, int value, long cycle) {
        captureBefore(cycle);
        audc[channel] = value;
        weigh(channel);
        mix(cycle);
    }

    private void weigh(int channel) {
        int control = audc[channel];
        int bit = 1 << channel;
        sounding = isSounding(control) ? sounding | bit : sounding & ~bit;
        forced = (control & VOLUME_ONLY) != 0 ? forced | bit : forced & ~bit;
        weights[channel] = DAC[control & VOLUME];
    }

    void setAudctl(int audctl, long cycle) {
        captureBefore(cycle);
        filtered = (audctl >> 2 & 1) | (audctl & 2);
        for (int channel = 0; channel < 2; channel++) {
            if ((filtered & 1 << channel) == 0) {
                captured |= 1 << channel;
                captureAt[channel] = NEVER;
            }
        }
        mix(cycle);
    }

    void restart(long cycle) {
        captureBefore(cycle);
        outputs = 0b1111;
        mix(cycle);
    }

    void pulse(int channel, long cycle) {
        if (filtered != 0) {
            captureBefore(cycle);
            if ((filtered << 2 & 1 << channel) != 0) {
                captureAt[channel - 2] = cycle + FILTER_DELAY;
            }
        }
        int flip = flipBy(channel, cycle) & gate(channel, cycle);
        outputs ^= flip << channel;
        if ((sounding >> channel & flip) != 0) {
            mix(cycle);
        }
    }

    /** Leaves a channel that nobody hears as a run of pulses would have. */
    void pulses(int channel, long first, int period, long count) {
        int control = audc[channel];
        if ((control & (UNGATED | SQUARE)) == (UNGATED | SQUARE)) {
            outputs ^= (int) (count & 1) << channel;
        } else if ((control & SQUARE) != 0) {
            // Two rounds of the gate's pattern toggle an even number of times.
            for (long i = count % (2 * Clocks.POLY5_PERIOD) - 1; i >= 0; i--) {
                outputs ^= gate(channel, first + i * period) << channel;
            }
        } else {
            // Only the last sample of the noise remains.
            for (long i = count - 1; i >= Math.max(0, count - Clocks.POLY5_PERIOD); i--) {
                if (gate(channel, first + i * period) != 0) {
                    outputs ^= flipBy(channel, first + i * period) << channel;
                    break;
                }
            }
        }
    }

    /** One if a pulse gets through. Noise reaches each channel a cycle after the one before it. */
    private int gate(int channel, long cycle) {
        return (audc[channel] & UNGATED) != 0 ? 1 : clocks.poly5(cycle - channel);
    }

    /** One if a pulse that gets through changes the output. These are numbers, as a branch on noise is slow. */
    private int flipBy(int channel, long cycle) {
        if ((audc[channel] & SQUARE) != 0) {
            return 1;
        }
        int noise = (audc[channel] & POLY4) != 0 ? clocks.poly4(cycle - channel) : clocks.poly9or17(cycle - channel);
        return noise ^ (outputs >> channel & 1);
    }

    void captureBefore(long cycle) {
        while (Math.min(captureAt[0], captureAt[1]) < cycle) {
            int channel = captureAt[0] <= captureAt[1] ? 0 : 1;
            captured ^= (captured ^ outputs) & 1 << channel;
            mix(captureAt[channel]);
            captureAt[channel] = NEVER;
        }
    }

    void mix(long cycle) {
        int high = (outputs ^ captured) | forced;
        int sum = 0;
        for (int channel = 0; channel < 4; channel++) {
            sum += (high >> channel & 1) * weights[channel];
        }
        if (LEVELS[sum] != level) {
            synthesizer.step(cycle, LEVELS[sum] - level);
            level = LEVELS[sum];
        }
    }

    @Override
    public void exchange(State state) {
        state.bits("audc", audc, 8);
        state.due("captureAt", captureAt);
        outputs = state.bits("outputs", outputs, 4);
        filtered = state.bits("filtered", filtered, 2);
        captured = state.bits("captured", captured, 2);
        level = state.within("level", level, 0, Synthesizer.FULL_SCALE);
        for (int channel = 0; channel < 4; channel++) {
            weigh(channel);
        }
    }
}

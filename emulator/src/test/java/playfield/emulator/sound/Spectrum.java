package playfield.emulator.sound;

import playfield.emulator.machine.Sound;

/** Measures sound. */
public final class Spectrum {
    private Spectrum() {}

    /** The amplitude of one frequency. It is exact when the samples hold a whole number of its periods. */
    public static double amplitude(short[] samples, double hertz) {
        double real = 0;
        double imaginary = 0;
        for (int i = 0; i < samples.length; i++) {
            double angle = 2 * Math.PI * hertz * i / Sound.SAMPLE_RATE;
            real += samples[i] * Math.cos(angle);
            imaginary += samples[i] * Math.sin(angle);
        }
        return 2 * Math.hypot(real, imaginary) / samples.length;
    }

    /** The root of the mean square. */
    public static double loudness(short[] samples) {
        double sum = 0;
        for (short sample : samples) {
            sum += (double) sample * sample;
        }
        return Math.sqrt(sum / samples.length);
    }
}

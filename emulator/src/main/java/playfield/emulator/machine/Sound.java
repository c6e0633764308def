package playfield.emulator.machine;

/** A machine's sound: one channel of signed 16-bit samples. */
public interface Sound {
    int SAMPLE_RATE = 48_000;

    /** Takes the samples made since the last call, up to the present cycle. Samples left for long are dropped. */
    short[] takeSamples();
}

package playfield.workspace.session;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playfield.emulator.machine.Sound;

/** Feeds a sound device. Sound fades in and out wherever it starts or ends, because a jump in level is a click. */
final class Speaker {
    /** The queue that is aimed at just after a frame's sound is written. */
    static final int WANTED = Sound.SAMPLE_RATE * 80 / 1000;

    /** A device that reports a queue this long has stalled, or is ALSA after running dry. */
    private static final int STALLED = Sound.SAMPLE_RATE / 5;

    private static final int FADE = Sound.SAMPLE_RATE * 5 / 1000;

    private final Supplier<Optional<SoundDevice>> devices;
    private @Nullable SoundDevice device;
    private boolean playing;
    private int played;
    private short level;

    Speaker(Supplier<Optional<SoundDevice>> devices) {
        this.devices = devices;
    }

    /** Takes a device if none is held yet, so that one plugged in later is found by the next run. */
    void connect() {
        if (device == null) {
            device = devices.get().orElse(null);
        }
    }

    /** Plays samples, which it may change, and gives the nanoseconds by which the queue is longer than wanted. */
    long play(short[] samples) {
        if (device == null || samples.length == 0) {
            return 0;
        }
        int queued = device.queued();
        if (queued >= STALLED) {
            device.flush();
            queued = 0;
        }
        if (!playing || queued == 0) {
            device.write(new short[Math.max(0, WANTED - queued - samples.length)]);
            playing = true;
            played = 0;
        }
        for (int i = 0; i < samples.length && played < FADE; i++) {
            samples[i] = (short) (samples[i] * played++ / FADE);
        }
        device.write(samples);
        level = samples[samples.length - 1];
        return TimeUnit.SECONDS.toNanos(device.queued() - WANTED) / Sound.SAMPLE_RATE;
    }

    /** Ends the sound until more is played. */
    void rest() {
        if (device != null && playing) {
            short[] fade = new short[FADE];
            for (int i = 0; i < FADE; i++) {
                fade[i] = (short) (level * (FADE - 1 - i) / FADE);
            }
            device.write(fade);
        }
        playing = false;
    }

    void close() {
        if (device != null) {
            device.close();
        }
    }
}

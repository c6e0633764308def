package playfield.workspace.session;

import java.util.Optional;

/** Plays one channel of samples, at the rate that machines make them. */
public interface SoundDevice {
    /** The computer's default output, if it has one that is free. */
    static Optional<SoundDevice> open() {
        return LineDevice.open();
    }

    /** Queues samples without waiting. There is room for at least a quarter of a second. */
    void write(short[] samples);

    /** How many samples are written and not yet played. */
    int queued();

    /** Drops what is queued, and readies the device for more. */
    void flush();

    void close();
}

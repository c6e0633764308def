package playfield.workspace.session;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import playfield.emulator.machine.Sound;

/** A sound device of {@code javax.sound}. */
final class LineDevice implements SoundDevice {
    private static final int BUFFER_BYTES = Sound.SAMPLE_RATE / 4 * Short.BYTES;

    private final SourceDataLine line;

    private LineDevice(SourceDataLine line) {
        this.line = line;
    }

    static Optional<SoundDevice> open() {
        var format = new AudioFormat(Sound.SAMPLE_RATE, Short.SIZE, 1, true, false);
        try {
            SourceDataLine line = AudioSystem.getSourceDataLine(format);
            line.open(format, BUFFER_BYTES);
            line.start();
            return Optional.of(new LineDevice(line));
        } catch (LineUnavailableException | IllegalArgumentException noDevice) {
            return Optional.empty();
        }
    }

    @Override
    public void write(short[] samples) {
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asShortBuffer().put(samples);
        // More than fits would block, for good if the device has been unplugged.
        line.write(bytes.array(), 0, Math.min(bytes.capacity(), line.available() & -Short.BYTES));
    }

    @Override
    public int queued() {
        return (line.getBufferSize() - line.available()) / Short.BYTES;
    }

    @Override
    public void flush() {
        line.flush();
    }

    @Override
    public void close() {
        line.close();
    }
}

package playfield.workspace.capture;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.jspecify.annotations.Nullable;
import playfield.emulator.machine.Sound;
import playfield.workspace.files.AtomicFile;

/** Gathers sound for a WAV file. The samples wait on disk, since the file's header needs their number. */
public final class WavRecorder implements AutoCloseable {
    private static final AudioFormat FORMAT = new AudioFormat(Sound.SAMPLE_RATE, Short.SIZE, 1, true, false);
    private static final long MAX_BYTES = 6L * 60 * 60 * Sound.SAMPLE_RATE * Short.BYTES;

    private final FileChannel waiting;
    private @Nullable IOException failure;

    public WavRecorder() throws IOException {
        waiting = FileChannel.open(Files.createTempFile("playfield", ".pcm"), READ, WRITE, DELETE_ON_CLOSE);
    }

    /** A failure is kept for {@link #save} to throw. */
    public void add(short[] samples) {
        try {
            if (failure == null) {
                append(samples);
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    private void append(short[] samples) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asShortBuffer().put(samples);
        if (waiting.position() + bytes.capacity() > MAX_BYTES) {
            throw new IOException("a WAV file holds at most 6 hours");
        }
        Channels.newOutputStream(waiting).write(bytes.array());
    }

    public void save(Path file) throws IOException {
        if (failure != null) {
            throw failure;
        }
        long samples = waiting.size() / Short.BYTES;
        var sound = new AudioInputStream(Channels.newInputStream(waiting.position(0)), FORMAT, samples);
        AtomicFile.write(file, out -> AudioSystem.write(sound, AudioFileFormat.Type.WAVE, out));
    }

    @Override
    public void close() throws IOException {
        waiting.close();
    }
}

package playfield.workspace.launch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import playfield.emulator.input.InputRecording;
import playfield.emulator.input.RecordingException;
import playfield.workspace.files.FileProblems;

/** Reads the files that a run takes, refusing an oversized one without reading it all. */
public final class InputFiles {
    private InputFiles() {}

    public static InputRecording recording(Path file) throws LaunchException {
        byte[] bytes = read(file, InputRecording.MAX_FILE_SIZE, "the limit for a recording");
        try {
            return InputRecording.parse(new String(bytes, StandardCharsets.UTF_8));
        } catch (RecordingException e) {
            throw new LaunchException(file + ": " + e.getMessage(), e);
        }
    }

    /** Reads a file of at most {@code limit} bytes, which is the size of what {@code limitName} describes. */
    public static byte[] read(Path file, int limit, String limitName) throws LaunchException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new LaunchException(file + " is larger than " + limitName + ", which is " + limit + " bytes");
            }
            return bytes;
        } catch (IOException e) {
            throw new LaunchException("cannot read " + file + ": " + FileProblems.cause(e), e);
        }
    }
}

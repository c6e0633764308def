package playfield.ui.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import playfield.emulator.input.RecordingException;
import playfield.ui.frame.Workbench;
import playfield.workspace.files.AtomicFile;
import playfield.workspace.launch.LaunchException;

/** Reads and writes a run's files off the window's thread, and tells the user how it went. */
final class RunFiles {
    private RunFiles() {}

    interface Reader<T> {
        T read(Path file) throws LaunchException, RecordingException;
    }

    static <T> void read(Workbench bench, Path file, Reader<T> reader, Consumer<T> then) {
        bench.disk()
                .call(() -> read(file, reader), then, cause -> bench.dialogs().error("Could not load: " + cause + "."));
    }

    static void write(Workbench bench, Path file, byte[] content, Runnable then) {
        bench.disk()
                .run(
                        () -> AtomicFile.write(file, content),
                        () -> {
                            bench.dialogs().notice("Saved " + file);
                            then.run();
                        },
                        cause -> bench.dialogs().error("Could not save " + file + ": " + cause + "."));
    }

    private static <T> T read(Path file, Reader<T> reader) throws IOException {
        try {
            return reader.read(file);
        } catch (LaunchException e) {
            throw new IOException(e.getMessage(), e);
        } catch (RecordingException e) {
            throw new IOException(file + ", " + e.getMessage(), e);
        }
    }
}

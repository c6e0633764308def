package playfield.workspace.imported;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Finding;

/** One run of a command that the user has written for the system's shell. */
public final class BuildCommand {
    private static final int MOST_OUTPUT = 1 << 20;

    private final String command;
    private final Path folder;
    private @Nullable Process process;
    private boolean stopped;

    public BuildCommand(String command, Path folder) {
        this.command = command;
        this.folder = folder;
    }

    /** Runs it to its end, and gives its findings, among which is an error if it failed. */
    public List<Finding> run() throws IOException {
        Process started = start();
        started.getOutputStream().close();
        try (InputStream output = started.getInputStream()) {
            String text = new String(output.readNBytes(MOST_OUTPUT), Charset.defaultCharset());
            output.transferTo(OutputStream.nullOutputStream());
            return ToolMessages.read(text, started.onExit().join().exitValue(), folder);
        }
    }

    /** Ends the command and what it has started. Any thread may call this. */
    public synchronized void stop() {
        stopped = true;
        if (process != null) {
            List<ProcessHandle> started = process.descendants().toList();
            process.toHandle().destroyForcibly();
            started.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private synchronized Process start() throws IOException {
        if (stopped) {
            throw new IOException("it was stopped");
        }
        List<String> shell =
                File.separatorChar == '\\' ? List.of("cmd", "/c", command) : List.of("/bin/sh", "-c", command);
        process = new ProcessBuilder(shell)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        return process;
    }
}

package playfield.ui.session;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playfield.documents.FileNames;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Dialogs;
import playfield.workspace.fault.FullHeap;
import playfield.workspace.files.FileProblems;

/** Tells the user of an exception that nothing caught, and writes it to a log. */
public final class Faults {
    /** A fault in drawing comes again at every frame, and must neither fill the disk nor hide other faults. */
    private static final int MAX_TOLD = 20;

    private static final int TELLING_FRAMES = 8;

    private final Path log;
    private final Dialogs dialogs;
    private final Map<List<StackTraceElement>, Integer> counts = new HashMap<>();

    private Faults(Path log, Dialogs dialogs) {
        this.log = log;
        this.dialogs = dialogs;
    }

    public static void install(Workbench bench) {
        Thread.UncaughtExceptionHandler before = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler(new Faults(bench.folders().log(), bench.dialogs())::report);
        bench.onClosed(() -> Thread.setDefaultUncaughtExceptionHandler(before));
    }

    private synchronized void report(Thread thread, Throwable fault) {
        if (counts.merge(
                        Arrays.stream(fault.getStackTrace())
                                .limit(TELLING_FRAMES)
                                .toList(),
                        1,
                        Integer::sum)
                > MAX_TOLD) {
            return;
        }
        var trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        String details = "The details are in " + log + ".";
        try {
            Files.createDirectories(FileNames.folderOf(log));
            Files.writeString(
                    log,
                    Instant.now() + " in " + thread.getName() + "\n" + trace + "\n",
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException e) {
            System.err.print(trace);
            details = "The details could not be written to " + log + ": " + FileProblems.cause(e) + ".";
        }
        String what = fault instanceof OutOfMemoryError
                ? FullHeap.advice()
                : "met an unexpected " + fault.getClass().getSimpleName();
        dialogs.error("Playfield " + what + ". " + details);
    }
}

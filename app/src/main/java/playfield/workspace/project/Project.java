package playfield.workspace.project;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.burn.FormatChoice;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.finding.Finding;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFiles;
import playfield.assembler.work.Workshop;
import playfield.workspace.imported.Importer;
import playfield.workspace.imported.SymbolFiles;

/**
 * Builds a project on a thread of its own after every change. A change cancels the build that it outdates. Scripts,
 * compression and the solver have a second thread: a build that needs them is provisional, and another follows it.
 */
public final class Project implements AutoCloseable {
    private final Path mainFile;
    private final @Nullable Importer importer;
    private final Map<Path, Supplier<String>> unsaved = new ConcurrentHashMap<>();
    private final List<Consumer<Built>> listeners = new CopyOnWriteArrayList<>();
    private final AtomicLong revision = new AtomicLong();
    private final ExecutorService builder = thread("playfield-build");
    private final ExecutorService labourer = thread("playfield-slow-work");
    private final Workshop workshop = new Workshop(this::inBackground, this::rebuild);
    private final Assembler assembler = new Assembler(workshop);
    private volatile @Nullable Cpu cpu;
    private CompletableFuture<Built> latest = new CompletableFuture<>();
    private CompletableFuture<Built> complete = new CompletableFuture<>();

    /** A finished build, and how long it took. */
    public record Built(Build build, Duration time) {}

    /**
     * Nothing is built until {@link #rebuild}.
     *
     * @param path a {@code .ngp}, a folder that holds {@code main.ngp}, a lone {@code .asm}, or an executable
     */
    public Project(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        mainFile = Files.isDirectory(absolute) ? absolute.resolve("main.ngp") : absolute;
        importer = SymbolFiles.isExecutable(mainFile) ? new Importer(mainFile) : null;
    }

    /** Whether it is an executable that another assembler builds. */
    public boolean isImported() {
        return importer != null;
    }

    /** Tells what the command that builds an imported project has said, for the builds to come. */
    public void report(List<Finding> findings) {
        requireNonNull(importer).report(findings);
    }

    private static ExecutorService thread(String name) {
        return Executors.newSingleThreadExecutor(work -> {
            var thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** A build that ends as the project closes has its jobs dropped. */
    private void inBackground(Runnable jobs) {
        try {
            labourer.execute(jobs);
        } catch (RejectedExecutionException closed) {
            workshop.abandon();
        }
    }

    public Path mainFile() {
        return mainFile;
    }

    public Path folder() {
        return requireNonNull(mainFile.getParent());
    }

    /** Hears of each finished build, on the building thread. */
    public void addListener(Consumer<Built> listener) {
        listeners.add(listener);
    }

    /**
     * Puts a text in place of the file's, and cancels the build under way. The caller must {@link #rebuild} soon. The
     * text is asked for on the building thread.
     */
    public void overlay(Path file, Supplier<String> text) {
        unsaved.put(file, text);
        revision.incrementAndGet();
    }

    public void dropOverlay(Path file) {
        unsaved.remove(file);
        rebuild();
    }

    /** Builds for this processor in place of the Project's own, or with null for its own again. */
    public void overrideCpu(@Nullable Cpu chosen) {
        cpu = chosen;
        rebuild();
    }

    /** Builds again, and gives the first build that holds every change so far and is not provisional. */
    public synchronized CompletableFuture<Built> freshBuild() {
        rebuild();
        return complete.copy();
    }

    /** The same for a question about the text, which need not wait for scripts, compression or the solver. */
    public synchronized CompletableFuture<Built> quickBuild() {
        rebuild();
        return latest.copy();
    }

    /** Builds once with the first file in another format. No listener hears of it. */
    public CompletableFuture<Build> buildAs(FormatChoice format) {
        return CompletableFuture.supplyAsync(() -> assembler.build(request().withFormat(format)), builder);
    }

    public synchronized void rebuild() {
        if (latest.isDone()) {
            latest = new CompletableFuture<>();
        }
        if (complete.isDone()) {
            complete = new CompletableFuture<>();
        }
        long wanted = revision.incrementAndGet();
        if (builder.isShutdown()) {
            latest.cancel(false);
            complete.cancel(false);
        } else {
            builder.execute(() -> build(wanted));
        }
    }

    private void build(long wanted) {
        if (revision.get() != wanted) {
            return;
        }
        try {
            long start = System.nanoTime();
            Build build = importer != null
                    ? importer.build()
                    : assembler.build(request().withCancel(() -> revision.get() != wanted));
            var built = new Built(build, Duration.ofNanos(System.nanoTime() - start));
            listeners.forEach(listener -> listener.accept(built));
            settle(wanted, !build.isProvisional(), future -> future.complete(built));
        } catch (CancellationException outdated) {
            // The build that outdated this one answers those who wait.
        } catch (RuntimeException | Error fault) {
            settle(wanted, true, future -> future.completeExceptionally(fault));
            throw fault;
        }
    }

    private BuildRequest request() {
        Map<Path, String> texts = new HashMap<>();
        unsaved.forEach((file, text) -> texts.put(file, text.get()));
        return BuildRequest.of(mainFile)
                .withFiles(SourceFiles.disk().overlaidWith(texts))
                .withCpu(cpu);
    }

    private synchronized void settle(long built, boolean isLast, Consumer<CompletableFuture<Built>> outcome) {
        if (revision.get() == built) {
            outcome.accept(latest);
            if (isLast) {
                outcome.accept(complete);
            }
        }
    }

    @Override
    public synchronized void close() {
        revision.incrementAndGet();
        builder.shutdown();
        labourer.shutdown();
        workshop.abandon();
        latest.cancel(false);
        complete.cancel(false);
    }
}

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
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.burn.FormatChoice;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFiles;

/** Builds a project on a thread of its own after every change. A change cancels the build that it outdates. */
public final class Project implements AutoCloseable {
    private final Path mainFile;
    private final Assembler assembler = new Assembler();
    private final Map<Path, Supplier<String>> unsaved = new ConcurrentHashMap<>();
    private final List<Consumer<Built>> listeners = new CopyOnWriteArrayList<>();
    private final AtomicLong revision = new AtomicLong();
    private final ExecutorService builder = Executors.newSingleThreadExecutor(work -> {
        var thread = new Thread(work, "playfield-build");
        thread.setDaemon(true);
        return thread;
    });
    private volatile @Nullable Cpu cpu;
    private CompletableFuture<Built> latest = new CompletableFuture<>();

    /** A finished build, and how long it took. */
    public record Built(Build build, Duration time) {}

    /**
     * Nothing is built until {@link #rebuild} or a change.
     *
     * @param path a {@code .ngp}, a folder that holds {@code main.ngp}, or a lone {@code .asm}
     */
    public Project(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        mainFile = Files.isDirectory(absolute) ? absolute.resolve("main.ngp") : absolute;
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

    /** Builds with this text in place of the file's. The text is asked for on the building thread. */
    public void overlay(Path file, Supplier<String> text) {
        unsaved.put(file, text);
        rebuild();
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

    /** Builds again, and gives the first build that holds every change so far. */
    public synchronized CompletableFuture<Built> freshBuild() {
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
        long wanted = revision.incrementAndGet();
        if (builder.isShutdown()) {
            latest.cancel(false);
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
            Build build = assembler.build(request().withCancel(() -> revision.get() != wanted));
            var built = new Built(build, Duration.ofNanos(System.nanoTime() - start));
            listeners.forEach(listener -> listener.accept(built));
            settle(wanted, future -> future.complete(built));
        } catch (CancellationException outdated) {
            // The build that outdated this one answers those who wait.
        } catch (RuntimeException fault) {
            settle(wanted, future -> future.completeExceptionally(fault));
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

    private synchronized void settle(long built, Consumer<CompletableFuture<Built>> outcome) {
        if (revision.get() == built) {
            outcome.accept(latest);
        }
    }

    @Override
    public synchronized void close() {
        revision.incrementAndGet();
        builder.shutdown();
        latest.cancel(false);
    }
}

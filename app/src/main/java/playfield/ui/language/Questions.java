package playfield.ui.language;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceId;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Background;
import playfield.workspace.language.Source;
import playfield.workspace.project.Project;

/** Asks about an editor's source on another thread. Only the last question put to one of these is answered. */
public final class Questions {
    private static final Background THREAD = new Background("playfield-language");

    private final Workbench bench;
    private final AtomicLong asked = new AtomicLong();

    /** What to do when the latest build is some keys behind the editor. */
    private enum Behind {
        WAIT,
        USE_NEW_TEXT,
        SKIP
    }

    public Questions(Workbench bench) {
        this.bench = bench;
    }

    /** Whether the editor in front holds a Module or a Project file. */
    public static ObservableValue<Boolean> canAsk(Workbench bench) {
        return bench.editors()
                .active()
                .map(editor -> editor.filter(Questions::isSource).isPresent());
    }

    public static boolean isSource(Editor editor) {
        return editor.isModule() || editor.isProjectFile();
    }

    /** Does work that needs no editor, and hands its result to the JavaFX thread. */
    public static <T> void work(Supplier<T> work, Consumer<T> done) {
        THREAD.call(work::get, done, cause -> {});
    }

    /** Asks of a build that holds every edit so far. */
    public <T> void ask(Editor editor, Function<Source, T> question, Consumer<T> answer) {
        put(editor, Behind.WAIT, question, answer);
    }

    /** Asks of the text as it is now, with the names of whatever build there is. */
    public <T> void askAtOnce(Editor editor, Function<Source, T> question, Consumer<T> answer) {
        put(editor, Behind.USE_NEW_TEXT, question, answer);
    }

    /** Asks only if the latest build is of this text; for those who ask again at each build. */
    <T> void askIfBuilt(Editor editor, Function<Source, T> question, Consumer<T> answer) {
        put(editor, Behind.SKIP, question, answer);
    }

    public void cancel() {
        asked.incrementAndGet();
    }

    private <T> void put(Editor editor, Behind behind, Function<Source, T> question, Consumer<T> answer) {
        long ticket = asked.incrementAndGet();
        Optional<Project> project = bench.projects().current().getValue();
        Optional<Build> latest = bench.projects().build().getValue();
        Supplier<String> text = editor.document().snapshot();
        work(
                () -> asked.get() == ticket
                        ? source(project, latest, editor.id(), text.get(), behind)
                                .map(question)
                        : Optional.<T>empty(),
                result -> {
                    if (asked.get() == ticket
                            && bench.editors().active().getValue().equals(Optional.of(editor))) {
                        result.ifPresent(answer);
                    }
                });
    }

    private static Optional<Source> source(
            Optional<Project> project, Optional<Build> latest, SourceId id, String text, Behind behind) {
        if (project.isEmpty()) {
            return Source.alone(id, text);
        }
        Path main = project.get().mainFile();
        Optional<Source> built = latest.flatMap(build -> Source.in(main, build, id));
        if (latest.isPresent() && built.isEmpty()) {
            return Source.alone(id, text);
        }
        if (built.isPresent() && built.get().file().text().equals(text)) {
            return built;
        }
        return switch (behind) {
            case SKIP -> Optional.empty();
            case USE_NEW_TEXT -> built.map(source -> source.withText(text));
            case WAIT ->
                fresh(project.get())
                        .flatMap(build -> Source.in(main, build, id).or(() -> Source.alone(id, text)))
                        .filter(source -> source.file().text().equals(text));
        };
    }

    private static Optional<Build> fresh(Project project) {
        try {
            return Optional.of(project.quickBuild().join().build());
        } catch (CancellationException | CompletionException closedOrReported) {
            return Optional.empty();
        }
    }
}

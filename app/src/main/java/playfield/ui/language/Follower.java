package playfield.ui.language;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Workbench;
import playfield.workspace.language.Source;

/** Keeps an answer about the editor in front up to date. It asks in the pauses of typing, so no key pays for it. */
public final class Follower {
    private static final Duration PAUSE = Duration.millis(120);

    private final Questions questions;
    private final PauseTransition pause = new PauseTransition(PAUSE);

    private Follower(Workbench bench) {
        questions = new Questions(bench);
    }

    /**
     * Follows each build, and each change of the editor in front.
     *
     * @param question given on the JavaFX thread, from the caret or the selection; empty if there is nothing to ask
     */
    public static <T> Follower of(
            Workbench bench, Function<Editor, Optional<Function<Source, T>>> question, BiConsumer<Editor, T> answer) {
        var follower = new Follower(bench);
        follower.pause.setOnFinished(event -> bench.editors()
                .active()
                .getValue()
                .filter(Questions::isSource)
                .ifPresent(editor -> question.apply(editor)
                        .ifPresent(work ->
                                follower.questions.askIfBuilt(editor, work, result -> answer.accept(editor, result)))));
        bench.editors().active().subscribe(editor -> follower.again());
        bench.projects().build().subscribe(build -> follower.again());
        bench.onClosed(follower.pause::stop);
        return follower;
    }

    /** Drops the answer that is on its way, and asks again after a pause. */
    public void again() {
        questions.cancel();
        pause.playFromStart();
    }
}

package playfield.ui.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import playfield.assembler.source.SourceId;
import playfield.documents.Drafts;
import playfield.documents.FileNames;
import playfield.documents.TextEdit;
import playfield.documents.TextFile;
import playfield.documents.TrackedFile;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Background;
import playfield.ui.widgets.Choice;

/** Keeps a draft of each editor's unsaved text, and brings back those of a run that was killed. */
public final class Recovery {
    private static final Duration DRAFT_DELAY = Duration.millis(300);
    private static final Duration RETRY_DELAY = Duration.seconds(2);
    private static final String TOPIC = "recovered";

    private final Workbench bench;
    private final Drafts drafts;
    private final List<Drafts.Orphan> orphans;
    private boolean failing;

    private Recovery(Workbench bench) {
        this.bench = bench;
        drafts = new Drafts(bench.folders().drafts());
        orphans = new ArrayList<>(drafts.orphans());
    }

    public static void install(Workbench bench) {
        var recovery = new Recovery(bench);
        bench.editors().addFeature(editor -> editor.document().file().ifPresent(file -> recovery.guard(editor, file)));
        bench.projects().onOpened(project -> recovery.reopen(project.mainFile().toString()::equals));
        bench.onClosed(() -> recovery.onDisk(recovery.drafts::close));
        Platform.runLater(() -> recovery.reopen(project -> project.isEmpty()
                || FileNames.parse(project).filter(Files::exists).isEmpty()));
    }

    private void reopen(Predicate<String> ofProject) {
        for (Drafts.Orphan orphan : List.copyOf(orphans)) {
            Path file = orphan.draft().file();
            if (ofProject.test(orphan.draft().project())) {
                if (!Files.exists(file)) {
                    bench.editors().open(new TrackedFile(file, TextFile.EMPTY));
                }
                bench.editors().open(new SourceId.OnDisk(file)).ifPresent(bench.editors()::bringToFront);
            }
        }
    }

    private void guard(Editor editor, TrackedFile file) {
        var soon = new PauseTransition(DRAFT_DELAY);
        // Once a full disk has room again, the draft is written without waiting for another key.
        var later = new PauseTransition(RETRY_DELAY);
        later.setOnFinished(event -> soon.play());
        soon.setOnFinished(event -> keep(editor, file, later::play));
        // Not from the start again at each key: steady typing must not put the draft off.
        editor.onEdit(soon::play);
        editor.document().modified().addListener((property, before, modified) -> {
            if (modified) {
                soon.play();
            } else {
                editor.hideBanner(TOPIC);
                onDisk(() -> drafts.delete(file.path()));
            }
        });
        editor.onClose(() -> {
            soon.stop();
            soon.setOnFinished(null);
            onDisk(() -> drafts.delete(file.path()));
        });
        orphans.stream()
                .filter(orphan -> orphan.draft().file().equals(file.path()))
                .findFirst()
                .ifPresent(orphan -> {
                    orphans.remove(orphan);
                    onDisk(() -> drafts.adopt(orphan));
                    restore(editor, file, orphan.draft());
                });
    }

    private void restore(Editor editor, TrackedFile file, Drafts.Draft draft) {
        if (!draft.charset().equals(file.known().charset())) {
            editor.document().load(file.known().readAs(draft.charset()));
        }
        editor.document().replaceText(draft.text());
        if (editor.document().modified().get()) {
            TextEdit unsaved = TextEdit.between(file.known().text(), draft.text());
            int caret = unsaved.start() + unsaved.text().length();
            // After the session has put back its own caret, which a killed run had no time to store.
            Platform.runLater(() -> editor.select(caret, caret));
            String clash =
                    file.known().fingerprint().equals(draft.base()) ? "" : " The file has also changed on disk since.";
            editor.showBanner(
                    TOPIC,
                    "Unsaved text was recovered from the last run." + clash,
                    new Choice("Keep It", () -> editor.hideBanner(TOPIC)),
                    new Choice("Use the Saved File", () -> editor.document().load(file.known())));
        }
    }

    private void keep(Editor editor, TrackedFile file, Runnable tryAgain) {
        if (editor.document().modified().get()) {
            Supplier<String> text = editor.document().snapshot();
            String project = bench.projects()
                    .current()
                    .getValue()
                    .map(open -> open.mainFile().toString())
                    .orElse("");
            bench.disk()
                    .run(
                            () -> drafts.write(new Drafts.Draft(
                                    file.path(),
                                    project,
                                    file.known().charset(),
                                    file.known().fingerprint(),
                                    text.get())),
                            () -> failing = false,
                            reason -> {
                                complain(reason);
                                tryAgain.run();
                            });
        }
    }

    private void onDisk(Background.Job job) {
        bench.disk().run(job, () -> {}, this::complain);
    }

    private void complain(String reason) {
        if (!failing) {
            bench.dialogs()
                    .error("Unsaved text will not survive a crash. Could not write to "
                            + bench.folders().drafts() + ": " + reason + ".");
        }
        failing = true;
    }
}

package playfield.ui.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;
import playfield.documents.Stamp;
import playfield.documents.TextFile;
import playfield.documents.TrackedFile;
import playfield.ui.editor.Document;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Background;
import playfield.ui.widgets.Choice;
import playfield.ui.widgets.Coalesced;

/** Follows what other programs do to the open files: one that changed reloads, or asks if it changed here too. */
public final class OutsideChanges {
    private static final String TOPIC = "outside";

    private final Editor editor;
    private final TrackedFile file;
    private final Background disk;
    private @Nullable Stamp seen;
    private boolean closed;

    /** What is on disk, if it is not {@code known}. */
    private record Look(TextFile known, boolean missing, Optional<TextFile> other) {}

    private OutsideChanges(Editor editor, TrackedFile file, Background disk) {
        this.editor = editor;
        this.file = file;
        this.disk = disk;
    }

    public static void install(Workbench bench) {
        List<OutsideChanges> watched = new ArrayList<>();
        bench.editors()
                .addFeature(editor -> editor.document().file().ifPresent(file -> {
                    var changes = new OutsideChanges(editor, file, bench.disk());
                    watched.add(changes);
                    editor.onClose(() -> {
                        changes.closed = true;
                        watched.remove(changes);
                    });
                }));
        var check = new Coalesced(() -> {
            bench.projects().rescan();
            watched.forEach(OutsideChanges::check);
        });
        var timer = new Timer("playfield-watch", true);
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        check.request();
                    }
                },
                1000,
                1000);
        bench.stage().focusedProperty().addListener((property, before, focused) -> check.request());
        bench.onClosed(timer::cancel);
    }

    private void check() {
        disk.call(
                this::look,
                look -> look.ifPresent(this::follow),
                reason ->
                        editor.showBanner(TOPIC, "This file has changed on disk, and cannot be read: " + reason + "."));
    }

    /** Runs on the thread that saves, so it never sees half of a save. */
    private Optional<Look> look() throws IOException {
        Stamp now = Stamp.of(file.path());
        if (now.equals(seen)) {
            return Optional.empty();
        }
        seen = now;
        return Optional.of(new Look(file.known(), now.equals(Stamp.MISSING), file.changedOutside()));
    }

    private void follow(Look look) {
        if (closed || !look.known().equals(file.known())) {
            return;
        }
        editor.hideBanner(TOPIC);
        Document document = editor.document();
        if (look.missing()) {
            document.diverge();
            editor.showBanner(TOPIC, "This file is no longer on disk. Save it to keep it.");
        } else if (look.other().isPresent()) {
            follow(look.other().get());
        } else if (document.modified().get() && holds(file.known())) {
            document.beginSave().run();
        }
    }

    private void follow(TextFile version) {
        if (holds(file.known()) || holds(version)) {
            editor.document().load(version);
            return;
        }
        editor.showBanner(
                TOPIC,
                "This file has changed on disk, and you have changed it here too.",
                new Choice("Keep Mine", () -> {
                    editor.hideBanner(TOPIC);
                    file.accept(version);
                    editor.document().diverge();
                }),
                new Choice("Reload", () -> {
                    editor.hideBanner(TOPIC);
                    editor.document().load(version);
                }));
    }

    private boolean holds(TextFile version) {
        return editor.area().getLength() == version.text().length()
                && editor.area().getText().equals(version.text());
    }
}

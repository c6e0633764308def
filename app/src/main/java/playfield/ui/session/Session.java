package playfield.ui.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.SourceId;
import playfield.documents.ProjectFile;
import playfield.settings.Store;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Editors;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Coalesced;
import playfield.workspace.project.Project;

/** Brings back the last project, and each project's tabs with their carets. */
public final class Session {
    private static final String LAST_PROJECT = "project.last";

    private final Workbench bench;
    private boolean tracking;

    private Session(Workbench bench) {
        this.bench = bench;
    }

    public static void install(Workbench bench) {
        var session = new Session(bench);
        bench.projects().onOpened(session::restore);
        bench.projects().onClosing(() -> {
            session.remember();
            session.tracking = false;
        });
        // Kept as they change too, for a run that is killed.
        var soon = new Coalesced(session::remember);
        bench.editors().addFeature(editor -> editor.onClose(soon::request));
        bench.editors().active().subscribe(editor -> soon.request());
        bench.commands()
                .add(
                        "Close Project",
                        () -> bench.closeProject(() -> bench.settings().putPaths(LAST_PROJECT, List.of())))
                .menu(MenuName.FILE, 61)
                .enabledWhen(bench.projects().isOpen());
    }

    /** Opens what the command line named, or else the project that was open last. */
    public static void start(Workbench bench, @Nullable Path named) {
        if (named != null) {
            bench.open(named);
        } else {
            bench.settings().paths(LAST_PROJECT).stream()
                    .filter(Files::exists)
                    .findFirst()
                    .ifPresent(bench::openProject);
        }
    }

    private void restore(Project project) {
        bench.settings().putPaths(LAST_PROJECT, List.of(project.mainFile()));
        Store state = bench.projects().state();
        Editors editors = bench.editors();
        for (Path file : state.paths("tabs")) {
            if (Files.isRegularFile(file)) {
                int caret = Math.max(0, state.number("caret." + file, 0));
                editors.open(new SourceId.OnDisk(file)).ifPresent(editor -> editor.select(caret, caret));
            }
        }
        if (editors.all().isEmpty() && !project.isImported()) {
            editors.open(new SourceId.OnDisk(firstModule(project))).ifPresent(editors::bringToFront);
        }
        state.paths("tabs.front")
                .forEach(file -> editors.find(new SourceId.OnDisk(file)).ifPresent(editors::bringToFront));
        bench.tabs().focus();
        tracking = true;
    }

    private static Path firstModule(Project project) {
        return ProjectFile.read(project.mainFile()).stream()
                .flatMap(file -> file.modules().stream())
                .filter(Files::isRegularFile)
                .findFirst()
                .orElse(project.mainFile());
    }

    private void remember() {
        if (tracking) {
            Store state = bench.projects().state();
            List<Editor> editors = bench.editors().all();
            state.putPaths(
                    "tabs",
                    editors.stream().flatMap(editor -> editor.path().stream()).toList());
            state.putPaths(
                    "tabs.front",
                    bench.editors().active().getValue().flatMap(Editor::path).stream()
                            .toList());
            editors.forEach(editor -> editor.path()
                    .ifPresent(file -> state.put("caret." + file, editor.area().getCaretPosition())));
        }
    }
}

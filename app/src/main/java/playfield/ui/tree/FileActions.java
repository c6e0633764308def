package playfield.ui.tree;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import playfield.assembler.source.SourceId;
import playfield.documents.FileNames;
import playfield.documents.ProjectFile;
import playfield.documents.TextEdit;
import playfield.documents.Trash;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Background;
import playfield.ui.widgets.Choice;
import playfield.workspace.project.Project;

/** Makes, renames and deletes the project's files, and edits the Project files that list them to match. */
final class FileActions {
    private final Workbench bench;
    private final Project project;

    FileActions(Workbench bench, Project project) {
        this.bench = bench;
        this.project = project;
    }

    /** A name with no extension makes a Module. */
    void newFile(Path folder) {
        UnaryOperator<String> full = name -> name.isEmpty() || name.contains(".") ? name : name + ".asm";
        bench.dialogs()
                .prompt(
                        "New file in " + FileNames.of(folder),
                        "module.asm",
                        "Create",
                        name -> FileNames.objection(folder, full.apply(name)),
                        name -> {
                            Path file = folder.resolve(full.apply(name));
                            change("create", file, () -> Files.createFile(file), () -> {
                                if (FileNames.extension(FileNames.of(file)).equals("asm")) {
                                    addToProject(file);
                                }
                                bench.editors().reveal(new SourceId.OnDisk(file));
                            });
                        });
    }

    void newFolder(Path folder) {
        bench.dialogs()
                .prompt(
                        "New folder in " + FileNames.of(folder),
                        "",
                        "Create",
                        name -> FileNames.objection(folder, name),
                        name -> change(
                                "create",
                                folder.resolve(name),
                                () -> Files.createDirectory(folder.resolve(name)),
                                () -> {}));
    }

    void addToProject(Path module) {
        if (isProjectFile(project.mainFile())) {
            edit(project.mainFile(), file -> file.add(module));
        }
    }

    void rename(Path from) {
        Path folder = FileNames.folderOf(from);
        bench.dialogs()
                .prompt(
                        "Rename " + FileNames.of(from),
                        FileNames.of(from),
                        "Rename",
                        name -> FileNames.objection(folder, name),
                        name -> {
                            Path to = folder.resolve(name);
                            if (from.equals(project.mainFile())) {
                                bench.closeProject(() -> bench.disk()
                                        .run(() -> Files.move(from, to), () -> bench.openProject(to), reason -> {
                                            complain("rename", from, reason);
                                            bench.openProject(from);
                                        }));
                                return;
                            }
                            change("rename", from, () -> Files.move(from, to), () -> {
                                bench.editors().follow(from, to);
                                editProjectFiles(from, file -> file.rename(from, to, this::isMentioned));
                            });
                        });
    }

    void delete(Path path) {
        if (path.equals(project.mainFile())) {
            bench.dialogs().notice(FileNames.of(path) + " is the open project. Close it before you delete it.");
            return;
        }
        Path trash = bench.folders().trash();
        // Unsaved text is settled first, since only what is on disk goes to the trash.
        bench.saves()
                .confirm(
                        editorsUnder(path),
                        () -> bench.dialogs()
                                .ask(
                                        "Delete " + FileNames.of(path) + "?",
                                        "It will be moved to " + trash + ", and no Project file will list it.",
                                        new Choice(
                                                "Delete",
                                                () -> change("delete", path, () -> Trash.move(path, trash), () -> {
                                                    editorsUnder(path).forEach(bench.editors()::discard);
                                                    editProjectFiles(path, file -> file.remove(path));
                                                })),
                                        Choice.CANCEL));
    }

    private List<Editor> editorsUnder(Path path) {
        return bench.editors().all().stream()
                .filter(editor ->
                        editor.path().filter(file -> file.startsWith(path)).isPresent())
                .toList();
    }

    private void change(String verb, Path path, Background.Job job, Runnable then) {
        bench.disk()
                .run(
                        job,
                        () -> {
                            then.run();
                            bench.projects().rescan();
                        },
                        reason -> complain(verb, path, reason));
    }

    private void complain(String verb, Path path, String reason) {
        bench.dialogs().error("Could not " + verb + " " + FileNames.of(path) + ": " + reason + ".");
    }

    private void editProjectFiles(Path outside, Function<ProjectFile, List<TextEdit>> edits) {
        projectFiles().filter(file -> !file.startsWith(outside)).forEach(file -> edit(file, edits));
    }

    private Stream<Path> projectFiles() {
        return Stream.concat(Stream.of(project.mainFile()), bench.projects().listing().getValue().files().stream())
                .distinct()
                .filter(FileActions::isProjectFile);
    }

    private boolean isMentioned(String module) {
        return projectFiles().flatMap(file -> asItStands(file).stream()).anyMatch(file -> file.mentions(module));
    }

    private Optional<ProjectFile> asItStands(Path file) {
        return bench.editors()
                .find(new SourceId.OnDisk(file))
                .map(editor -> new ProjectFile(file, editor.area().getText()))
                .or(() -> ProjectFile.read(file));
    }

    /** A Project file with unsaved text takes the edit and stays unsaved; any other is saved with it. */
    private void edit(Path file, Function<ProjectFile, List<TextEdit>> edits) {
        var id = new SourceId.OnDisk(file);
        boolean wasOpen = bench.editors().find(id).isPresent();
        if (!wasOpen && ProjectFile.read(file).map(edits).orElse(List.of()).isEmpty()) {
            return;
        }
        bench.editors().open(id).ifPresent(editor -> {
            boolean wasSaved = !editor.document().modified().get();
            editor.apply(edits.apply(new ProjectFile(file, editor.area().getText())));
            if (wasSaved) {
                bench.saves().save(List.of(editor), () -> {
                    if (!wasOpen && !editor.document().modified().get()) {
                        bench.editors().discard(editor);
                    }
                });
            }
        });
    }

    private static boolean isProjectFile(Path file) {
        return FileNames.extension(FileNames.of(file)).equals("ngp");
    }
}

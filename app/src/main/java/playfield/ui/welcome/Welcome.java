package playfield.ui.welcome;

import java.nio.file.Path;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import playfield.documents.FileNames;
import playfield.documents.Starter;
import playfield.ui.frame.Commands;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Coalesced;
import playfield.ui.widgets.QuickPick;

/** Shows the welcome page whenever nothing else is open, and installs the commands that lead to a project. */
public final class Welcome {
    private static final String TITLE = "Welcome";

    private Welcome() {}

    public static void install(Workbench bench) {
        var recent = new RecentProjects(bench.settings());
        Runnable show = () -> bench.tabs()
                .showPage(TITLE, MaterialDesignH.HOME_OUTLINE, () -> WelcomePage.of(bench, recent.existing()));
        Commands commands = bench.commands();
        commands.add("New Project…", () -> new NewProject(bench).show())
                .icon(MaterialDesignP.PLUS)
                .key("Shortcut+Shift+N")
                .menu(MenuName.FILE, 10);
        commands.add(
                        "Open Recent…",
                        () -> bench.dialogs()
                                .pick(
                                        "Type the name of a recent project",
                                        recent.existing().stream()
                                                .map(file -> new QuickPick.Item(
                                                        FileNames.ofProject(file),
                                                        FileNames.folderOf(file).toString(),
                                                        () -> bench.openProject(file)))
                                                .toList()))
                .icon(MaterialDesignH.HISTORY)
                .key("Shortcut+R")
                .menu(MenuName.FILE, 20);
        commands.add(
                        "Open Example…",
                        () -> bench.dialogs()
                                .pick(
                                        "Type the name of an example",
                                        Starter.examples().stream()
                                                .map(example -> new QuickPick.Item(
                                                        example.name(),
                                                        example.summary(),
                                                        () -> openExample(bench, example)))
                                                .toList()))
                .menu(MenuName.FILE, 20);
        commands.add(TITLE, show).icon(MaterialDesignH.HOME_OUTLINE).menu(MenuName.HELP, 10);
        bench.projects().onOpened(project -> {
            recent.add(project.mainFile());
            bench.tabs().closePage(TITLE);
        });
        // Not at once: on the way from one project to the next, none is open.
        var whenIdle = new Coalesced(() -> {
            if (bench.stage().isShowing()
                    && bench.projects().current().getValue().isEmpty()
                    && bench.editors().all().isEmpty()) {
                show.run();
            }
        });
        bench.projects().current().subscribe(project -> whenIdle.request());
        bench.tabs().setPlaceholder(() -> WelcomePage.hints(commands));
    }

    static void openExample(Workbench bench, Starter example) {
        openCopy(bench, example, bench.folders().projects().resolve("examples").resolve(example.name()));
    }

    static void openCopy(Workbench bench, Starter starter, Path folder) {
        bench.disk()
                .call(
                        () -> starter.copyTo(folder),
                        bench::openProject,
                        reason -> bench.dialogs().error("Could not create " + folder + ": " + reason + "."));
    }
}

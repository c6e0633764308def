package playfield.ui.problems;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import playfield.themes.Icons;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Commands;
import playfield.ui.frame.Dock;
import playfield.ui.frame.DockedPane;
import playfield.ui.frame.Editors;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Widgets;

/** Installs the Problems pane, the commands that visit findings, and the build's summary in the status bar. */
public final class Problems {
    private Problems() {}

    public static void install(Workbench bench) {
        var model = new ProblemsModel();
        Editors editors = bench.editors();
        DockedPane pane = bench.addPane("Problems", Dock.BOTTOM, () -> new ProblemsView(model, editors));
        pane.command().icon(MaterialDesignA.ALERT_CIRCLE_OUTLINE).key("Shortcut+Shift+M");
        Button summary = Widgets.shownWhen(
                Widgets.button("", pane::focus, "build-summary"),
                bench.projects().isOpen());
        summary.setFocusTraversable(false);
        bench.addStatusItem(100, summary);
        bench.projects().built().subscribe(built -> {
            model.show(built.map(latest -> latest.build().findings()).orElse(List.of()));
            pane.badge()
                    .set(
                            model.findings().isEmpty()
                                    ? ""
                                    : Integer.toString(model.findings().size()));
            summary.setText(built.map(ProblemsModel::summary).orElse("Building…"));
            Node icon = model.findings().isEmpty()
                    ? Icons.of(MaterialDesignC.CHECK_CIRCLE_OUTLINE, built.isPresent() ? "success" : "waiting")
                    : ProblemsView.icon(model.findings().get(0).severity());
            if (summary.getGraphic() == null
                    || !summary.getGraphic().getStyleClass().equals(icon.getStyleClass())) {
                summary.setGraphic(icon);
            }
        });

        Consumer<Boolean> visit = forward -> model.neighbour(
                        editors.active().getValue().map(Editor::id).orElse(null),
                        editors.caret().getValue(),
                        forward)
                .ifPresent(editors::reveal);
        BooleanBinding any = Bindings.isNotEmpty(model.findings());
        Commands commands = bench.commands();
        commands.add(
                        "Build",
                        () -> bench.projects().make(build -> {
                            if (!build.findings().isEmpty()) {
                                pane.show();
                            }
                        }))
                .icon(MaterialDesignH.HAMMER)
                .key("Shortcut+B")
                .menu(MenuName.BUILD, 10)
                .enabledWhen(bench.projects().isOpen());
        commands.add("Next Problem", () -> visit.accept(true))
                .key("F8")
                .menu(MenuName.GO, 40)
                .enabledWhen(any);
        commands.add("Previous Problem", () -> visit.accept(false))
                .key("Shift+F8")
                .menu(MenuName.GO, 40)
                .enabledWhen(any);
    }
}

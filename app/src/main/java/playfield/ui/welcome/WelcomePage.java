package playfield.ui.welcome;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import playfield.documents.FileNames;
import playfield.documents.Starter;
import playfield.themes.Logo;
import playfield.ui.frame.Commands;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Widgets;

/** The welcome page, and the hints that stand in the middle of the window while no tab is open. */
final class WelcomePage {
    private static final int RECENT_SHOWN = 4;
    private static final int COLUMNS = 3;

    private WelcomePage() {}

    static Node of(Workbench bench, List<Path> recent) {
        var logo = new ImageView(Logo.image(128));
        logo.setFitWidth(56);
        logo.setFitHeight(56);
        var names = new VBox(
                Widgets.label("Playfield", "page-title"),
                Widgets.label("Write, run and step Atari 8-bit programs, to the cycle.", "muted"));
        HBox actions = Widgets.styled(
                new HBox(button(bench, "New Project…", "accent"), button(bench, "Open…"), button(bench, "Manual")),
                "welcome-actions");
        var column = new VBox(Widgets.styled(new HBox(logo, names), "welcome-head"), actions);
        if (!recent.isEmpty()) {
            column.getChildren().add(Widgets.label("Recent", "heading", "section"));
            var rows = new VBox();
            recent.stream()
                    .limit(RECENT_SHOWN)
                    .forEach(file -> rows.getChildren()
                            .add(Widgets.styled(
                                    new HBox(
                                            Widgets.link(FileNames.ofProject(file), () -> bench.openProject(file)),
                                            Widgets.label(
                                                    FileNames.folderOf(file).toString(), "muted")),
                                    "row",
                                    "recent")));
            column.getChildren().add(rows);
        }
        column.getChildren()
                .addAll(
                        Widgets.label("Examples", "heading", "section"),
                        examples(bench),
                        Widgets.paragraph(
                                "An example opens as your own copy, in "
                                        + bench.folders().projects().resolve("examples") + ".",
                                "muted",
                                "footnote"));
        return Widgets.page(Widgets.styled(column, "welcome"));
    }

    static Node hints(Commands commands) {
        GridPane grid = Widgets.styled(new GridPane(), "hints");
        for (String name : List.of("Command Palette…", "Go to File…", "New File…", "Open Recent…", "Manual")) {
            grid.addRow(
                    grid.getRowCount(),
                    Widgets.label(name.replace("…", ""), "muted"),
                    Widgets.label(commands.named(name).keyText(), "key-cap"));
        }
        return grid;
    }

    private static Button button(Workbench bench, String command, String... styleClasses) {
        return Widgets.button(command, bench.commands().named(command)::run, styleClasses);
    }

    private static Node examples(Workbench bench) {
        GridPane grid = Widgets.styled(new GridPane(), "examples");
        for (int i = 0; i < COLUMNS; i++) {
            var column = new ColumnConstraints();
            column.setPercentWidth(100.0 / COLUMNS);
            grid.getColumnConstraints().add(column);
        }
        for (Starter example : Starter.examples()) {
            Label summary = Widgets.label(example.summary(), "muted");
            summary.setWrapText(true);
            var words = new VBox(Widgets.label(example.name(), "example-name"), summary);
            var card = new Button(null, words);
            card.setOnAction(event -> Welcome.openExample(bench, example));
            card.setAccessibleText(example.name());
            card.setAccessibleHelp(example.summary());
            words.prefWidthProperty().bind(card.widthProperty().subtract(28));
            int index = grid.getChildren().size();
            grid.add(Widgets.styled(card, "example"), index % COLUMNS, index / COLUMNS);
        }
        return grid;
    }
}

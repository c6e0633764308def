package playfield.ui.welcome;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import playfield.documents.FileNames;
import playfield.documents.Starter;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Choice;
import playfield.ui.widgets.Form;
import playfield.ui.widgets.Widgets;

/** The dialog that makes a project from a template. */
final class NewProject {
    private static final String PLACE = "project.place";

    private final Workbench bench;
    private final TextField name = Widgets.field("Name");
    private final StringProperty place;
    private final ToggleGroup templates = new ToggleGroup();

    NewProject(Workbench bench) {
        this.bench = bench;
        place = new SimpleStringProperty(
                bench.settings().text(PLACE, bench.folders().projects().toString()));
    }

    void show() {
        name.setText(IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> n == 1 ? "untitled" : "untitled" + n)
                .filter(free -> folder().map(folder -> !Files.exists(folder.resolve(free)))
                        .orElse(true))
                .findFirst()
                .orElseThrow());
        var form = new Form();
        form.row("Name", name);
        form.folder("In folder", place);
        VBox choices = Widgets.styled(new VBox(), "templates");
        Starter.templates().forEach(template -> choices.getChildren().add(choice(template)));
        templates.selectToggle(templates.getToggles().get(0));
        StringBinding objection = Bindings.createStringBinding(
                () -> folder().map(folder ->
                                FileNames.objection(folder, name.getText().strip()))
                        .orElse("Give the folder's full path."),
                name.textProperty(),
                place);
        Label fault = Widgets.paragraph("", "fault");
        fault.textProperty().bind(objection);
        bench.dialogs()
                .show(
                        "New project",
                        new VBox(12, form, choices, fault),
                        objection.isEmpty(),
                        new Choice("Create", this::create),
                        Choice.CANCEL);
        name.selectAll();
    }

    private Optional<Path> folder() {
        return FileNames.parse(place.get().strip()).filter(Path::isAbsolute);
    }

    private RadioButton choice(Starter template) {
        String title = template.name().substring(0, 1).toUpperCase(Locale.ROOT)
                + template.name().substring(1);
        var button = new RadioButton();
        button.setGraphic(
                Widgets.styled(new VBox(Widgets.label(title), Widgets.label(template.summary(), "muted")), "template"));
        button.setAccessibleText(title);
        button.setUserData(template);
        button.setToggleGroup(templates);
        return button;
    }

    private void create() {
        var template = (Starter) templates.getSelectedToggle().getUserData();
        bench.settings().put(PLACE, place.get().strip());
        Welcome.openCopy(
                bench, template, folder().orElseThrow().resolve(name.getText().strip()));
    }
}

package playfield.ui.widgets;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.Property;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;

/** Rows of a caption and a control, each control kept in step with a property. */
public final class Form extends GridPane {
    public Form() {
        getStyleClass().add("form");
        var controls = new ColumnConstraints();
        controls.setHgrow(Priority.ALWAYS);
        getColumnConstraints().addAll(new ColumnConstraints(), controls);
    }

    public void row(String caption, Node control) {
        Label label = Widgets.label(caption, "caption");
        label.setLabelFor(control);
        addRow(getRowCount(), label, control);
    }

    /** A remark under the last row. */
    public void note(String text) {
        add(Widgets.paragraph(text, "muted", "note"), 1, getRowCount());
    }

    public void flag(String caption, BooleanProperty value) {
        var box = new CheckBox(caption);
        box.selectedProperty().bindBidirectional(value);
        add(box, 0, getRowCount(), 2, 1);
    }

    public <T> void choice(String caption, List<T> options, Function<T, String> name, Property<T> value) {
        var box = new ComboBox<>(FXCollections.observableArrayList(options));
        box.setButtonCell(cell(name));
        box.setCellFactory(list -> cell(name));
        box.valueProperty().bindBidirectional(value);
        row(caption, box);
    }

    public void number(String caption, int least, int most, IntegerProperty value) {
        var spinner = new Spinner<Integer>(least, most, value.get());
        spinner.valueProperty().addListener((property, before, now) -> value.set(now));
        ChangeListener<Number> follow =
                (property, before, now) -> spinner.getValueFactory().setValue(now.intValue());
        // The spinner alone holds the listener, so that the property does not keep a closed form alive.
        spinner.setUserData(follow);
        value.addListener(new WeakChangeListener<>(follow));
        row(caption, spinner);
    }

    /** A file's path, which may be typed or browsed for. */
    public void file(String caption, String whenEmpty, StringProperty path) {
        path(
                caption,
                whenEmpty,
                path,
                () -> new FileChooser().showOpenDialog(getScene().getWindow()));
    }

    public void folder(String caption, StringProperty path) {
        path(
                caption,
                "",
                path,
                () -> new DirectoryChooser().showDialog(getScene().getWindow()));
    }

    private void path(String caption, String whenEmpty, StringProperty path, Supplier<@Nullable File> browse) {
        TextField field = Widgets.growing(Widgets.field(caption));
        field.setPromptText(whenEmpty);
        field.textProperty().bindBidirectional(path);
        Button button = Widgets.button(
                "Browse…", () -> Optional.ofNullable(browse.get()).ifPresent(file -> path.set(file.getPath())));
        row(caption, Widgets.styled(new HBox(field, button), "row"));
    }

    private static <T> ListCell<T> cell(Function<T, String> name) {
        return new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setText(item == null ? "" : name.apply(item));
            }
        };
    }
}

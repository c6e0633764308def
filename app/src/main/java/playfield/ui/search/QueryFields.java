package playfield.ui.search;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import playfield.documents.Query;
import playfield.ui.editor.Editor;
import playfield.ui.widgets.Widgets;

/** The fields and switches that spell a query. */
final class QueryFields {
    final TextField find = Widgets.growing(Widgets.field("Find"));
    final TextField replacement = Widgets.growing(Widgets.field("Replace with"));
    private final ToggleButton matchCase = Widgets.iconToggle(MaterialDesignF.FORMAT_LETTER_CASE, "Match case");
    private final ToggleButton wholeWord = Widgets.iconToggle(MaterialDesignF.FORMAT_LETTER_MATCHES, "Whole words");
    private final ToggleButton regex = Widgets.iconToggle(MaterialDesignR.REGEX, "Regular expression");

    List<Node> switches() {
        return List.of(matchCase, wholeWord, regex);
    }

    Query query() {
        return new Query(
                find.getText(),
                replacement.getText(),
                matchCase.isSelected(),
                wholeWord.isSelected(),
                regex.isSelected());
    }

    void onChange(Runnable action) {
        for (ObservableValue<?> part : List.of(
                find.textProperty(),
                replacement.textProperty(),
                matchCase.selectedProperty(),
                wholeWord.selectedProperty(),
                regex.selectedProperty())) {
            part.addListener((property, before, now) -> action.run());
        }
    }

    /** Takes the focus, and an editor's selection if it lies within a line. */
    void begin(Optional<Editor> from) {
        from.map(editor -> editor.area().getSelectedText())
                .filter(text -> !text.isEmpty() && !text.contains("\n"))
                .ifPresent(text -> find.setText(regex.isSelected() ? text.replaceAll("[^\\w\\s]", "\\\\$0") : text));
        find.requestFocus();
        find.selectAll();
    }
}

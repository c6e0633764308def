package playfield.ui.graphics;

import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import playfield.emulator.atari.Atari;
import playfield.ui.run.Runner;
import playfield.ui.widgets.Widgets;
import playfield.workspace.beam.Frame;
import playfield.workspace.debug.Debugger;
import playfield.workspace.expression.Expression;
import playfield.workspace.expression.ExpressionException;
import playfield.workspace.graphics.Font;

/** The character sets that the frame uses, or the one at an address that the user names. */
final class FontsView {
    private final TileSheet sheet;
    private final ComboBox<String> titles = Widgets.named(new ComboBox<>(), "The fonts in this frame");
    private final TextField address = Widgets.field("Font at name or $address");
    private List<Font> fonts = List.of();

    FontsView(Runner runner, TileLinks links, ObservableValue<Boolean> showing) {
        sheet = new TileSheet("Characters", "There is no font to show", links);
        StringProperty asked = new SimpleStringProperty("");
        address.setOnAction(event -> asked.set(address.getText().strip()));
        titles.getSelectionModel().selectedIndexProperty().subscribe(this::showChosen);
        runner.watch(showing, asked, FontsView::fonts).subscribe(found -> show(found.orElse(List.of())));
    }

    private static List<Font> fonts(Debugger debugger, String asked) {
        if (!(debugger.machine() instanceof Atari atari)) {
            return List.of();
        }
        Frame frame = Frame.current(debugger).orElseThrow();
        try {
            return asked.isEmpty()
                    ? Font.usedIn(frame, atari)
                    : List.of(Font.at(Expression.address(asked, debugger.source(), atari), frame, atari));
        } catch (ExpressionException e) {
            return List.of(new Font(String.valueOf(e.getMessage()), List.of()));
        }
    }

    Node node() {
        return sheet.node();
    }

    Node controls() {
        return Widgets.styled(new HBox(titles, sheet.caption(), Widgets.spring(), address), "font-controls");
    }

    private void show(List<Font> found) {
        fonts = found;
        List<String> names = fonts.stream().map(Font::title).toList();
        if (!names.equals(titles.getItems())) {
            int chosen = Math.min(titles.getSelectionModel().getSelectedIndex(), names.size() - 1);
            titles.getItems().setAll(names);
            titles.getSelectionModel().clearAndSelect(Math.max(0, chosen));
        }
        showChosen();
    }

    private void showChosen() {
        int chosen = titles.getSelectionModel().getSelectedIndex();
        sheet.show(chosen >= 0 && chosen < fonts.size() ? fonts.get(chosen).glyphs() : List.of());
    }
}

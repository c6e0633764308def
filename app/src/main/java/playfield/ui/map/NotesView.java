package playfield.ui.map;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Span;
import playfield.ui.frame.CaretLink;
import playfield.ui.widgets.Prose;
import playfield.ui.widgets.Rows;
import playfield.ui.widgets.Widgets;
import playfield.workspace.map.Note;

/** What the map says about its selection. A line that speaks of source goes there. */
final class NotesView {
    private final ListView<Note> list = Widgets.styled(new ListView<>(), "map-notes");

    NotesView(ObservableValue<List<Note>> notes, CaretLink link) {
        list.setAccessibleText("About the selection");
        list.setCellFactory(view -> new NoteCell());
        notes.subscribe(this::show);
        list.setOnMouseClicked(event -> {
            if (Rows.isOnRow(event)) {
                link.chose(selectedLink());
            }
        });
        Widgets.onActivate(list, () -> selectedLink().ifPresent(link::goTo));
    }

    Node node() {
        return list;
    }

    private void show(List<Note> notes) {
        boolean sameSubject = !notes.isEmpty()
                && !list.getItems().isEmpty()
                && notes.get(0).text().equals(list.getItems().get(0).text());
        Rows.replace(list, list.getItems(), notes);
        if (!sameSubject) {
            list.scrollTo(0);
        }
    }

    private Optional<Span> selectedLink() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem()).map(Note::link);
    }

    private static final class NoteCell extends ListCell<Note> {
        private static final double SIDES = 20;
        private static final double WIDEST_PLACE = 120;

        private final Region swatch = new Region();
        private final Label words = Widgets.growing(Widgets.paragraph(""));
        private final Label place = Widgets.whole("", "place");
        private final HBox row = Widgets.styled(new HBox(swatch, words, place), "row");

        NoteCell() {
            setPrefWidth(0);
            setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
            words.setMaxWidth(Double.MAX_VALUE);
            place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            place.setMaxWidth(WIDEST_PLACE);
            swatch.managedProperty().bind(swatch.visibleProperty());
        }

        @Override
        protected void updateItem(@Nullable Note note, boolean empty) {
            super.updateItem(note, empty);
            setGraphic(empty || note == null ? null : row);
            if (!empty && note != null) {
                Span link = note.link();
                words.setText(Prose.plain(note.text()));
                words.getStyleClass().setAll("label", "note-" + Pen.styleOf(note.role()));
                place.setText(link == null ? "" : link.file().id().fileName() + ":" + link.line());
                swatch.setVisible(note.swatch() != null);
                if (note.swatch() != null) {
                    swatch.getStyleClass().setAll("swatch", "kind-" + Pen.styleOf(note.swatch()));
                }
                setAccessibleText(note.text() + " " + place.getText());
            }
        }

        /** A cell is asked for its height before it has a width, and the words wrap. */
        @Override
        protected double computePrefHeight(double width) {
            return isEmpty() ? super.computePrefHeight(width) : row.prefHeight(Math.max(width, SIDES * 2) - SIDES) + 2;
        }

        @Override
        protected void layoutChildren() {
            super.layoutChildren();
            row.resizeRelocate(SIDES / 2, 1, getWidth() - SIDES, getHeight() - 2);
        }
    }
}

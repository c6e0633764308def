package playfield.ui.help;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import playfield.ui.widgets.Rows;
import playfield.ui.widgets.Widgets;

/** The list of the manual's pages, beside the chosen one. */
final class ManualPage extends HBox {
    private final Manual manual = new Manual();
    private final TextField query = Widgets.field("Search the manual");
    private final ListView<Manual.Page> list = Widgets.growing(new ListView<>());
    private final PageView page = Widgets.growing(new PageView());

    ManualPage() {
        list.setAccessibleText("Pages of the manual");
        list.setPlaceholder(Widgets.label("No page has that", "muted"));
        list.setCellFactory(view -> new Rows.InList<>(each -> Widgets.label(each.title()), Manual.Page::title));
        list.getSelectionModel().selectedItemProperty().subscribe(chosen -> {
            if (chosen != null) {
                page.show(new Markdown(chosen.file(), link -> follower(chosen, link)).read(chosen.text()));
            }
        });
        query.textProperty().subscribe(words -> {
            Manual.Page before = list.getSelectionModel().getSelectedItem();
            List<Manual.Page> found = manual.holding(words);
            if (!found.equals(list.getItems())) {
                list.getItems().setAll(found);
                list.getSelectionModel().select(Math.max(0, list.getItems().indexOf(before)));
            }
            if (!words.isBlank()) {
                scrollToWords(words);
            }
        });
        getChildren().addAll(Widgets.styled(new VBox(query, list), "dock", "manual-index"), page);
    }

    void show(Topic topic) {
        query.setText(topic.words());
        query.selectAll();
        list.getItems().stream()
                .filter(each -> each.file().endsWith(topic.page()))
                .findFirst()
                .ifPresent(list.getSelectionModel()::select);
        scrollToWords(topic.words());
    }

    private void scrollToWords(String words) {
        String wanted = words.strip().toLowerCase(Locale.ROOT);
        page.scrollTo(block -> block.words().contains(wanted));
    }

    private Optional<Runnable> follower(Manual.Page from, String link) {
        return manual.linked(from, link).map(target -> () -> {
            query.clear();
            list.getSelectionModel().select(target);
            page.scrollTo(block -> block.isHeading() && link.endsWith("#" + block.anchor()));
        });
    }
}

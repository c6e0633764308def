package playfield.ui.search;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.documents.Query;
import playfield.themes.Icons;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Background;
import playfield.ui.widgets.FileIcons;
import playfield.ui.widgets.Rows;
import playfield.ui.widgets.Widgets;
import playfield.workspace.project.Project;

/** Finds and replaces in the project's folder. Replaced files are left open and unsaved, so that it can be undone. */
final class SearchPane extends VBox {
    private static final int LEAD = 40;

    private final Workbench bench;
    private final Background searcher;
    private final QueryFields fields;
    private final Label summary = Widgets.label("", "muted", "find-count");
    private final ListView<ProjectMatches.Row> list = Widgets.growing(new ListView<>());
    private final AtomicInteger searches = new AtomicInteger();

    SearchPane(Workbench bench, Background searcher, QueryFields fields) {
        this.bench = bench;
        this.searcher = searcher;
        this.fields = fields;
        HBox bar = Widgets.styled(new HBox(fields.find), "pane-bar");
        bar.getChildren().addAll(fields.switches());
        bar.getChildren()
                .addAll(
                        summary,
                        fields.replacement,
                        Widgets.button(
                                "Replace All",
                                () -> search(found -> bench.editors().apply(found.byFile())),
                                "small"));
        list.setAccessibleText("Matches");
        list.setCellFactory(view -> new Rows.InList<>(
                SearchPane::row,
                row -> row.span() + " " + row.file().line(row.span().line())));
        list.setOnMouseClicked(
                event -> go(span -> Rows.isOnRow(event) ? bench.editors().peek(span) : Optional.empty()));
        Widgets.onActivate(list, () -> go(bench.editors()::reveal));
        Widgets.onKey(fields.find, "Down", () -> {
            list.requestFocus();
            list.getSelectionModel().select(1);
        });
        getStyleClass().add("search-pane");
        getChildren().addAll(bar, list);
        fields.onChange(this::refresh);
    }

    void refresh() {
        search(found -> {});
    }

    private void go(Function<Span, Optional<Editor>> show) {
        Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .map(ProjectMatches.Row::span)
                .ifPresent(span -> show.apply(span).ifPresent(editor -> editor.select(span.start(), span.end())));
    }

    private void search(Consumer<ProjectMatches> then) {
        Query query = fields.query();
        Path folder = bench.projects().current().getValue().map(Project::folder).orElse(Path.of(""));
        List<Path> files = bench.projects().listing().getValue().files();
        Map<Path, Supplier<String>> open = new HashMap<>();
        bench.editors()
                .all()
                .forEach(editor -> editor.path()
                        .ifPresent(file -> open.put(file, editor.document().snapshot())));
        int search = searches.incrementAndGet();
        searcher.call(
                () -> search == searches.get()
                        ? Optional.of(ProjectMatches.find(query, folder, files, open))
                        : Optional.<ProjectMatches>empty(),
                result -> result.ifPresent(found -> {
                    show(found, query.text().isEmpty() ? "" : found.summary());
                    then.accept(found);
                }),
                reason -> show(ProjectMatches.NONE, reason));
    }

    private void show(ProjectMatches found, String words) {
        int chosen = list.getSelectionModel().getSelectedIndex();
        list.getItems().setAll(found.rows());
        list.getSelectionModel().select(Math.min(chosen, list.getItems().size() - 1));
        summary.setText(words);
    }

    private static Node row(ProjectMatches.Row row) {
        SourceFile file = row.file();
        if (row.match() == null) {
            return Widgets.styled(new HBox(Icons.of(FileIcons.of(file.name())), Widgets.label(file.name())), "row");
        }
        Span span = row.span();
        int lineEnd = file.lineEnd(span.line());
        int end = Math.min(span.end(), lineEnd);
        String before = file.text().substring(Math.max(file.lineStart(span.line()), span.start() - LEAD), span.start());
        return Widgets.styled(
                new HBox(
                        Widgets.whole(Integer.toString(span.line()), "muted", "match-line"),
                        Widgets.whole(before.stripLeading()),
                        Widgets.whole(file.text().substring(span.start(), end), "match"),
                        Widgets.label(file.text().substring(end, lineEnd))),
                "match-row",
                "mono");
    }
}

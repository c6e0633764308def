package playfield.ui.watches;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import playfield.settings.Store;
import playfield.workspace.expression.Respelling;

/** A project's watches, as they were typed. */
final class Watches {
    private static final String STORED = "watches";

    private final ReadOnlyObjectWrapper<List<String>> texts = new ReadOnlyObjectWrapper<>(List.of());
    private Store store = Store.inMemory();

    ObservableValue<List<String>> texts() {
        return texts.getReadOnlyProperty();
    }

    /** Takes the watches that a project remembers, and keeps later ones there. */
    void follow(Store projectState) {
        store = projectState;
        texts.set(store.list(STORED));
    }

    void add(String text) {
        set(Stream.concat(texts.get().stream(), Stream.of(text)));
    }

    /** Rewrites a watch in its place. Nothing in its place removes it. */
    void replace(String before, String after) {
        set(texts.get().stream().map(text -> text.equals(before) ? after : text));
    }

    void respell(Respelling names) {
        set(texts.get().stream().map(names::ofExpression));
    }

    private void set(Stream<String> wanted) {
        List<String> next = wanted.map(String::strip)
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
        store.put(STORED, next);
        texts.set(next);
    }
}

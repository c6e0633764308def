package playfield.ui.frame;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The places that the user has jumped from, for Back and Forward. */
final class History<T> {
    private static final int LIMIT = 100;

    private final ObservableList<T> behind = FXCollections.observableArrayList();
    private final ObservableList<T> ahead = FXCollections.observableArrayList();
    private final BiPredicate<T, T> same;

    History(BiPredicate<T, T> same) {
        this.same = same;
    }

    void jumpedFrom(T place) {
        ahead.clear();
        push(behind, place);
    }

    Optional<T> back(Optional<T> here) {
        return step(behind, ahead, here);
    }

    Optional<T> forward(Optional<T> here) {
        return step(ahead, behind, here);
    }

    BooleanBinding canGoBack() {
        return Bindings.isNotEmpty(behind);
    }

    BooleanBinding canGoForward() {
        return Bindings.isNotEmpty(ahead);
    }

    void clear() {
        behind.clear();
        ahead.clear();
    }

    private Optional<T> step(List<T> from, List<T> to, Optional<T> here) {
        while (!from.isEmpty()) {
            T place = from.remove(from.size() - 1);
            if (here.isEmpty() || !same.test(place, here.get())) {
                here.ifPresent(left -> push(to, left));
                return Optional.of(place);
            }
        }
        return Optional.empty();
    }

    private void push(List<T> places, T place) {
        if (places.isEmpty() || !same.test(place, places.get(places.size() - 1))) {
            places.add(place);
        }
        if (places.size() > LIMIT) {
            places.remove(0);
        }
    }
}

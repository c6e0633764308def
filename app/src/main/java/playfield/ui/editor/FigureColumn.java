package playfield.ui.editor;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import javafx.css.PseudoClass;
import javafx.scene.text.Text;
import playfield.ui.widgets.Widgets;

/** A gutter column that shows one figure out of what is known of each line. */
public final class FigureColumn<T> implements GutterColumn {
    private final Facts<T> facts;
    private final String title;
    private final DoubleSupplier width;
    private final Function<T, String> words;
    private final Map<PseudoClass, Predicate<T>> states = new LinkedHashMap<>();
    private int spareness;

    /** What is known of the lines, which several columns share. It is looked up once for a line, until it is forgotten. */
    public static final class Facts<T> {
        private final String styleClass;
        private final IntFunction<Optional<T>> lookUp;
        private final Function<T, String> explanation;
        private final Map<Integer, Optional<T>> known = new HashMap<>();

        /** @param styleClass that of every cell, beside which one has {@code styleClass-title} */
        public Facts(String styleClass, IntFunction<Optional<T>> lookUp, Function<T, String> explanation) {
            this.styleClass = styleClass;
            this.lookUp = lookUp;
            this.explanation = explanation;
        }

        public Optional<T> of(int line) {
            return known.computeIfAbsent(line, lookUp::apply);
        }

        public void forget() {
            known.clear();
        }
    }

    public FigureColumn(Facts<T> facts, String title, DoubleSupplier width, Function<T, String> words) {
        this.facts = facts;
        this.title = title;
        this.width = width;
        this.words = words;
    }

    /** Gives a cell a pseudo-class while its line meets a condition. */
    public FigureColumn<T> marking(String pseudoClass, Predicate<T> condition) {
        states.put(PseudoClass.getPseudoClass(pseudoClass), condition);
        return this;
    }

    public FigureColumn<T> spare(int how) {
        spareness = how;
        return this;
    }

    @Override
    public double width() {
        return width.getAsDouble();
    }

    @Override
    public int spareness() {
        return spareness;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public GutterCell newCell() {
        var cell = new Cell();
        return new GutterCell(cell, line -> cell.show(facts.of(line)));
    }

    private final class Cell extends Text {
        private Optional<T> shown = Optional.empty();

        Cell() {
            getStyleClass().addAll(facts.styleClass, facts.styleClass + "-" + title);
            Widgets.explain(this, () -> shown.map(facts.explanation).orElse(""));
        }

        void show(Optional<T> now) {
            shown = now;
            setText(now.map(words).orElse(""));
            now.ifPresent(known -> states.forEach((state, when) -> pseudoClassStateChanged(state, when.test(known))));
        }
    }
}

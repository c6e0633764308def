package playfield.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;
import javafx.scene.Node;

/** Joins what the features have to show on a line: colours, decorations, line marks, inlays and remarks. */
final class Layers {
    Function<String, List<Decoration>> colours = text -> List.of();
    final List<Decoration.Layer> decorations = new ArrayList<>();
    final List<IntFunction<List<String>>> lineMarks = new ArrayList<>();
    final List<IntFunction<Optional<Node>>> inlays = new ArrayList<>();
    final List<IntFunction<Optional<Remark>>> remarks = new ArrayList<>();

    /** RichTextFX does not say which line it is making. Most often it is the caret's, which is then styled only once. */
    Function<String, OptionalInt> likelyLine = text -> OptionalInt.empty();

    List<Run> runsOfNewLine(String text) {
        OptionalInt line = likelyLine.apply(text);
        return line.isPresent() ? runs(line.getAsInt(), text) : Run.of(text, colours.apply(text));
    }

    List<Run> runs(int line, String text) {
        List<Decoration> all = new ArrayList<>(colours.apply(text));
        for (Decoration.Layer layer : decorations) {
            all.addAll(layer.of(line, text));
        }
        return Run.of(text, all);
    }

    LineStyle style(int line) {
        List<String> classes = new ArrayList<>(0);
        for (IntFunction<List<String>> marks : lineMarks) {
            classes.addAll(marks.apply(line));
        }
        return new LineStyle(
                classes, inlay(line).map(node -> Math.ceil(node.prefHeight(-1))).orElse(0.0));
    }

    Optional<Node> inlay(int line) {
        return first(inlays, line);
    }

    Optional<Remark> remark(int line) {
        return first(remarks, line);
    }

    private static <T> Optional<T> first(List<IntFunction<Optional<T>>> sources, int line) {
        for (IntFunction<Optional<T>> source : sources) {
            Optional<T> found = source.apply(line);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }
}

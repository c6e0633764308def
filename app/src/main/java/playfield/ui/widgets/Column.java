package playfield.ui.widgets;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * A column of a {@link DataTable}.
 *
 * @param width its share of the table's width
 * @param figures whether its title and cells stand at the right
 * @param styles the style classes of a row's cell
 */
public record Column<T>(
        String title,
        int width,
        boolean figures,
        Function<T, String> text,
        Comparator<T> order,
        Function<T, List<String>> styles) {

    public static <T> Column<T> words(String title, int width, Function<T, String> text) {
        return new Column<>(
                title, width, false, text, Comparator.comparing(text, String.CASE_INSENSITIVE_ORDER), row -> List.of());
    }

    /** Figures that stand at the right, and sort by their value. */
    public static <T> Column<T> figures(String title, int width, Function<T, String> text, ToLongFunction<T> value) {
        return new Column<>(title, width, true, text, Comparator.comparingLong(value), row -> List.of("mono"));
    }

    public Column<T> sortedBy(Comparator<T> other) {
        return new Column<>(title, width, figures, text, other, styles);
    }

    /** Adds a style class to each cell; an empty one adds none. */
    public Column<T> styled(Function<T, String> style) {
        return new Column<>(
                title,
                width,
                figures,
                text,
                order,
                row -> Stream.concat(styles.apply(row).stream(), Stream.of(style.apply(row)))
                        .filter(name -> !name.isEmpty())
                        .toList());
    }
}

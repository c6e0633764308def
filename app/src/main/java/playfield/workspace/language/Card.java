package playfield.workspace.language;

import java.util.List;
import java.util.stream.Stream;

/**
 * What there is to say of one word.
 *
 * @param title the word as source writes it
 * @param kind what sort of thing it is; may be empty
 * @param table rows of cells under a row of headings, or no rows
 * @param markedRow the row of the table that applies here, or -1
 */
public record Card(
        String title, String kind, List<String> paragraphs, List<Fact> facts, List<List<String>> table, int markedRow) {
    /** A caption and its value, such as an address or what a bit does. */
    public record Fact(String caption, String value) {}

    Card(String title, String kind, List<String> paragraphs, List<Fact> facts) {
        this(title, kind, paragraphs, facts, List.of(), -1);
    }

    Card ledBy(Fact fact) {
        return new Card(
                title,
                kind,
                paragraphs,
                Stream.concat(Stream.of(fact), facts.stream()).toList(),
                table,
                markedRow);
    }
}

package playfield.assembler.finding;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The title and the explanation of every code, for {@code playfield explain} and for the manual. */
public final class Catalogue {
    private final Map<String, Entry> entries = new TreeMap<>();

    /**
     * What one code means.
     *
     * @param explanation one paragraph, with code between backquotes
     */
    public record Entry(Code code, String title, String explanation) {}

    private Catalogue(String text) {
        for (String paragraph : text.strip().split("\\R\\R", -1)) {
            List<String> lines = paragraph.lines().toList();
            String[] heading = lines.get(0).split(" ", 2);
            String explanation = String.join(" ", lines.subList(1, lines.size()));
            entries.put(heading[0], new Entry(Code.withId(heading[0]).orElseThrow(), heading[1], explanation));
        }
    }

    public static Catalogue load() {
        try (InputStream in = requireNonNull(Catalogue.class.getResourceAsStream("catalogue.txt"))) {
            return new Catalogue(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Every entry, in the order of the codes. */
    public List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    /** The entry for a code such as {@code NGA6102}, in either case. */
    public Optional<Entry> find(String id) {
        return Optional.ofNullable(entries.get(id.toUpperCase(Locale.ROOT)));
    }
}

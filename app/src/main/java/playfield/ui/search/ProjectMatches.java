package playfield.ui.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Notation;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;
import playfield.documents.FileNames;
import playfield.documents.Query;
import playfield.documents.TextEdit;
import playfield.documents.TextFile;

/** The matches of a query in a project's text files, with unsaved text in place of what is on disk. */
record ProjectMatches(Map<SourceFile, List<TextEdit>> byFile) {
    static final ProjectMatches NONE = new ProjectMatches(Map.of());

    private static final int MAX_MATCHES = 20_000;

    /** A match, or with none the heading of a file. */
    record Row(SourceFile file, @Nullable TextEdit match) {
        Span span() {
            return match == null ? file.span(0, 0) : file.span(match.start(), match.end());
        }
    }

    static ProjectMatches find(Query query, Path folder, List<Path> files, Map<Path, Supplier<String>> open)
            throws IOException {
        Map<SourceFile, List<TextEdit>> found = new LinkedHashMap<>();
        int count = 0;
        for (Path file : query.text().isEmpty() ? List.<Path>of() : files) {
            String text = open.getOrDefault(file, () -> textOnDisk(file)).get();
            List<TextEdit> matches = text.isEmpty() ? List.of() : query.find(text);
            count += matches.size();
            if (count > MAX_MATCHES) {
                throw new IOException("More than " + MAX_MATCHES + " matches");
            }
            if (!matches.isEmpty()) {
                found.put(new SourceFile(new SourceId.OnDisk(file), FileNames.from(folder, file), text), matches);
            }
        }
        return new ProjectMatches(found);
    }

    /** Nothing, for a file that is not text. */
    private static String textOnDisk(Path file) {
        try {
            TextFile read = TextFile.read(file, UTF_8);
            return read.text().indexOf('\0') < 0 ? read.text() : "";
        } catch (IOException unreadable) {
            return "";
        }
    }

    List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        byFile.forEach((file, matches) -> {
            rows.add(new Row(file, null));
            matches.forEach(match -> rows.add(new Row(file, match)));
        });
        return rows;
    }

    String summary() {
        int count = byFile.values().stream().mapToInt(List::size).sum();
        return count == 0 ? "No matches" : count + " in " + Notation.count(byFile.size(), "file");
    }
}

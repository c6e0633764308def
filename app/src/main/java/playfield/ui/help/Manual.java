package playfield.ui.help;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import playfield.documents.Bundled;
import playfield.documents.FileNames;

/** The bundled pages, in the order of the README's table of them. */
final class Manual {
    private final String readme = Bundled.text(Bundled.folder("README.md"));
    private final List<Page> pages = Bundled.list("manual").stream()
            .filter(file -> FileNames.of(file).endsWith(".md"))
            .map(file -> new Page(file, Bundled.text(file)))
            .sorted(Comparator.comparingInt(this::rank))
            .toList();

    record Page(Path file, String text) {
        String title() {
            return text.lines().findFirst().orElse("").replaceAll("^#+ *|`", "");
        }
    }

    /** The table is the README's last part, so it has the last link to each page. */
    private int rank(Page page) {
        int link = readme.lastIndexOf("(docs/" + FileNames.of(page.file()) + ")");
        return link < 0 ? readme.length() : link;
    }

    /** The pages that hold some words, in either case. */
    List<Page> holding(String words) {
        String wanted = words.strip().toLowerCase(Locale.ROOT);
        return pages.stream()
                .filter(page -> page.text().toLowerCase(Locale.ROOT).contains(wanted))
                .toList();
    }

    /** The page that a link such as {@code window.md#keys} leads to, if it is one of the manual's. */
    Optional<Page> linked(Page from, String link) {
        String name = link.split("#", 2)[0];
        return name.isEmpty()
                ? Optional.of(from)
                : pages.stream()
                        .filter(page -> FileNames.of(page.file()).equals(name))
                        .findFirst();
    }
}

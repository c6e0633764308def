package playfield.assembler.finding;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CatalogueTest {
    private static final String INTRODUCTION = """
            # Findings

            Every error and warning of the assembler has a code. `playfield explain CODE` prints its entry from this page.

            | To | In the Project's `diagnostics { ... }` | On the command line |
            |---|---|---|
            | make a warning an error | `deny NGA4612` | `--deny NGA4612` |
            | make a rule a warning | `allow NGA4607` | `--allow NGA4607` |
            | hide a warning or a rule | `off NGA5218` | `--off NGA5218` |

            A *rule* is an error that a Project may lift at its own risk. Any other error leaves no right program to write,
            and stays an error. In source, `.off CODE` hides a warning on the one statement below it.
            """;

    private final Catalogue catalogue = Catalogue.load();

    @Test
    void explainsEveryCode() {
        assertThat(catalogue.entries()).extracting(Catalogue.Entry::code).containsExactlyInAnyOrder(Code.values());
        assertThat(catalogue.find("nga6102").orElseThrow().explanation()).contains("Jcc");
    }

    @Test
    void codesOfNgaThatAreNeverRaisedMayStillBeNamed() {
        assertThat(Code.isKnown("NGA2201")).isTrue();
        assertThat(Code.isKnown("NGA0008")).isFalse();
    }

    @Test
    void theManualPageIsCurrent() throws IOException {
        Path page = Path.of(System.getProperty("playfield.root"), "docs/findings.md");
        if (Boolean.getBoolean("rewrite")) {
            Files.writeString(page, page());
        }
        assertThat(Files.readString(page).lines().toList().equals(page().lines().toList()))
                .as("docs/findings.md is made from catalogue.txt; run this test with -Drewrite=true")
                .isTrue();
    }

    private String page() {
        var page = new StringBuilder(INTRODUCTION);
        String chapter = "";
        for (Catalogue.Entry entry : catalogue.entries()) {
            Code code = entry.code();
            if (!chapter.equals(chapterOf(code))) {
                chapter = chapterOf(code);
                page.append("\n## " + chapter + "\n");
            }
            String level = code.severity() == Severity.WARNING ? "warning" : code.canBeAllowed() ? "rule" : "error";
            page.append("\n### " + code.id() + "\n\n**" + entry.title() + "** (" + level + "). " + entry.explanation()
                    + "\n");
        }
        return page.toString();
    }

    private static String chapterOf(Code code) {
        return switch (code.id().substring(0, 4)) {
            case "NGA0" -> "Syntax";
            case "NGA1" -> "The Project file";
            case "NGA2", "NGA3" -> "Names, types and macros";
            case "NGA4" -> "Flow and Temporaries";
            case "NGA5" -> "Sizes and placement";
            case "NGA6" -> "Bytes and the output file";
            default -> "Playfield's own";
        };
    }
}

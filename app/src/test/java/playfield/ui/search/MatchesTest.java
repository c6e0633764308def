package playfield.ui.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playfield.documents.Listing;
import playfield.documents.Query;
import playfield.documents.TextEdit;

class MatchesTest {
    @Test
    void steppingGoesRoundAndCounts() throws IOException {
        var matches = new Matches(new Query("ab", "", false, false, false).find("ab ab ab"));
        assertThat(matches.after(6, 8).map(TextEdit::start)).contains(0);
        assertThat(matches.before(0).map(TextEdit::start)).contains(6);
        assertThat(matches.count(3, 5)).isEqualTo("2 of 3");
        assertThat(matches.touching(4, 6)).extracting(TextEdit::start).containsExactly(3);
    }

    @Test
    void aMatchOfNoCharactersIsSteppedPast() throws IOException {
        var matches = new Matches(new Query("^", "", false, false, true).find("a\nb"));
        assertThat(matches.after(0, 0).map(TextEdit::start)).contains(2);
    }

    @Test
    void aProjectSearchReadsUnsavedTextAndPassesOverBinaryFiles(@TempDir Path folder) throws IOException {
        Path open = Files.writeString(folder.resolve("a.asm"), "nothing");
        Files.writeString(folder.resolve("b.asm"), "x\r\ntick");
        Files.writeString(folder.resolve("c.xex"), "\0tick");
        ProjectMatches found = ProjectMatches.find(
                new Query("tick", "", false, false, false),
                folder,
                Listing.of(folder).files(),
                Map.of(open, () -> "tick tick"));
        assertThat(found.summary()).isEqualTo("3 in 2 files");
        assertThat(found.rows().get(4).span()).hasToString("b.asm:2:1");
    }
}

package playfield.documents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class QueryTest {
    private static String replaced(String text, Query query) throws IOException {
        return Edits.applied(text, query.find(text));
    }

    @Test
    void plainTextIsTakenLiterallyOnBothSides() throws IOException {
        assertThat(replaced("lda ($80),y LDA ($80),Y", new Query("($80),y", "$1\\", false, false, false)))
                .isEqualTo("lda $1\\ LDA $1\\");
    }

    @Test
    void caseAndWholeWordsNarrowTheSearch() throws IOException {
        assertThat(replaced("tick ticks Tick @tick", new Query("tick", "x", true, true, false)))
                .isEqualTo("x ticks Tick @x");
    }

    @Test
    void anExpressionsGroupsGoIntoTheReplacement() throws IOException {
        assertThat(replaced(" bcc a\n bne b", new Query("^ b(..)", " j$1", false, false, true)))
                .isEqualTo(" jcc a\n jne b");
    }

    @Test
    void aBadOrEndlessExpressionIsReportedInWords() {
        assertThatThrownBy(() -> new Query("(", "", false, false, true).find("a"))
                .hasMessage("Unclosed group");
        assertThatThrownBy(() -> new Query("a", "$2", false, false, true).find("a"))
                .hasMessageContaining("Bad replacement");
        assertThatThrownBy(() -> new Query("(.*a){30}b", "", false, false, true).find("a".repeat(200)))
                .hasMessageContaining("too long");
    }
}

package playfield.documents;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class LinesTest {
    private static final String STEP = " ".repeat(8);

    private static String edited(String text, Function<Lines, List<TextEdit>> edits) {
        return Edits.applied(text, edits.apply(new Lines(0, List.of(text.split("\n", -1)))));
    }

    @Test
    void togglingACommentTwiceLeavesLabelsInTheFirstColumn() {
        String code = "@loop   dex\n\n        bne @loop";
        String commented = edited(code, Lines::toggleComment);
        assertThat(commented).isEqualTo("; @loop   dex\n\n;         bne @loop");
        assertThat(edited(commented, Lines::toggleComment)).isEqualTo(code);
        assertThat(edited("    nop", Lines::toggleComment)).isEqualTo("    ; nop");
    }

    @Test
    void outdentingGoesBackToTheStopBefore() {
        assertThat(edited("           a\n\t\tb\n  c\nd", lines -> lines.outdent(STEP)))
                .isEqualTo("        a\n\tb\nc\nd");
        assertThat(edited("a\n\nb", lines -> lines.indent("\t"))).isEqualTo("\ta\n\n\tb");
    }
}

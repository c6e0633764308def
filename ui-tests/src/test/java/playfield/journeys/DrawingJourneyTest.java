package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollBar;
import org.fxmisc.richtext.UnderlinePath;
import org.junit.jupiter.api.Test;

/** What the editor draws as its text changes and scrolls. */
class DrawingJourneyTest extends Journey {
    @Test
    void anUnderlineComesAndGoesWithoutItsLineBeingMadeAgain() throws IOException {
        launch(file("one.asm", "speed = 1\n.proc entry\n  lda #speed+2 ; go\n  rts\n.endp\n"));
        build();
        Node line = lineOf(".syntax-comment");

        select("speed");
        typeText("speedy");
        waitForText(".finding-error", "speed");
        assertThat(texts(".finding-error")).containsExactly("speed");
        waitUntil("the underline is drawn", () -> underlines() == 1);

        keys("Backspace");
        waitUntil("the underline has gone", () -> underlines() == 0);
        assertThat(lineOf(".syntax-comment")).isSameAs(line);
    }

    @Test
    void aLineThatScrollsIntoViewHasItsColoursAndItsFinding() throws IOException {
        launch(file("long.asm", ".proc entry\n" + "  nop\n".repeat(300) + "  lda nowhere\n  rts\n.endp\n"));
        build();
        assertThat(texts(".finding-error")).isEmpty();

        act(() -> editor().area().showParagraphAtBottom(303));
        waitForText(".finding-error", "nowhere");
        waitForText(".remark-error", "nowhere");
        assertThat(texts(".syntax-mnemonic")).contains("  lda", "  rts");
    }

    @Test
    void theTextScrollsSidewaysOnlyWhileALineIsTooLong() throws IOException {
        launch(file("wide.asm", "; short\n"));
        assertThat(read(this::scrollsSideways)).isFalse();

        act(() -> editor().area().insertText(1, "wide ".repeat(100)));
        waitUntil("the bar shows", this::scrollsSideways);
        keys("Shortcut+Z");
        waitUntil("the bar has gone", () -> !scrollsSideways());
    }

    @Test
    void aMatchIsTheCurrentOneOnlyWhileItIsSelected() throws IOException {
        launch(file("words.asm", "; one two\n; one\n"));
        build();
        keys("Shortcut+F");
        typeText("one");
        waitForText(".find-count", "1 of 2");

        select("two");
        waitForText(".find-count", "2 found");
        assertThat(texts(".find-current")).isEmpty();
        assertThat(texts(".find-match")).containsExactly("one", "one");
    }

    @Test
    void aTabThatComesBackHasNoShadingOfAnEarlierCaret() throws IOException {
        launch(file("one.asm", "speed = 1\n.proc entry\n  lda #speed ; go\n  rts\n.endp\n"));
        build();
        select("speed");
        waitForText(".occurrence", "speed");

        keys("F1");
        keys("Shortcut+W");
        select("go");
        waitUntil("nothing is shaded", () -> texts(".occurrence").isEmpty());
    }

    private Node lineOf(String selector) {
        return read(() -> seen(selector).findFirst().orElseThrow().getParent());
    }

    private long underlines() {
        return seen(".paragraph-text")
                .flatMap(line -> ((Parent) line).getChildrenUnmodifiable().stream())
                .filter(UnderlinePath.class::isInstance)
                .count();
    }

    private boolean scrollsSideways() {
        return seen(".editor .scroll-bar")
                .anyMatch(bar -> ((ScrollBar) bar).getOrientation() == Orientation.HORIZONTAL);
    }
}

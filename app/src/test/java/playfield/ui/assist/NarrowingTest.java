package playfield.ui.assist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import playfield.workspace.language.Suggestion;

class NarrowingTest {
    private static final List<Suggestion> ALL = Stream.of("counter", "COLBK", "playerColour", "co", "speed")
            .map(text -> new Suggestion(text, Suggestion.Kind.LABEL, "", ""))
            .toList();

    @Test
    void theWordItselfComesFirstAndLooseFitsLast() {
        Narrowing narrowing = Narrowing.of(ALL, "co");
        assertThat(narrowing.shown())
                .extracting(Suggestion::text)
                .containsExactly("co", "counter", "COLBK", "playerColour");
        assertThat(narrowing.preselected()).isTrue();
    }

    @Test
    void aLooseFitIsNotTakenUnasked() {
        Narrowing narrowing = Narrowing.of(ALL, "pcol");
        assertThat(narrowing.shown()).extracting(Suggestion::text).containsExactly("playerColour");
        assertThat(narrowing.preselected()).isFalse();
    }

    @Test
    void anotherCaseIsTakenUnaskedOnlyForTheWholeWord() {
        assertThat(Narrowing.of(ALL, "col").preselected()).isFalse();
        assertThat(Narrowing.of(ALL, "colbk").preselected()).isTrue();
    }
}

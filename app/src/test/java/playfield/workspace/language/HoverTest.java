package playfield.workspace.language;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.language.Sample.entry;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;

class HoverTest {
    private static Hover hover(Sample sample) {
        return Hover.at(sample.source, sample.caret).orElseThrow();
    }

    /** Every card's title, paragraphs and facts. */
    private static List<String> words(Sample sample) {
        List<String> words = new ArrayList<>();
        for (Card card : hover(sample).cards()) {
            words.add(card.title());
            words.addAll(card.paragraphs());
            card.facts().forEach(fact -> words.add(fact.caption() + ": " + fact.value()));
        }
        return words;
    }

    @Test
    void aConstantHasItsValueAndComment() {
        assertThat(words(Sample.of("speed = 5 * 8 ; pixels a second\n" + entry("lda #sp¦eed"))))
                .containsExactly("speed", "pixels a second", "Value: $28  40  %00101000");
    }

    @Test
    void aLabelHasItsAddressSizeAndFile() {
        String other = ".export table\n.section absolute at $3000\ntable .byte 1, 2, 3\n.ends\n";
        assertThat(words(Sample.of(entry("lda ¦table"), other)))
                .containsExactly("table", "Address: $3000", "Size: 3 bytes", "Defined in: other.asm");
    }

    @Test
    void anInstructionHasItsFlagsCyclesAndModes() {
        Sample sample = Sample.of(entry("¦adc $30F0,x"));
        assertThat(words(sample))
                .contains("Flags: N V Z C", "Size: 3 bytes  7D F0 30", "Cycles: 4, or 5 across a page");
        Card card = hover(sample).cards().get(0);
        assertThat(card.table()).hasSize(9);
        assertThat(card.table().get(card.markedRow())).containsExactly("adc abs,x", "$7D", "3", "4-5");
        assertThat(words(Sample.of(entry("@a dex / ¦jne @a")))).contains("Cycles: 3 taken, 2 not taken");
    }

    @Test
    void aRegisterHasItsBitsAndItsShadow() {
        assertThat(words(Sample.of(entry("sta ¦PRIOR"))))
                .contains("Bits 7-6: GTIA mode", "Bit 5: blend players", "Bits 3-0: priority")
                .anyMatch(fact -> fact.startsWith("Shadow: GPRIOR at $026F"));
        assertThat(words(Sample.of(entry("sta ¦COLOR4")))).contains("Register: COLBK at $D01A");
        assertThat(words(Sample.of(entry("sta ¦DMACTL")))).anyMatch(fact -> fact.startsWith("Shadow: SDMCTL at $022F"));
    }

    @Test
    void aRegisterIsKnownByItsAddressWhateverTheProgramCallsIt() {
        assertThat(words(Sample.of("border = $D01A\n" + entry("sta ¦border")))).contains("COLBK", "Bits 7-4: hue");
        assertThat(words(Sample.of(entry("lda ¦$D000")))).contains("HPOSP0", "M0PF");
        assertThat(words(Sample.of("size = 712\n" + entry("lda #<¦size")))).doesNotContain("COLOR4");
    }

    @Test
    void aFindingComesWithItsFix() {
        Hover hover = hover(Sample.of("speed = 1\n" + entry("lda #sp¦ed")));
        assertThat(hover.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.finding().code()).isEqualTo(Code.UNDEFINED_NAME);
            assertThat(problem.fixes()).extracting(Finding.Fix::replacement).containsExactly("speed");
        });
    }

    @Test
    void theLanguagesWordsAreExplainedInBothKindsOfFile() {
        assertThat(words(Sample.of(".section\nbuffer ¦.res 4\n.ends\n"))).contains(".res SIZE");
        assertThat(words(Sample.of(Sample.PROJECT + "target { ¦cpu \"6502\" }", "", "")))
                .contains("The processor");
        assertThat(words(Sample.of(".macro fill at, value ; fills\n.endm\n" + entry("¦fill 1, 2"))))
                .contains("fill at, value", "fills");
    }

    @Test
    void aCommentHasNoHover() {
        Sample sample = Sample.of(entry("nop ; ¦lda"));
        assertThat(Hover.at(sample.source, sample.caret)).isEmpty();
    }
}

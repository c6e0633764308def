package playfield.workspace.language;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.language.Sample.entry;

import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import playfield.workspace.expression.Renames;
import playfield.workspace.expression.Respelling;

class RenameTest {
    private static final String OTHER = """
            .export draw, speed
            speed = 2
            .proc draw ; draw it
                    .declare arg u8
            column  .ztemp 1
                    ldx column
                    lda #speed
                    rts
            .endp
            """;

    private static Rename.Outcome outcome(Sample sample, String name) {
        return Rename.at(sample.source, sample.caret).orElseThrow().to(name);
    }

    private static Sample renamed(Sample sample, String name) {
        Rename.Outcome outcome = outcome(sample, name);
        assertThat(outcome.refusal()).isEmpty();
        return sample.edited(outcome.edits());
    }

    private static String refusal(Sample sample, String name) {
        Rename.Outcome outcome = outcome(sample, name);
        assertThat(outcome.edits()).isEmpty();
        return outcome.refusal();
    }

    @Test
    void aNamespaceIsRenamedWhereverItIsOpenedOrQualifiesAName() {
        String main = ".namespace %s\nown = 1\n.endns\n" + entry("lda #%s.own / lda #.%s.%s.high / lda #%s.low");
        String other = """
                .namespace %1$s.%2$s
                .export high
                high = 2
                .endns
                .namespace %1$s
                .export low
                low = %2$s.high
                .endns
                """;
        String before = other.formatted("sfx", "pitch");

        Sample outer = renamed(Sample.of(main.formatted("sfx", "sfx", "s¦fx", "pitch", "sfx"), before), "sound");
        assertThat(outer.text("main.asm")).isEqualTo(main.formatted("sound", "sound", "sound", "pitch", "sound"));
        assertThat(outer.text("other.asm")).isEqualTo(other.formatted("sound", "pitch"));

        Sample inner = renamed(Sample.of(main.formatted("sfx", "sfx", "sfx", "pi¦tch", "sfx"), before), "p");
        assertThat(inner.text("main.asm")).isEqualTo(main.formatted("sfx", "sfx", "sfx", "p", "sfx"));
        assertThat(inner.text("other.asm")).isEqualTo(other.formatted("sfx", "p"));
    }

    @Test
    void aProcTakesAlongTheNamespaceOfItsName() {
        String main = ".namespace %1$s\nROWS = 2\n.endns\n" + entry("lda #%1$s.ROWS / jsr %2$s");
        Sample after = renamed(Sample.of(main.formatted("draw", "¦draw"), OTHER), "paint");
        assertThat(after.text("main.asm")).isEqualTo(main.formatted("paint", "paint"));
    }

    @Test
    void aProcIsRenamedInEveryFileAndQualifierButNotInComments() {
        Sample after = renamed(Sample.of(entry("sta draw.column / jsr ¦draw"), OTHER), "plotIt");
        assertThat(after.text("main.asm")).isEqualTo(entry("sta plotIt.column / jsr plotIt"));
        assertThat(after.text("other.asm")).contains(".export plotIt, speed", ".proc plotIt ; draw it");
    }

    @Test
    void aNameOfTheSameSpellingElsewhereIsLeftAlone() {
        Sample after =
                renamed(Sample.of("column = 1\n" + entry("lda #column / sta draw.¦column / jsr draw"), OTHER), "c");
        assertThat(after.text("main.asm")).isEqualTo("column = 1\n" + entry("lda #column / sta draw.c / jsr draw"));
    }

    @Test
    void aLocalLabelKeepsItsSignAndDirection() {
        assertThat(renamed(Sample.of(entry("@¦a dex / bne @-a / beq @a")), "again")
                        .text("main.asm"))
                .isEqualTo(entry("@again dex / bne @-again / beq @again"));
    }

    @Test
    void branchesNotTakenUnusedMacrosAndCharsetPrefixesAreRenamed() {
        String main = "¦n = 0\n.macro spare\n lda #n\n.endm\n" + entry(".if n / lda #n + 1 / .endif");
        assertThat(renamed(Sample.of(main), "fast").text("main.asm"))
                .contains("lda #fast\n", ".if fast", "lda #fast + 1");
        String charset = ".charset ¦font\n \"A\" = 1\n.endch\n" + entry("lda #font'A'");
        assertThat(renamed(Sample.of(charset), "tiles").text("main.asm")).contains("lda #tiles'A'");
    }

    @Test
    void aProjectsNamesAreRenamedOnBothSides() {
        String project = Sample.PROJECT + "constants { LEVELS = 8 }\n";
        assertThat(renamed(Sample.of(project, entry("lda #¦LEVELS"), ""), "STAGES")
                        .text("main.ngp"))
                .contains("STAGES = 8");
        String phase = Sample.PROJECT + "phase one { needs main, other, hardware entry draw }\nentry one\n";
        assertThat(renamed(Sample.of(phase, "", OTHER.replace("draw ;", "¦draw ;")), "go")
                        .text("main.ngp"))
                .contains("entry go }");
    }

    @Test
    void aClashIsRefused() {
        assertThat(refusal(Sample.of(entry("jsr ¦draw"), OTHER), "speed")).contains("error at other.asm");
        assertThat(refusal(Sample.of(entry("jsr ¦draw"), OTHER), "COLBK")).contains("COLBK");
        assertThat(refusal(Sample.of(entry("jsr ¦draw"), OTHER), "2fast")).startsWith("A name is");
    }

    @Test
    void aNameThatWouldHideAnotherIsRefusedEvenWithTheSameValue() {
        String main = "limit = 1\n.proc entry\n¦least = 1\n lda #limit\n ldx #least\n rts\n.endp\n";
        assertThat(refusal(Sample.of(main), "limit")).contains("meaning of `limit` at main.asm:4", "main.asm:3");
        assertThat(refusal(Sample.of(entry("@¦a dex / @b dey / bne @-a")), "b")).contains("meaning");
    }

    @Test
    void aNameThatChangesAnInstructionIsRefused() {
        assertThat(refusal(Sample.of("¦b = 5\n" + entry("asl a")), "a")).isNotEmpty();
    }

    @Test
    void theEntryAndTheLibraryKeepTheirNames() {
        assertThat(refusal(Sample.of(entry("nop").replace("entry", "¦entry")), "start"))
                .contains("entry");
        assertThat(refusal(Sample.of(entry("sta ¦COLBK")), "border")).contains("built-in");
    }

    @Test
    void anErrorStandsInTheWayOnlyIfItsLineSpellsTheName() {
        assertThat(renamed(Sample.of("¦n = 1\n" + entry("lda #n / lda (((")), "m")
                        .text("main.asm"))
                .contains("lda #m");
        assertThat(refusal(Sample.of("¦n = 1\n" + entry("lda ) n")), "m")).startsWith("main.asm:3 has an error");
    }

    @Test
    void theDebuggersExpressionsFollowRenamesBothWays() {
        Sample first = Sample.of(entry("jsr ¦draw"), OTHER);
        Rename.Outcome plot = outcome(first, "plot");
        Sample second = Sample.of(entry("jsr ¦plot"), OTHER.replace("draw", "plot"));
        Rename.Outcome paint = outcome(second, "paint");
        Renames renames = Renames.NONE.then(plot.spellings()).then(paint.spellings());

        Respelling forward =
                renames.toSuit(Optional.of(second.edited(paint.edits()).source.build()));
        assertThat(forward.ofExpression("[draw.column]  == other.plot+drawn+$draw,2"))
                .isEqualTo("[paint.column]  == other.paint+drawn+$draw,2");
        assertThat(forward.ofMessage("draw at $ {[draw.column]:d} {draw}"))
                .isEqualTo("draw at $ {[paint.column]:d} {paint}");
        assertThat(renames.toSuit(Optional.of(first.source.build())).ofExpression("paint.column"))
                .isEqualTo("draw.column");
    }

    @Test
    void aRegisterInAnExpressionStaysARegister() {
        assertThat(outcome(Sample.of("¦p = 1\n" + entry("lda #p")), "pace").spellings())
                .isEqualTo(Map.of("main.p", "main.pace"));
        assertThat(outcome(Sample.of("¦pace = 1\n" + entry("lda #pace")), "p").spellings())
                .containsEntry("pace", "main.p");
    }

    @Test
    void theLineAfterANameIsNotOnIt() {
        Sample sample = Sample.of("n = 1\nm = n\n¦\n" + entry("lda #m"));
        assertThat(Rename.at(sample.source, sample.caret)).isEmpty();
        assertThat(Rename.at(sample.source, sample.caret - 1)).isPresent();
    }
}

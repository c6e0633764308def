package playfield.workspace.language;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.language.Sample.entry;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

class NavigationTest {
    private static final String OTHER = """
            .export draw
            .proc draw
                    .declare arg u8
            column  .ztemp 1
                    ldx column
                    rts
            .endp
            """;

    private static String target(Sample sample) {
        return Definition.at(sample.source, sample.caret)
                .map(found -> found.target().toString())
                .orElse("none");
    }

    @Test
    void aNameLeadsToItsDefinitionInAnyFile() {
        assertThat(target(Sample.of(entry("jsr draw¦"), OTHER))).isEqualTo("other.asm:2:7");
        assertThat(target(Sample.of(entry("sta draw.col¦umn"), OTHER))).isEqualTo("other.asm:4:1");
        assertThat(target(Sample.of(entry("sta dr¦aw.column"), OTHER))).isEqualTo("other.asm:2:7");
        assertThat(target(Sample.of(entry("@ dex / @ dey / bne ¦@-")))).isEqualTo("main.asm:3:1");
        assertThat(target(Sample.of(entry("sta ¦COLBK")))).startsWith("atari/hardware.asm:");
        assertThat(target(Sample.of(entry("sta ¦PORTB")))).matches("atari/.*\\.ngp:.*");
        assertThat(target(Sample.of(entry("sta ¦nowhere")))).isEqualTo("none");
    }

    @Test
    void brokenLinesAroundANameDoNotHideIt() {
        assertThat(target(Sample.of(".proc entry\n lda (((\n jsr ¦draw\n .bogus\n", OTHER)))
                .isEqualTo("other.asm:2:7");
    }

    @Test
    void aProjectLeadsToItsFilesModulesAndEntry() {
        String main = entry("nop");
        assertThat(target(Sample.of(Sample.PROJECT.replace("other", "ot¦her"), main, OTHER)))
                .isEqualTo("other.asm:1:1");
        assertThat(target(Sample.of(Sample.PROJECT.replace("130", "¦130"), main, OTHER)))
                .isEqualTo("atari/130xe.ngp:1:1");
        assertThat(target(Sample.of(Sample.PROJECT + "resident { ¦other }", main, OTHER)))
                .isEqualTo("other.asm:1:1");
        String phase = "phase one { needs main, other, hardware entry ¦draw }\nentry one\n";
        assertThat(target(Sample.of(Sample.PROJECT + phase, main, OTHER))).isEqualTo("other.asm:2:7");
    }

    @Test
    void usesSayWhatEachPlaceDoes() {
        Sample sample = Sample.of(entry("sta draw.¦column / jsr draw / lda (draw.column),y"), OTHER);
        assertThat(Uses.at(sample.source, sample.caret).orElseThrow().places())
                .extracting(use -> use.span().file().name() + " " + use.role() + " " + use.code())
                .containsExactly(
                        "other.asm defines column .ztemp 1",
                        "main.asm writes sta draw.column",
                        "main.asm reads lda (draw.column),y",
                        "other.asm reads ldx column");
        assertThat(Uses.inFile(sample.source, sample.caret))
                .extracting(Span::line)
                .containsExactly(2, 4);
    }

    @Test
    void aUseIsFoundAgainAfterLinesAreAddedAbove() {
        Sample sample = Sample.of(entry("jsr ¦draw"), OTHER);
        Span use = Uses.inFile(sample.source, sample.caret).get(0);
        Span moved = Uses.relocated(use, "; one\n; two\n" + sample.text("main.asm"));
        assertThat(moved.line() + " " + moved.text()).isEqualTo("4 draw");
    }

    @Test
    void theOutlineNestsAndSaysWhatWasDropped() {
        List<Outline.Entry> outline = Outline.of(Sample.of("""
                speed = 2
                .proc entry, absolute at $3000
                count   .ztemp 1
                @loop   lda table
                        sta count
                        rts
                .endp
                .section absolute at $3100
                table   .byte 1
                more    .byte 2
                .ends
                .proc unused
                        rts
                .endp
                """).source);
        assertThat(outline)
                .extracting(entry -> " ".repeat(entry.depth()) + entry.name() + " " + entry.value())
                .containsExactly(
                        "speed 2", "entry $3000", " count $0080", "table $3100", "more $3101", "unused dropped");
        assertThat(Outline.indexAt(outline, 11)).isEqualTo(4);
    }

    @Test
    void aProjectsOutlineHasItsFilesAndNames() {
        assertThat(Outline.of(Sample.of(Sample.PROJECT + "constants { ¦LEVELS = 8 }", "", "").source))
                .extracting(Outline.Entry::name)
                .containsExactly("atari/130xe.ngp", "main.asm", "other.asm", "atari/hardware.asm", "LEVELS");
    }

    @Test
    void aFileOutsideTheProjectIsReadByItself() {
        String text = entry("@loop dex / bne @loop");
        Source source =
                Source.alone(new SourceId.OnDisk(Path.of("loose.asm")), text).orElseThrow();
        assertThat(Definition.at(source, text.lastIndexOf("@loop"))
                        .orElseThrow()
                        .target()
                        .line())
                .isEqualTo(2);
    }
}

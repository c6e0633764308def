package playfield.workspace.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFile;
import playfield.workspace.map.Block;
import playfield.workspace.map.Branch;
import playfield.workspace.map.Explanation;
import playfield.workspace.map.Growth;
import playfield.workspace.map.MemoryMap;
import playfield.workspace.map.Spot;

/** Text is broken for most of the time that it is being typed, and every question must still have an answer. */
class BrokenSourceTest {
    private static final String PROGRAM = """
            ROWS = 2
            .charset font
                    "AB" = 1
            .endch
            .macro paint colour, more...
            .if colour > 1
            @again  lda #colour
                    jcc @again
            .else
                    .byte more...
            .endif
            .endm
            .namespace gfx
            .section absolute align 256
            shape   .byte %0110, font"AB"
                    .word draw
            .ends
            .endns
            .proc entry
            count   .ztemp 1
            other   .ztemp 2
                    sta count
                    sta draw.column
            @       paint ROWS, 1
                    jsr draw
                    lda gfx.shape,x
                    sta other
                    ldx count
                    .dispatch @-, @out
            @out    sta COLBK
                    jmp (other)
            .endp
            .proc draw
                    .declare arg u8
            column  .ztemp 1
                    ldx column
                    rts
            .endp
            """;

    @Property(tries = 200, seed = "5")
    void aModuleWithAPieceMissingStillAnswers(
            @ForAll @IntRange(max = 9999) int place, @ForAll @IntRange(min = 1, max = 40) int length) {
        ask(Sample.of(cut(PROGRAM, place, length)));
    }

    @Property(tries = 60, seed = "5")
    void aProjectWithAPieceMissingStillAnswers(
            @ForAll @IntRange(max = 9999) int place, @ForAll @IntRange(min = 1, max = 20) int length) {
        ask(Sample.of(cut(Sample.PROJECT, place, length), PROGRAM, ""));
    }

    private static String cut(String text, int place, int length) {
        int start = place % text.length();
        return text.substring(0, start) + "¦" + text.substring(Math.min(text.length(), start + length));
    }

    private static void ask(Sample sample) {
        Source source = sample.source;
        SourceFile file = source.file();
        int lineStart = file.lineStart(file.lineOf(sample.caret));
        Completion.wordStart(file.text().substring(lineStart, sample.caret), source.isProjectFile())
                .ifPresent(column -> assertThat(Completion.at(source, lineStart + column, sample.caret))
                        .doesNotHaveDuplicates());
        for (int offset = lineStart; offset <= file.lineEnd(file.lineOf(sample.caret)); offset++) {
            Hover.at(source, offset).ifPresent(hover -> assertThat(hover.end()).isGreaterThan(hover.start()));
            Definition.at(source, offset)
                    .ifPresent(found -> assertThat(source.holds(found.origin())).isTrue());
            Uses.at(source, offset).ifPresent(uses -> assertThat(uses.places()).isNotEmpty());
            assertThat(QuickFixes.at(source, offset)).doesNotHaveDuplicates();
        }
        assertThat(Outline.of(source)).allMatch(entry -> source.holds(entry.span()));
        Faded.of(source).ifPresent(faded -> assertThat(faded.lines().length()).isLessThan(file.lineCount() + 2));
        Cost.of(source, 0, file.text().length())
                .ifPresent(cost -> assertThat(cost.bytes()).isPositive());
        explain(source.build());
    }

    private static void explain(Build build) {
        var map = new MemoryMap(build, Growth.NONE.after(build));
        for (Block block : map.rows()) {
            assertThat(Explanation.of(map, new Spot(block), Optional.empty())).isNotEmpty();
        }
        assertThat(Branch.allOf(build)).allMatch(branch -> !branch.reach().isEmpty());
    }
}

package playfield.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.result.Build;

/** Which Phases keep a display list, and the screen that it names, once ANTIC has been handed it. */
class HoldersTest {
    private static final String PROJECT = """
            include "atari/130xe.ngp"
            modules { "main.asm" "game.asm" "end.asm" }
            phase title { needs main  then game }
            phase game { needs game  then end }
            phase end { needs end }
            entry title
            """;

    private static final String TITLE = """
            .section
            list    .word picture
            .ends
            .section
            picture .res 40
            .ends
            .section
            other   .byte 0
            .ends
            .proc hand
                    .root dlist
                    lda #<list
                    rts
            .endp
            .proc free
                    .release dlist
                    rts
            .endp
            .proc plain
                    rts
            .endp
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jsr hand                                          | nop            | {0, 1, 2}
            jsr hand                                          | .release dlist | {0, 1}
            jsr hand/ .release dlist                          | nop            | {0}
            jsr hand/ .release vbi                            | nop            | {0, 1, 2}
            jsr hand/ jsr free                                | nop            | {0}
            jsr free/ jsr hand                                | nop            | {0, 1, 2}
            jsr hand/ jsr plain/ jsr free/ jsr plain          | nop            | {0}
            jsr hand/ .root dlist/ lda #<other                | nop            | {0}
            jsr hand/ .root dli/ lda #<other                  | nop            | {0, 1, 2}
            jsr hand/ beq @on/ .release dlist/@on             | nop            | {0, 1, 2}
            jsr hand/ nop/ .release dlist/@on                 | nop            | {0}
            beq @on/ jsr hand/@stay jmp @stay/@on             | nop            | {0}
            .root/ lda #<list                                 | nop            | {0}
            """)
    void followsEachPath(String title, String game, String phases) {
        Build build = Sources.of(TITLE + ".proc entry\n " + title.replace('/', '\n') + "\n .transition game\n.endp\n")
                .with("game.asm", ".proc entry\n " + game + "\n .transition end\n.endp\n")
                .with("end.asm", ".proc entry\n rts\n.endp\n")
                .with("main.ngp", PROJECT)
                .build();
        assertThat(FindingRenderer.render(build.findings())).isEmpty();
        assertThat(build.layout().sections().stream()
                        .filter(section ->
                                section.name().equals("list") || section.name().equals("picture")))
                .hasSize(2)
                .allSatisfy(section -> assertThat(section.phases()).hasToString(phases));
    }
}

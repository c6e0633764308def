package playfield.workspace;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import playfield.assembler.result.Build;
import playfield.workspace.debug.SourceLine;

/** A program whose two Phases lie on the same addresses, as do its two Panes. */
public final class Overlaid {
    public static final Map<String, String> MODULES = Map.of(
            "shared.asm", """
            .export act, play, rounds
            .slot act, vector
            .section
            rounds  .byte 0
            .ends
            .proc play
                    jsr act
                    inc rounds
                    rts
            .endp
            """,
            "first.asm", """
            .export firstStart
            .implements act, firstAct
            .proc firstStart, absolute at $3000
                    lda #1
                    sta apples
                    jsr play
                    .transition second
            .endp
            .proc firstAct, absolute at $3080
                    inc apples
                    rts
            .endp
            .section absolute at $3100
            apples  .res 1
            .ends
            .section absolute at $3101
            stones  .res 1
            .ends
            """,
            "second.asm", """
            .export secondStart
            .implements act, secondAct
            .proc secondStart, absolute at $3000
                    lda #2
                    sta pears
                    jsr play
                    jsr leave
            @never  jmp @never
            .endp
            .proc secondAct, absolute at $3080
                    dec pears
                    rts
            .endp
            .proc leave
                    lda plums
                    .transition first
            .endp
            .section absolute at $3100
            pears   .res 1
            .ends
            .section absolute at $3101
            plums   .byte 7
            .ends
            """);

    public static final String PANES = """
            .proc entry
                    .with left
                    jsr inLeft
                    .with right
                    jsr inRight
            @stop   jmp @stop
            .endp
            .proc inLeft, in left
                    ldx #1
                    stx leftByte
                    rts
            .endp
            .proc inRight, in right
                    ldy #2
                    sty rightByte
                    rts
            .endp
            .section absolute at $5000, in left
            leftByte .res 1
            .ends
            .section absolute at $5000, in right
            rightByte .res 1
            .ends
            """;

    private Overlaid() {}

    public static String project(String machine, String container) {
        return """
                include "atari/%s.ngp"
                modules { "shared.asm" "first.asm" "second.asm" }
                resident { shared }
                phase first { needs first  then second  entry firstStart }
                phase second { needs second  then first  entry secondStart }
                transform zx0 { second.secondStart }
                entry first
                container %s
                """.formatted(machine, container);
    }

    public static Build phases(String machine, String container) {
        return Programs.project(project(machine, container), MODULES);
    }

    /** For the 130XE, with one text of a Module changed. */
    public static Build phases(String module, String text, String changed) {
        Map<String, String> modules = new HashMap<>(MODULES);
        modules.computeIfPresent(module, (name, source) -> source.replace(text, changed));
        return Programs.project(project("130xe", "xex"), modules);
    }

    public static Build panes(String source) {
        return Programs.project("""
                include "atari/130xe.ngp"
                modules { "test.asm" }
                panes in ext { left, right }
                container xex
                """, Map.of("test.asm", source));
    }

    public static SourceLine line(String module, String text) {
        return Programs.lineOf(module, Objects.requireNonNull(MODULES.get(module)), text);
    }
}

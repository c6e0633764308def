package playfield.workspace;

import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceLine;

/** A small program with text, a bitmap, a font, a player and a DLI that is late, for the tests of the video views. */
public final class Scene {
    public static final String SOURCE = """
            .section absolute within $400
            list    .byte DL_BLANK8, DL_BLANK8, DL_BLANK8
                    .byte 2 | DL_LMS
                    .word text
                    .byte 2, 2
                    .byte 2 | DL_DLI
                    .byte $0D | DL_LMS
                    .word bitmap
                    .byte DL_JVB
                    .word list
            .ends

            .section absolute within $1000
            text    .res 160
            .ends

            .section absolute within $1000
            bitmap  .byte %00011011, 0, 0, 0, 0, 0, 0, 0, 0, 0
            .ends

            .proc entry
                    lda #<list
                    sta SDLSTL
                    lda #>list
                    sta SDLSTL + 1
                    lda #$34
                    sta COLOR2
                    lda #$21
                    sta text + 41
                    lda #$F0
                    sta GRAFP1
                    lda #100
                    sta HPOSP1
                    lda #$C8
                    sta PCOLR1
                    lda #1
                    sta GPRIOR
                    .root
                    lda #<onDli
                    sta VDSLST
                    .root
                    lda #>onDli
                    sta VDSLST + 1
                    lda #NMI_VBI | NMI_DLI
                    sta NMIEN
            @idle   jmp @idle
            .endp

            .proc onDli
                    pha
                    lda #$56
                    sta COLPF0
                    sta WSYNC
                    sta COLBK
                    pla
                    rti
            .endp
            """;

    private Scene() {}

    /** Paused as its fourth frame begins. */
    public static Debugger debug() {
        Debugger debugger = Programs.debug(Programs.atari(SOURCE));
        Programs.runFrames(debugger, 4);
        return debugger;
    }

    public static SourceLine lineOf(String text) {
        return Programs.lineOf(SOURCE, text);
    }
}

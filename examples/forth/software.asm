; The KimKlone's registers and instructions, done in software. These lose A, Y and the flags.
.export IP, W, sinc, dinc, next, plyipl, plyiph

.section zeropage
IP      .res 2
jumpW   .byte $6C               ; with W as its operand, this is jmp (W)
W       .res 2
.ends

.macro sinc
        inc IP
        bne @done
        inc IP + 1
@done
.endm

.macro dinc
        clc
        lda IP
        adc #2
        sta IP
        bcc @done
        inc IP + 1
@done
.endm

.macro next
        lda (IP)
        sta W
        ldy #1
        lda (IP),y
        sta W + 1
        dinc
        jmp jumpW
.endm

.macro plyipl
        ply
        sty IP
.endm

.macro plyiph
        ply
        sty IP + 1
.endm

; A jcc that is two bytes while its target is near, and five once it is not.
;
; Raise STEPS and watch the gutter beside the jcc in `growing`. Up to 17 it is
; a plain bcc, and going round again costs 3 cycles. From 18 the loop is too
; long for a branch, so it becomes a bcs over a jmp, and costs 5.

STEPS  = 4
PASSES = 3

.section zeropage
total   .res 1
.ends

; Writes `count` copies of a seven-byte addition, by using itself for the rest.
.macro addUp count
.if count > 0
        lda total
        clc
        adc #count
        sta total
        addUp count - 1
.endif
.endm

.proc entry
        lda #0
        sta total
        jsr growing
        jsr tooLong
        rts
.endp

; Each loop starts a page, because a branch into another page costs a cycle more.
.proc growing, absolute align 256
        ldx #0
@again  addUp STEPS
        inx
        cpx #PASSES
        jcc @again
        rts
.endp

; The same loop, already out of a branch's reach. A bcc here would be an error.
.proc tooLong, absolute align 256
        ldx #0
@again  addUp 20
        inx
        cpx #PASSES
        jcc @again
        rts
.endp

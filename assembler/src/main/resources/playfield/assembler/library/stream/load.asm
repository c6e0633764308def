; Calls a decoder while a compressed .xex loads. The assembler builds this by
; itself, with that format's decoder; a Project does not list it.

.section absolute at room
destination .word 0
source      .word 0
.ends

.section zeropage
stream  .res 2
.ends

.section
saved   .res 16
.ends

; The program may have loaded bytes of its own into the zero page.
.proc entry, absolute at room + 4
        ldx #15
@save   lda borrowed,x
        sta saved,x
        dex
        bpl @save
        lda source
        sta stream
        lda source+1
        sta stream+1
        ldx destination
        ldy destination+1
        jsr decode
        ldx #15
@back   lda saved,x
        sta borrowed,x
        dex
        bpl @back
        rts
.endp

.proc nextByte
        ldy #0
        lda (stream),y
        inc stream
        bne @done
        inc stream+1
@done   rts
.endp


; The decoder of `zx0`: Einar Saukas's ZX0 format, version 2, forward.

.transform zx0 zx0Decode

.namespace zx0
to      .ztemp 2
from    .ztemp 2
back    .ztemp 2                ; the last offset, negated
count   .ztemp 2
bits    .ztemp 1                ; the bits not yet used, then a 1, then zeros

.proc read
        nga.read
        rts
.endp

; The next bit, in C.
.proc flag
        asl bits
        bne @done
        jsr read
        sec
        rol
        sta bits
@done   rts
.endp

; A number, in `count`. Each of its digits follows a 0, and a 1 ends it.
.proc number
        jsr flag
.endp then numberAfterFlag

.proc numberAfterFlag
        lda #1
        sta count
        lda #0
        sta count+1
        bcs @done
@digit  jsr flag
        rol count
        rol count+1
        jsr flag
        bcc @digit
@done   rts
.endp

; Copies `count` bytes from `back` bytes before the destination.
.proc copy
        clc
        lda to
        adc back
        sta from
        lda to+1
        adc back+1
        sta from+1
        ldy #0
        ldx count+1
        beq @rest
@page   lda (from),y
        sta (to),y
        iny
        bne @page
        inc from+1
        inc to+1
        dex
        bne @page
@rest   ldx count
        beq @done
@byte   lda (from),y
        sta (to),y
        iny
        dex
        bne @byte
        tya
        clc
        adc to
        sta to
        bcc @done
        inc to+1
@done   rts
.endp
.endns

; X and Y hold the destination, and the stream is at the number of encoded bytes.
.proc zx0Decode
        stx zx0.to
        sty zx0.to+1
        jsr zx0.read            ; the format marks its own end
        jsr zx0.read
        lda #$FF
        sta zx0.back
        sta zx0.back+1
        lda #$80
        sta zx0.bits

@literals
        jsr zx0.number
        lda zx0.count
        beq @byte
        inc zx0.count+1
@byte   jsr zx0.read
        ldy #0
        sta (zx0.to),y
        inc zx0.to
        bne @counted
        inc zx0.to+1
@counted
        dec zx0.count
        bne @byte
        dec zx0.count+1
        bne @byte
        jsr zx0.flag
        bcs @offset
        jsr zx0.number
@copy   jsr zx0.copy
        jsr zx0.flag
        bcc @literals

        ; The offset's high part has its digits inverted, so shifting them in
        ; after %11111110 gives -1 less the part. 256 marks the end.
@offset lda #$FE
        sta zx0.back+1
@digit  jsr zx0.flag
        bcs @low
        jsr zx0.flag
        rol zx0.back+1
        bcs @digit
@low    inc zx0.back+1
        beq @done
        jsr zx0.read
        sec
        ror zx0.back+1
        ror                     ; the byte's low bit starts the length
        sta zx0.back
        jsr zx0.numberAfterFlag
        inc zx0.count
        bne @copy
        inc zx0.count+1
        jmpne @copy
@done   rts
.endp

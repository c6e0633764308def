; The decoder of `rle`. Each block starts with a count of 1 to 127. With bit 7
; set, the next byte is written so many times; without it, so many bytes follow.

.transform rle rleDecode

.namespace rle
to      .ztemp 2
left    .ztemp 2                ; encoded bytes not yet read
count   .ztemp 1

.proc take
        lda left
        bne @low
        dec left+1
@low    dec left
.endp then read

.proc read
        nga.read
        rts
.endp

.proc put
        ldy #0
        sta (to),y
        inc to
        bne @done
        inc to+1
@done   rts
.endp
.endns

; X and Y hold the destination, and the stream is at the number of encoded bytes.
.proc rleDecode
        stx rle.to
        sty rle.to+1
        jsr rle.read
        sta rle.left
        jsr rle.read
        sta rle.left+1

@block  lda rle.left
        ora rle.left+1
        bne @more
        rts

@more   jsr rle.take
        tax
        and #$7F
        sta rle.count
        txa
        bmi @run
@copy   jsr rle.take
        jsr rle.put
        dec rle.count
        bne @copy
        jmpeq @block

@run    jsr rle.take
@again  jsr rle.put
        dec rle.count
        bne @again
        jmpeq @block
.endp

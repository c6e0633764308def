; The decoder of `copy`, which stores bytes as they are.

.transform copy ngaCopy

; X and Y are the destination, and the stream is at a length that is never zero.
.proc ngaCopy
to      .ztemp 2
left    .ztemp 2

        stx to
        sty to+1
        nga.read
        sta left
        nga.read
        sta left+1
        lda left
        beq @byte
        inc left+1                      ; the odd bytes are one more round
@byte   nga.read
        ldy #0
        sta (to),y
        inc to
        bne @count
        inc to+1
@count  dec left
        jne @byte
        dec left+1
        jne @byte
        rts
.endp

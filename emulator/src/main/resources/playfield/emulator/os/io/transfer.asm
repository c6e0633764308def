; CIO's get and put commands, which move a buffer through a handler a byte at a time.
; DOS speeds this up by moving whole sectors and advancing ICBALZ and ICBLLZ itself,
; so those two must be the only record of how far a transfer has come.

.export transfer

; Bits of the commands 4 to 11. The first two are also the bits of ICAX1 that allow them.
DIRECTION_BITS = OPEN_READ | OPEN_WRITE
BYTES_BIT      = $02 ; clear for a record

.proc transfer
        lda ICCOMZ
        and #DIRECTION_BITS
        cmp #OPEN_WRITE
        and ICAX1Z
        bne @allowed
        ldy #ERR_WRITE_ONLY
        bcc @done
        ldy #ERR_READ_ONLY
@done   rts

@allowed
        bcs @put
        jsr get
        jmp @count
@put    jsr put

@count  ldx ICIDNO                      ; what is left becomes what was moved
        sec
        lda ICBLL,x
        sbc ICBLLZ
        sta ICBLLZ
        lda ICBLH,x
        sbc ICBLHZ
        sta ICBLHZ
        ldy ICSTAZ
        rts
.endp

.proc get
        lda ICBLLZ
        ora ICBLHZ
        beq getByte                     ; no buffer: one byte, in A

@next   jsr getByte
        bmi @done
        ldy #0
        sta (ICBALZ),y
        jsr advance
        beq @full
        jsr endsRecord
        bcc @next
@done   rts

@full   jsr endsRecord
        bcs @done
        bne @done
@skip   jsr getByte                     ; the rest of a record that is too long is lost
        bmi @done
        cmp #EOL
        bne @skip
        decWord ICBALZ
        lda #EOL
        ldy #0
        sta (ICBALZ),y
        lda #ERR_TRUNCATED
        sta ICSTAZ
        rts
.endp then getByte

.proc getByte
        ldy #HANDLER_GET
        jsr callHandler
        sta CIOCHR
        rts
.endp

.proc put
        lda ICBLLZ
        ora ICBLHZ
        bne @next
        jsr putByte                     ; no buffer: one byte, from A
        bpl @empty
        rts

@next   ldy #0
        lda (ICBALZ),y
        sta CIOCHR
        jsr putByte
        bmi @done
        jsr advance
        beq @empty
        jsr endsRecord
        bcc @next
@done   rts

@empty  jsr endsRecord
        bcs @done
        bne @done
        lda #EOL
        sta CIOCHR
.endp then putByte

.proc putByte
        ldy #HANDLER_PUT
        jmp callHandler
.endp

; Moves on a byte. Z is set when the buffer is used up.
.proc advance
        incWord ICBALZ
        decWord ICBLLZ
        lda ICBLLZ
        ora ICBLHZ
        rts
.endp

; Z is set if the command is for a record, and carry too if the last byte ended it.
.proc endsRecord
        lda CIOCHR
        eor #$FF ^ EOL
        cmp #$FF
        lda ICCOMZ
        and #BYTES_BIT
        beq @done
        clc
@done   rts
.endp

; CIO: finds a device's handler by its letter, and passes each command on to it.
; The IOCB is worked on in a copy in page zero, where handlers expect to find it.

.export cio, initCio, addHandler, callHandler, HANDLER_GET, HANDLER_PUT

CLOSED       = $FF ; in ICHID
IOCB_SIZE    = 16
IOCBS_END    = 8 * IOCB_SIZE
COPIED_BYTES = 12
ENTRY_SIZE   = 3 ; in HATABS
LAST_ENTRY   = 10 * ENTRY_SIZE

; Offsets into a handler's table.
HANDLER_OPEN    = 0
HANDLER_CLOSE   = 2
HANDLER_GET     = 4
HANDLER_PUT     = 6
HANDLER_STATUS  = 8
HANDLER_SPECIAL = 10

.section readonly
closedPut
        .root
        .word notOpen - 1
.ends

.proc initCio
        ldx #0
@iocb   lda #CLOSED
        sta ICHID,x
        lda closedPut
        sta ICPTL,x
        lda closedPut + 1
        sta ICPTH,x
        txa
        clc
        adc #IOCB_SIZE
        tax
        cpx #IOCBS_END
        bne @iocb
        rts
.endp

.proc cio
        sta CIOCHR
        stx ICIDNO
        txa
        and #$FF ^ (IOCBS_END - IOCB_SIZE)
        beq @valid
        ldy #ERR_BAD_IOCB
        rts

@valid  ldy #0
@in     lda IOCB,x
        sta ICHIDZ,y
        inx
        iny
        cpy #COPIED_BYTES
        bne @in

        jsr doCommand
        sty ICSTAZ

        ldx ICIDNO
        lda ICBAL,x                     ; the caller gets its buffer's address back unchanged
        sta ICBALZ
        lda ICBAH,x
        sta ICBAHZ
        ldy #0
@out    lda ICHIDZ,y
        sta IOCB,x
        inx
        iny
        cpy #COPIED_BYTES
        bne @out

        lda CIOCHR
        ldx ICIDNO
        ldy ICSTAZ
        rts
.endp

; This and everything below it return a status in Y.
.proc doCommand
        ldy #ERR_BAD_COMMAND
        lda ICCOMZ
        cmp #CIO_OPEN
        bcc @done
        beq @open
        cmp #CIO_CLOSE
        beq @close
        bcs @other
        bit ICHIDZ
        bmi notOpen
        jmp transfer
@open   jmp open
@close  jmp close
@other  jmp statusOrSpecial
@done   rts
.endp then notOpen

.proc notOpen
        ldy #ERR_NOT_OPEN
        rts
.endp

; As documented, an IOCB stays taken even when its handler refuses to open.
.proc open
        ldy #ERR_ALREADY_OPEN
        lda ICHIDZ
        cmp #CLOSED
        bne @done
        jsr findDevice
        bcs @done
        ldy #HANDLER_PUT
        jsr findFunction
        sta ICPTHZ
        stx ICPTLZ
        ldy #HANDLER_OPEN
        jmp callHandler
@done   rts
.endp

.proc close
        ldy #STATUS_OK
        bit ICHIDZ
        bmi @mark
        ldy #HANDLER_CLOSE
        jsr callHandler
@mark   lda #CLOSED
        sta ICHIDZ
        copyWord ICPTLZ, closedPut
        rts
.endp

; These work on a closed IOCB too, which then names its device as for opening.
.proc statusOrSpecial
        lda ICHIDZ
        pha
        bpl @call
        jsr findDevice
        bcs @done
@call   ldy #HANDLER_STATUS
        lda ICCOMZ
        cmp #CIO_STATUS
        beq @chosen
        ldy #HANDLER_SPECIAL
@chosen jsr callHandler
@done   pla
        sta ICHIDZ
        rts
.endp

; Sets ICHIDZ and ICDNOZ from the name in the buffer. Carry is set if there is no such device.
.proc findDevice
        ldy #0
        lda (ICBALZ),y
        beq @none
        jsr findLetter
        bmi @none
        stx ICHIDZ
        iny
        lda (ICBALZ),y
        sec
        sbc #'1'
        cmp #9
        bcc @unit
        lda #0
@unit   tax
        inx
        stx ICDNOZ
        clc
        rts
@none   ldy #ERR_NO_DEVICE
        sec
        rts
.endp

; X = the entry of HATABS for the letter in A; N is set if it has none.
; The search runs backwards, so that a later handler replaces an earlier one.
.proc findLetter
        ldx #LAST_ENTRY
@entry  cmp HATABS,x
        beq @done
        dex
        dex
        dex
        bpl @entry
@done   rts
.endp

; A (high) and X = the word at offset Y of the current device's handler table.
.proc findFunction
        ldx ICHIDZ
        lda HATABS + 1,x
        sta ICSPRZ
        lda HATABS + 2,x
        sta ICSPRZ + 1
        lda (ICSPRZ),y
        tax
        iny
        lda (ICSPRZ),y
        rts
.endp

; Calls function Y of the current device. N is set on return if it failed.
.proc callHandler
        jsr @enter
        sty ICSTAZ
        cpy #0
        rts
@enter  jsr findFunction
        pha
        txa
        pha
        lda CIOCHR
        ldx ICIDNO
        ldy #ERR_NOT_SUPPORTED
        rts
.endp

; PHENTV: adds device X with its table at A (high) and Y. Carry is set if it could not:
; with N when HATABS is full, and else with X at the address in the letter's existing entry.
.proc addHandler
        pha
        txa
        jsr findLetter
        bmi @new
        pla
        inx
        sec
        rts

@new    pha
        ldx #0
@entry  lda HATABS,x
        beq @free
        inx
        inx
        inx
        cpx #LAST_ENTRY + ENTRY_SIZE
        bcc @entry
        pla
        pla
        ldy #$FF
        rts

@free   pla
        sta HATABS,x
        tya
        sta HATABS + 1,x
        pla
        sta HATABS + 2,x
        clc
        rts
.endp

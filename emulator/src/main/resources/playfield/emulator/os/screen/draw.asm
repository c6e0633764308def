; S:'s special commands: a line from the last point to the cursor, with or without a fill.

.export screenSpecial, drawLine

length = ENDPT ; the greater of the line's width and height

.proc screenSpecial
        lda ICCOMZ
        sec
        sbc #CIO_DRAW
        cmp #CIO_FILL - CIO_DRAW + 1
        bcc drawLine
        ldy #ERR_BAD_COMMAND
        rts
.endp then drawLine

; Fills too, unless A is zero.
.proc drawLine
        sta FILFLG
        jsr isOffScreen
        bcs @outside
        lda ROWCRS
        sta NEWROW
        copyWord NEWCOL, COLCRS
        lda OLDROW
        sta ROWCRS
        copyWord COLCRS, OLDCOL
        jsr isOffScreen
        bcs @outside

        jsr measureLine
        jsr walkLine
        jsr rememberPosition
        jmp takeBreak
@outside
        jmp cursorOutOfRange
.endp

; Sets the size and direction of the line from the cursor to NEWROW and NEWCOL.
.proc measureLine
        ldx #1
        sec
        lda NEWROW
        sbc ROWCRS
        bcs @down
        ldx #-1
        eor #$FF
        adc #1
@down   sta DELTAR
        stx ROWINC

        ldx #1
        copyWord DELTAC, NEWCOL
        subWord DELTAC, COLCRS
        bcs @right
        ldx #-1
        copyWord DELTAC, COLCRS
        subWord DELTAC, NEWCOL
@right  stx COLINC

        lda DELTAC
        ldx DELTAC + 1
        bne @longer
        cmp DELTAR
        bcs @longer
        lda DELTAR
@longer sta length
        stx length + 1
        sta COUNTR
        stx COUNTR + 1

        txa                             ; starting half-way rounds each step to the nearest pixel
        lsr
        sta ROWAC + 1
        sta COLAC + 1
        lda length
        ror
        sta ROWAC
        sta COLAC
        rts
.endp

; Each axis moves whenever its share of the steps adds up to a whole one.
.proc walkLine
@step   lda COUNTR
        ora COUNTR + 1
        beq @done
        decWord COUNTR

        lda DELTAR
        ldy #0
        ldx #ROWAC
        jsr accumulate
        bcc @across
        clc
        lda ROWCRS
        adc ROWINC
        sta ROWCRS

@across lda DELTAC
        ldy DELTAC + 1
        ldx #COLAC
        jsr accumulate
        bcc @plot
        jsr stepColumn

@plot   lda ATACHR
        jsr writePixel
        lda FILFLG
        beq @step
        jsr fillRight
        jmp @step
@done   rts
.endp

; Adds Y (high) and A to the zero-page word at X. If that reaches `length`, takes it off and sets carry.
.proc accumulate
        clc
        adc 0,x
        sta 0,x
        tya
        adc 1,x
        sta 1,x
        sec
        lda 0,x
        sbc length
        tay
        lda 1,x
        sbc length + 1
        bcc @done
        sty 0,x
        sta 1,x
@done   rts
.endp

.proc stepColumn
        bit COLINC
        bmi @left
        incWord COLCRS
        rts
@left   decWord COLCRS
        rts
.endp

; Fills the background to the right of the cursor, round the edge if need be, up to the next set pixel.
.proc fillRight
        copyWord TMPCOL, COLCRS
@next   incWord COLCRS
        jsr isPastRow
        bcc @inside
        setWord COLCRS, 0
@inside lda COLCRS
        cmp TMPCOL
        bne @look
        lda COLCRS + 1
        cmp TMPCOL + 1
        beq @done                       ; all the way round, which a line in colour 0 does not stop
@look   jsr readPixel
        lda CHAR
        bne @done
        lda FILDAT
        jsr writePixel
        jmp @next
@done   copyWord COLCRS, TMPCOL
        rts
.endp

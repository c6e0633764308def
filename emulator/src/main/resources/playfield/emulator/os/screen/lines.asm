; Logical lines of up to three rows, and moving rows up and down the text screen.
; LOGMAP has a bit for each row that starts a line. Rows are passed in Y.

.export startsLine, findFirstRow, findLastRow, findLogicalColumn, nextCell, isTabStop, markTabStop
.export splitAllLines, extendLine, insertRow, deleteRow, scrollUp

MOST_ROWS = 3

copiedRow   = HOLD1
insertedRow = HOLD2

.section readonly
bitMasks
        .byte $80, $40, $20, $10, $08, $04, $02, $01
.ends

; LOGMAP follows TABMAP, so one numbering reaches the bits of both.
.proc findRowBit
        tya
        clc
        adc #(LOGMAP - TABMAP) * 8
.endp then findBit

; X = the byte of TABMAP that holds bit number A; A and BITMSK = its mask. Keeps Y.
.proc findBit
        pha
        and #7
        tax
        lda bitMasks,x
        sta BITMSK
        pla
        lsr
        lsr
        lsr
        tax
        lda BITMSK
        rts
.endp

; Sets or clears a tab stop at the cursor, as carry says.
.proc markTabStop
        php
        jsr findLogicalColumn
        jsr findBit
        plp
        jmp writeBit
.endp

; Says whether row Y starts a line, as carry does. Keeps Y.
.proc markRow
        php
        jsr findRowBit
        plp
.endp then writeBit

.proc writeBit
        ora TABMAP,x
        bcs @write
        eor BITMSK
@write  sta TABMAP,x
        rts
.endp

; Makes every row a line of its own.
.proc splitAllLines
        lda #$FF
        ldx #3
@map    sta LOGMAP,x
        dex
        bpl @map
        rts
.endp

; Z is clear if the cursor is on a tab stop.
.proc isTabStop
        jsr findLogicalColumn
        jsr findBit
        and TABMAP,x
        rts
.endp

; Carry is set if row Y starts a line. The top row does, and so does the one below the screen. Keeps Y.
.proc startsLine
        cpy #0
        beq @done
        cpy textRows
        bcs @done
        jsr findRowBit
        and TABMAP,x
        cmp #1
@done   rts
.endp

.proc findFirstRow
        iny
@up     dey
        jsr startsLine
        bcc @up
        rts
.endp

.proc findLastRow
@down   iny
        jsr startsLine
        bcc @down
        dey
        rts
.endp

; A and LOGCOL = the cursor's column, counted through its logical line.
.proc findLogicalColumn
        ldy ROWCRS
        jsr findFirstRow
        lda COLCRS
@row    cpy ROWCRS
        bcs @done
        adc #COLUMNS
        iny
        bne @row
@done   sta LOGCOL
        rts
.endp

; Moves the cursor on within its logical line. At the end it stays, and carry is set.
.proc nextCell
        lda COLCRS
        cmp RMARGN
        bcs @wrap
        inc COLCRS
        rts
@wrap   ldy ROWCRS
        iny
        jsr startsLine
        bcs @done
        sty ROWCRS
        lda LMARGN
        sta COLCRS
@done   rts
.endp

; Adds a row, Y, to the end of the cursor's line. Carry is set if the line is full.
.proc extendLine
        ldy ROWCRS
        jsr findFirstRow
        sty insertedRow
        jsr findLastRow
        tya
        sec
        sbc insertedRow
        cmp #MOST_ROWS - 1
        bcs @done
        iny
        cpy textRows
        bcc @insert
        jsr scrollUp
        jmp extendLine
@insert jsr insertRow
        clc
@done   rts
.endp

; Opens an empty row at Y, which starts a line if carry is set. Keeps Y.
.proc insertRow
        php
        sty insertedRow
        ldy textRows
@row    dey
        cpy insertedRow
        beq @empty
        tya
        sbc #1                          ; carry is set
        jsr copyRow
        jmp @row
@empty  plp
.endp then emptyRow

; Clears row Y, which starts a line if carry is set. Keeps Y.
.proc emptyRow
        jsr markRow
        tya
        pha
        jsr rowAddress
        lda #0
        ldy #COLUMNS - 1
@cell   sta (ADRESS),y
        dey
        bpl @cell
        pla
        tay
        rts
.endp

; Takes row Y out. Carry is set if it was the last row of its line.
.proc deleteRow
        iny
        jsr startsLine
        php
@row    tya
        dey
        cmp textRows
        bcs @bottom
        jsr copyRow
        iny
        iny
        jmp @row
@bottom jsr emptyRow
        plp
        rts
.endp

; The whole top line leaves the screen, so that no half of one stays behind.
.proc scrollUp
@row    inc SCRFLG
        dec ROWCRS
        bit inputRow
        bmi @delete
        dec inputRow
@delete ldy #0
        jsr deleteRow
        bcc @row
        rts
.endp

; Copies row A to row Y. Keeps Y.
.proc copyRow
        sty copiedRow
        tay
        jsr rowAddress
        copyWord FRMADR, ADRESS
        jsr startsLine
        ldy copiedRow
        jsr markRow
        tya
        jsr rowAddress
        ldy #COLUMNS - 1
@cell   lda (FRMADR),y
        sta (ADRESS),y
        dey
        bpl @cell
        ldy copiedRow
        rts
.endp

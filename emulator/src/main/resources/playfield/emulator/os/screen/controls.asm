; What each character does to the text screen: the sixteen control characters, and the rest.

.export obeyOrPrint, printCharacter, findControl, newLine, clearText, bell, saveCursor, restoreCursor

BELL_CYCLES = 120

.section readonly
controls
        .byte EOL, CHR_ESCAPE, CHR_UP, CHR_DOWN, CHR_LEFT, CHR_RIGHT, CHR_CLEAR, CHR_BACKSPACE
        .byte CHR_TAB, CHR_CLEAR_TAB, CHR_SET_TAB, CHR_BELL
        .byte CHR_DELETE_LINE, CHR_INSERT_LINE, CHR_DELETE, CHR_INSERT
controlsEnd
.ends

; Z is set if A is a control character, and X is then its place in `controls`. Keeps A.
.proc findControl
        ldx #controlsEnd - controls - 1
@try    cmp controls,x
        beq @done
        dex
        bpl @try
@done   rts
.endp

; For the character in ATACHR.
.proc obeyOrPrint
        lda ATACHR
        jsr findControl
        bne printCharacter
        txa
        .dispatch @eol, @escape, @up, @down, @left, @right, @clear, @backspace
        .dispatch @tab, @clearTab, @setTab, @bell, @deleteLine, @insertLine, @delete, @insert
@eol    jmp newLine
@escape lda #$80
        sta ESCFLG
        rts
@up     jmp cursorUp
@down   jmp cursorDown
@left   jmp cursorLeft
@right  jmp cursorRight
@clear  jmp clearText
@backspace
        jmp backspace
@tab    jmp tab
@clearTab
        clc
        jmp markTabStop
@setTab sec
        jmp markTabStop
@bell   jmp bell
@deleteLine
        jmp deleteLine
@insertLine
        jmp insertLine
@delete jmp deleteCharacter
@insert jmp insertCharacter
.endp then printCharacter

; Shows ATACHR. At the right margin the logical line grows by a row, if it may.
.proc printCharacter
        lda ATACHR
        jsr writePixel
        jsr nextCell
        bcs @grow
        rts
@grow   jsr extendLine
.endp then newLine

.proc newLine
        lda LMARGN
        sta COLCRS
        inc ROWCRS
        lda ROWCRS
        cmp textRows
        bcc @done
        jmp scrollUp
@done   rts
.endp

.proc cursorUp
        ldy ROWCRS
        bne @move
        ldy textRows
@move   dey
        jmp moveToRow
.endp

.proc cursorDown
        ldy ROWCRS
        iny
        cpy textRows
        bcc moveToRow
        ldy #0
.endp then moveToRow

.proc moveToRow
        sty ROWCRS
.endp then forgetPrompt

.proc forgetPrompt
        lda #$FF
        sta inputRow
        rts
.endp

.proc cursorLeft
        lda LMARGN
        cmp COLCRS
        bcs @wrap
        dec COLCRS
        rts
@wrap   lda RMARGN
        sta COLCRS
        rts
.endp

.proc cursorRight
        lda COLCRS
        inc COLCRS
        cmp RMARGN
        bcc @done
        lda LMARGN
        sta COLCRS
@done   rts
.endp

.proc clearText
        jsr splitAllLines
        lda textRows
        jsr clearRows
        jmp forgetPrompt
.endp

.proc backspace
        lda LMARGN
        cmp COLCRS
        bcc @erase
        ldy ROWCRS
        jsr startsLine
        bcs @done
        dec ROWCRS
@erase  jsr cursorLeft
        lda #' '
        jmp writePixel
@done   rts
.endp

.proc tab
@move   jsr nextCell
        bcs @end
        jsr isTabStop
        beq @move
        rts
@end    jmp newLine
.endp

.proc bell
        ldx #BELL_CYCLES
        jmp buzz
.endp

.proc deleteLine
        ldy ROWCRS
        jsr findFirstRow
        sty ROWCRS
@row    ldy ROWCRS
        jsr deleteRow
        bcc @row
        jmp startRowAfresh
.endp

.proc insertLine
        ldy ROWCRS
        sec
        jsr insertRow
.endp then startRowAfresh

.proc startRowAfresh
        lda LMARGN
        sta COLCRS
        jmp forgetPrompt
.endp

.proc deleteCharacter
        jsr saveCursor
        jsr locate
@cell   copyWord TOADR, ADRESS
        jsr nextCell
        bcs @last
        jsr locate
        lda (ADRESS),y
        sta (TOADR),y
        jmp @cell
@last   lda #0
        tay
        sta (TOADR),y

        lda ROWCRS                      ; a last row that is now empty goes, unless the cursor is on it
        cmp TMPROW
        beq restoreCursor
        jsr rowAddress
        ldy RMARGN
@look   lda (ADRESS),y
        bne restoreCursor
        cpy LMARGN
        beq @empty
        dey
        bpl @look
@empty  ldy ROWCRS
        jsr deleteRow
.endp then restoreCursor

.proc restoreCursor
        lda TMPROW
        sta ROWCRS
        lda TMPCOL
        sta COLCRS
        rts
.endp

.proc saveCursor
        lda ROWCRS
        sta TMPROW
        lda COLCRS
        sta TMPCOL
        rts
.endp

; INSDAT carries each character to the next cell. One that falls off the end starts a new row.
.proc insertCharacter
        jsr saveCursor
        lda #0
        sta INSDAT
@cell   jsr locate
        lda (ADRESS),y
        tax
        lda INSDAT
        sta (ADRESS),y
        stx INSDAT
        jsr nextCell
        bcc @cell
        jsr restoreCursor

        lda INSDAT
        beq @done
        jsr extendLine
        bcs @done
        tya
        jsr rowAddress
        ldy LMARGN
        lda INSDAT
        sta (ADRESS),y
@done   rts
.endp

; E:, the screen editor. Output goes to the text screen or the text window. Input lets the
; user edit anywhere on it, and hands over the logical line in which Return is pressed.

.export editorGet, editorPut, beginText, endText, countTextRows, swapCursors, showCursor, hideCursor
.export textRows, inputRow

textRows    = HOLD4      ; how many the screen or the window has
inputRow    = BUFSTR     ; where typing began; negative once the cursor has left that line
inputColumn = BUFSTR + 1

CURSOR_STATE_SIZE = OLDADR + 2 - ROWCRS
WARNING_COLUMN    = 113 ; the buzzer says that the logical line is nearly full

.proc editorPut
@pause  ldx SSFLAG
        bne @pause
        pha
        jsr beginEditor
        pla
        sta ATACHR
        bcs failEditor
        ldx #0
        stx SCRFLG
        ldy ESCFLG
        stx ESCFLG
        cmp #EOL
        beq @obey
        tya
        ora DSPFLG
        beq @obey
        jsr printCharacter
        jmp endText
@obey   jsr obeyOrPrint
        jmp endText
.endp then failEditor

.proc failEditor
        jsr homeCursor
        jsr hideCursor
        jsr endText
        ldy #ERR_CURSOR_RANGE
        rts
.endp

; BUFCNT counts the characters still to hand over, with the EOL that ends them.
.proc editorGet
        lda BUFCNT
        bne @hand
        jsr editLine
        bpl @hand
        rts

@hand   jsr beginEditor
        bcs @outside
        dec BUFCNT
        beq @end
        jsr readPixel
        sta ATACHR
        jsr nextCell
        jmp endText
@end    ldy ROWCRS
        jsr findLastRow
        sty ROWCRS
        jsr newLine
        lda #EOL
        sta ATACHR
        jmp endText
@outside
        jmp failEditor
.endp

; Echoes keys until Return, and leaves the cursor at the first character to hand over.
; N is set on failure.
.proc editLine
        jsr beginEditor
        bcs @outside
        lda ROWCRS
        sta inputRow
        lda COLCRS
        sta inputColumn
        jsr endText
        bmi @done
        lda ICAX1Z
        and #OPEN_APPEND                ; "forced read": as if Return were held down
        bne @entered

@key    jsr keyboardGet
        bmi @done
        cmp #EOL
        beq @entered
        jsr editorPut
        bmi @done
        lda LOGCOL
        cmp #WARNING_COLUMN
        bne @key
        jsr bell
        jmp @key

@entered
        jsr beginEditor
        bcs @outside
        jsr moveToInputStart
        jsr countInput
        jmp endText
@outside
        jmp failEditor
@done   rts
.endp

; A prompt is no part of the input, unless the user went to another line.
.proc moveToInputStart
        ldy ROWCRS
        jsr findFirstRow
        sty ROWCRS
        lda LMARGN
        sta COLCRS
        ldy inputRow
        bmi @done
        jsr findFirstRow
        cpy ROWCRS
        bne @done
        lda inputRow
        sta ROWCRS
        lda inputColumn
        sta COLCRS
@done   rts
.endp

; BUFCNT = the characters from the cursor to the last one that is no space, and one for the EOL.
.proc countInput
        jsr saveCursor
        lda #1
        sta BUFCNT
        sta INSDAT
@cell   inc INSDAT
        jsr locate
        lda (ADRESS),y
        beq @next
        lda INSDAT
        sta BUFCNT
@next   jsr nextCell
        bcc @cell
        jmp restoreCursor
.endp

; Turns to the text window if there is one. A picture with none makes way for a text screen.
.proc beginEditor
        lda BOTSCR
        cmp #WINDOW_ROWS
        bne @whole
        jsr swapCursors
        jmp beginText
@whole  lda DINDEX
        beq beginText
        jsr editorOpen
.endp then beginText

; Takes the cursor off the screen. Carry is set, and nothing is done, if it is out of range.
.proc beginText
        lda #COLUMNS - 1
        cmp RMARGN
        bcs @margin
        sta RMARGN
@margin jsr countTextRows
        lda ROWCRS
        cmp textRows
        bcs @done
        jsr isPastRow
        bcc hideCursor
@done   rts
.endp then hideCursor

.proc hideCursor
        ldy #0
        lda OLDCHR
        sta (OLDADR),y
        rts
.endp

; Puts the cursor back and returns as a handler does: the character in A and the status in Y.
.proc endText
        jsr findLogicalColumn
        jsr showCursor
        lda SWPFLG
        beq @done
        jsr swapCursors
@done   lda ATACHR
        jsr takeBreak
        sty DSTAT
        rts
.endp

.proc showCursor
        jsr locate
        copyWord OLDADR, ADRESS
        lda (ADRESS),y
        sta OLDCHR
        ldx CRSINH
        bne @done
        eor #$80
        sta (ADRESS),y
@done   rts
.endp

.proc countTextRows
        ldx #FULL_ROWS
        lda SWPFLG
        beq @count
        ldx #WINDOW_ROWS
@count  stx textRows
        rts
.endp

; Exchanges the picture's cursor, mode and address with the text window's.
.proc swapCursors
        ldx #CURSOR_STATE_SIZE - 1
@byte   lda ROWCRS,x
        ldy TXTROW,x
        sta TXTROW,x
        sty ROWCRS,x
        dex
        bpl @byte
        lda SWPFLG
        eor #$FF
        sta SWPFLG
        rts
.endp

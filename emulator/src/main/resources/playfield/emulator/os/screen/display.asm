; S: reads and writes the pixel or character under the cursor, and moves the cursor on.
; In GRAPHICS 0 it shares the editor's cursor and scrolling, but obeys only Clear and EOL.

.export screenGet, screenPut, cursorOutOfRange, rememberPosition

.proc screenGet
        jsr isOffScreen
        bcs cursorOutOfRange
        lda DINDEX
        bne @read
        jsr hideCursor
@read   jsr readPixel
        sta ATACHR
        jsr stepRight
        lda DINDEX
        bne @done
        jsr isOffScreen
        bcs @done
        jsr showCursor
@done   lda ATACHR
        jmp takeBreak
.endp then cursorOutOfRange

.proc cursorOutOfRange
        jsr homeCursor
        ldy #ERR_CURSOR_RANGE
        rts
.endp

.proc screenPut
        sta ATACHR
@pause  ldx SSFLAG
        bne @pause
        ldx DINDEX
        beq @text
        cmp #CHR_CLEAR
        beq @clear
        jsr isOffScreen
        bcs @outside
        lda ATACHR
        cmp #EOL
        beq @line
        jsr writePixel
        jsr rememberPosition
        jsr stepRight
        jmp takeBreak
@line   jsr nextRow
        jmp takeBreak
@clear  jsr clearPicture
        jmp takeBreak
@outside
        jmp cursorOutOfRange

@text   jsr beginText
        bcs @outside
        jsr rememberPosition
        lda ATACHR
        cmp #CHR_CLEAR
        beq @obey
        cmp #EOL
        beq @obey
        jsr printCharacter
        jmp endText
@obey   jsr obeyOrPrint
        jmp endText
.endp

; The next line that is drawn starts here.
.proc rememberPosition
        lda ROWCRS
        sta OLDROW
        copyWord OLDCOL, COLCRS
        rts
.endp

.proc stepRight
        incWord COLCRS
        jsr isPastRow
        bcs nextRow
        rts
.endp then nextRow

.proc nextRow
        lda #0
        sta COLCRS
        sta COLCRS + 1
        inc ROWCRS
        rts
.endp

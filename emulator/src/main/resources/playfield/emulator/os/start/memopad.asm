; The OS's own use of the screen editor, and the memo pad, which is nothing more than that.

.export memoPad, openEditor, printLine

.section readonly
editorName
        .byte "E:", EOL
banner  .byte "PLAYFIELD MEMO PAD", EOL
.ends

.proc memoPad
        ldx #<banner
        ldy #>banner
        jsr printLine
@type   jsr editorGet
        jmp @type
.endp

.proc openEditor
        lda #OPEN_READ | OPEN_WRITE
        sta ICAX1
        lda #CIO_OPEN
        ldx #<editorName
        ldy #>editorName
        jmp callEditor
.endp

; Prints the text at X (low) and Y, up to its EOL.
.proc printLine
        lda #$FF
        sta ICBLL
        lda #CIO_PUT_RECORD
.endp then callEditor

; Does command A on IOCB 0, with the buffer at X (low) and Y.
.proc callEditor
        sta ICCOM
        stx ICBAL
        sty ICBAH
        ldx #0
        jmp CIOV
.endp

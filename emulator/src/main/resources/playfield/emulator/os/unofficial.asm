; Addresses inside the XL's ROM that were never promised, but that books and magazines
; printed and programs call. Each leads to our routine for the same job.

; What the XL's interrupt vectors start as. Programs put these numbers back when they have done.

.proc unofficialIrq, absolute at $C030, root
        jmp findIrqCause
.endp

.proc unofficialBreakKey, absolute at $C092, root
        jmp onBreak
.endp

; The `rti` at $C0CE is VDSLST's.
.proc unofficialIgnoreIrq, absolute at $C0CD, root
        pla
        rti
.endp

.proc unofficialVerticalBlank, absolute at $C0E2, root
        jmp verticalBlank
.endp

.proc unofficialLeaveVerticalBlank, absolute at $C28A, root
        jmp leaveVerticalBlank
.endp

.proc unofficialKeyIrq, absolute at $FC19, root
        jmp onKey
.endp

; Routines that programs call.

.proc unofficialWarmStart, absolute at $C290, root
        jmp warmStart
.endp

.proc unofficialReset, absolute at $C2AA, root
        jmp reset
.endp

.proc unofficialColdStart, absolute at $C2C8, root
        jmp coldStart
.endp

; Prints the text at X (low) and Y.
.proc unofficialPrintLine, absolute at $C642, root
        jmp printLine
.endp

.proc unofficialEditorOpen, absolute at $EF94, root
        jmp editorOpen
.endp

; Opens GRAPHICS mode A.
.proc unofficialGraphics, absolute at $EF9C, root
        ldx ICAX1Z
        jmp openMode
.endp

.proc unofficialScreenGet, absolute at $F180, root
        jmp screenGet
.endp

; Reads the pixel at the cursor, which stays where it is.
.proc unofficialLocate, absolute at $F18F, root
        jsr readPixel
        lda CHAR
        rts
.endp

.proc unofficialScreenPut, absolute at $F1A4, root
        jmp screenPut
.endp

; Plots the colour in ATACHR at the cursor.
.proc unofficialPlot, absolute at $F1D8, root
        jsr rememberPosition
        lda ATACHR
        jmp writePixel
.endp

.proc unofficialEditorGet, absolute at $F24A, root
        jmp editorGet
.endp

.proc unofficialEditorPut, absolute at $F2B0, root
        jmp editorPut
.endp

; Drops a key that is waiting. $F2FD, five bytes on, does not.
.proc unofficialNewKey, absolute at $F2F8, root
        ldx #NO_KEY
        stx CH
.endp then unofficialKeyboardWait

.proc unofficialKeyboardWait, root
        jmp keyboardGet
.endp

.proc unofficialKeyboardGet, absolute at $F302, root
        jmp keyboardGet
.endp

.proc unofficialClear, absolute at $F420, root
        jmp clearPicture
.endp

.proc unofficialBell, absolute at $F556, root
        jmp bell
.endp

; Draws a line to the cursor in the colour in ATACHR.
.proc unofficialDraw, absolute at $F9C2, root
        lda #0
        jmp drawLine
.endp

; The same for the 400 and 800, whose programs often have the editor's addresses built in.

.proc oldEditorOpen, absolute at $F3FC, root
        jmp editorOpen
.endp

.proc oldEditorSuccess, absolute at $F634, root
        jmp succeed
.endp

.proc oldEditorSpecial, absolute at $F63D, root
        rts
.endp

.proc oldEditorGet, absolute at $F63E, root
        jmp editorGet
.endp

.proc oldEditorPut, absolute at $F6A4, root
        jmp editorPut
.endp

.proc oldKeyboardGet, absolute at $F6E2, root
        jmp keyboardGet
.endp

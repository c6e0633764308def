; A title in large letters over a band of another colour. Press F5 to run it.

LARGE_TEXT = 7                          ; ANTIC's modes: 20 columns, double height
SMALL_TEXT = 2                          ; 40 columns

; A display list may not cross a 1 KB boundary, nor a screen a 4 KB one.
.section absolute within $400
displayList
        .byte DL_BLANK8, DL_BLANK8, DL_BLANK8
        .byte DL_BLANK8, DL_BLANK8, DL_BLANK8, DL_BLANK8, DL_BLANK8, DL_BLANK8
        .byte LARGE_TEXT | DL_LMS
        .word picture
        .byte DL_BLANK8 | DL_DLI
        .byte DL_BLANK8
        .byte SMALL_TEXT
        .byte DL_JVB
        .word displayList
.ends

.section absolute within $1000
picture .byte screen"     YOUR TITLE     "
        .byte screen"     An interrupt colours the rest.     "
.ends

.proc entry
        lda #0
        sta SDMCTL                      ; no picture while the pointers are half set
        lda #<displayList
        sta SDLSTL
        lda #>displayList
        sta SDLSTL + 1

        ; No instruction calls the handler. The hardware does, and .root says so.
        .root
        lda #<onDisplayInterrupt
        sta VDSLST
        .root
        lda #>onDisplayInterrupt
        sta VDSLST + 1
        lda #NMI_VBI | NMI_DLI
        sta NMIEN

        lda #DMA_DLIST | DMA_NORMAL
        sta SDMCTL
@idle   jmp @idle
.endp

; The OS puts the colour back from COLOR4 in each vertical blank.
.proc onDisplayInterrupt
        pha
        lda #$94
        sta WSYNC
        sta COLBK
        pla
        rti
.endp

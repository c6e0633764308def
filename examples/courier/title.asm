; The title. The score of the last game stays up until the next begins.

.export showTitle

.implements pictureColours, colours
.implements caption, words

.proc showTitle
        lda #>titleArt
        jsr showPostcard
        jsr newGame
        .transition toDunes
.endp

.section absolute within 4096
words   .byte screen"  THE MAIL MUST GO  "
        .byte screen"     press fire     "
.ends

; For each band from the top: the sky, the distance, the ground and the light.
.section
colours
        .byte $70,$56,$00,$0E, $70,$56,$00,$0E, $72,$56,$00,$1E, $72,$56,$00,$1C
        .byte $62,$56,$00,$2C, $62,$56,$00,$2A, $52,$56,$00,$38, $54,$56,$00,$0E
        .byte $54,$56,$00,$0E, $44,$56,$00,$1E, $46,$56,$00,$1E, $36,$56,$00,$1C
        .byte $38,$54,$00,$1C, $28,$54,$00,$2C, $2A,$52,$00,$2C, $2A,$52,$00,$2A
        .byte $2A,$52,$00,$2A, $00,$62,$00,$2A, $00,$62,$00,$2A, $00,$62,$00,$2A
        .byte $00,$62,$00,$2A, $00,$62,$00,$2A, $00,$0E,$1A,$1A, $00,$0E,$1A,$1A
        .byte $00,$0E,$1A,$1A
.ends

; The picture before the first level.

.export showDesert

.implements pictureColours, colours
.implements caption, words

.proc showDesert
        lda #>desertArt
        jsr showPostcard
        .transition dunes
.endp

.section absolute within 4096
words   .byte screen"    1. THE DUNES    "
        .byte screen"    fire to jump    "
.ends

; For each band from the top: the sky, the distance, the ground and the light.
.section
colours
        .byte $84,$28,$22,$1E, $84,$28,$22,$1E, $86,$28,$22,$1E, $86,$28,$22,$1E
        .byte $86,$28,$22,$1E, $96,$28,$22,$1E, $96,$28,$22,$1E, $98,$28,$22,$1E
        .byte $98,$28,$22,$1E, $9A,$28,$22,$1E, $9A,$28,$22,$1E, $9C,$28,$22,$1E
        .byte $9C,$28,$22,$1E, $1C,$28,$22,$1E, $1C,$28,$22,$1E, $1C,$26,$22,$1C
        .byte $20,$26,$22,$1C, $20,$26,$22,$1C, $20,$26,$20,$2C, $20,$24,$20,$2C
        .byte $20,$24,$20,$2A, $20,$24,$20,$2A, $00,$0E,$1A,$1A, $00,$0E,$1A,$1A
        .byte $00,$0E,$1A,$1A
.ends

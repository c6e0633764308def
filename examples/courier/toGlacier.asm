; The picture before the second level.

.export showPeaks

.implements pictureColours, colours
.implements caption, words

.proc showPeaks
        lda #>peaksArt
        jsr showPostcard
        .transition glacier
.endp

.section absolute within 4096
words   .byte screen"   2. THE GLACIER   "
        .byte screen"    mind the ice    "
.ends

; For each band from the top: the sky, the distance, the ground and the light.
.section
colours
        .byte $00,$56,$80,$0E, $00,$66,$80,$0E, $00,$96,$80,$0E, $70,$A6,$80,$0E
        .byte $70,$B6,$80,$0E, $70,$B8,$80,$0E, $70,$BA,$80,$0E, $80,$B8,$80,$0E
        .byte $80,$86,$80,$0E, $80,$86,$80,$0E, $82,$86,$80,$0E, $82,$86,$80,$0E
        .byte $82,$86,$80,$9E, $82,$86,$80,$9E, $84,$84,$80,$9E, $84,$84,$80,$9E
        .byte $84,$84,$80,$9E, $84,$88,$00,$9C, $80,$88,$00,$9C, $80,$88,$00,$9C
        .byte $80,$86,$00,$9C, $80,$86,$00,$9C, $00,$0E,$1A,$1A, $00,$0E,$1A,$1A
        .byte $00,$0E,$1A,$1A
.ends

; The end.

.export showVillage

.implements pictureColours, colours
.implements caption, words

.proc showVillage
        lda #>villageArt
        jsr showPostcard
        .transition title
.endp

.section absolute within 4096
words   .byte screen" DELIVERED. THANKS! "
        .byte screen"     press fire     "
.ends

; For each band from the top: the sky, the distance, the ground and the light.
.section
colours
        .byte $00,$48,$00,$0E, $00,$48,$00,$0E, $70,$48,$00,$0E, $70,$48,$00,$1E
        .byte $70,$B8,$00,$1E, $60,$B8,$00,$1E, $60,$B8,$00,$1E, $62,$B8,$00,$1E
        .byte $62,$B8,$00,$1E, $52,$64,$00,$1E, $54,$64,$00,$1E, $44,$64,$00,$1E
        .byte $46,$64,$00,$1E, $36,$62,$00,$1E, $36,$62,$00,$1C, $36,$62,$00,$1C
        .byte $36,$62,$00,$1C, $36,$62,$00,$1C, $70,$74,$00,$2A, $70,$74,$00,$2A
        .byte $70,$72,$00,$28, $70,$72,$00,$28, $00,$0E,$1A,$1A, $00,$0E,$1A,$1A
        .byte $00,$0E,$1A,$1A
.ends

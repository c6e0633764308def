; The first level.

.export startDunes

.implements stretches, dunesRoad
.implements levelColours, colours
.implements weather, shimmer

.proc startDunes
        lda #$CA                        ; cactus
        sta COLOR3
        lda #>sandTiles
        jsr playLevel
        .transition toGlacier
.endp

; The heat makes the horizon waver.
.proc shimmer
        lda RTCLOK + 2
        lsr
        lsr
        lsr
        and #2
        ora #$1C
        sta bandColours + 4 * 8
        rts
.endp

.section
dunesRoad
        .word sand0, sand1, sand2, sand3, sand4, sand5, sand6
        .word sand7, sand8, sand9, sand10, sand11, sand12, sand13
.ends

; For each band from the top: the sky, the distance, the ground and the light.
.section
colours
        .byte $84,$2A,$28,$0E, $86,$2A,$28,$0E, $86,$2A,$28,$0E, $96,$2A,$28,$0E
        .byte $98,$2A,$28,$1E, $98,$28,$28,$1E, $9A,$28,$28,$1E, $9C,$28,$28,$1E
        .byte $1C,$28,$28,$1E, $1C,$26,$28,$1E, $22,$26,$28,$1E, $22,$26,$28,$1E
        .byte $22,$26,$28,$1E, $22,$24,$28,$1E, $22,$24,$28,$1E, $22,$24,$28,$1E
        .byte $20,$24,$26,$1E, $20,$22,$26,$1E, $20,$22,$24,$1E, $20,$22,$24,$1E
        .byte $00,$00,$00,$00, $00,$00,$00,$00, $00,$00,$00,$00, $00,$00,$00,$00
        .byte $00,$00,$00,$00
.ends

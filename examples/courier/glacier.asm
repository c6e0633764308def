; The second level.

.export startGlacier

.implements stretches, glacierRoad
.implements levelColours, colours
.implements weather, aurora

.proc startGlacier
        lda #$5C                        ; spikes of ice
        sta COLOR3
        lda #>iceTiles
        jsr playLevel
        .transition home
.endp

; The northern lights drift through the top of the sky.
.proc aurora
        lda RTCLOK + 2
        lsr
        lsr
        lsr
        lsr
        and #7
        tay
        ldx #0
@band   lda lights,y
        sta bandColours,x
        iny
        inx
        inx
        inx
        inx
        cpx #4 * 4
        jne @band
        rts
.endp

.section
lights  .byte $00, $70, $90, $A2, $B2, $A0, $80, $60, $00, $70, $90
.ends

.section
glacierRoad
        .word ice0, ice1, ice2, ice3, ice4, ice5, ice6
        .word ice7, ice8, ice9, ice10, ice11, ice12, ice13
.ends

; For each band from the top: the sky, the distance, the ground and the light.
.section
colours
        .byte $00,$8A,$9A,$0E, $00,$8A,$9A,$0E, $70,$8A,$9A,$0E, $70,$8A,$9A,$0E
        .byte $80,$88,$9A,$0E, $80,$88,$9A,$0E, $82,$88,$9A,$0E, $82,$86,$9A,$0E
        .byte $92,$86,$9A,$0E, $94,$86,$9A,$0E, $80,$84,$9A,$0E, $80,$84,$9A,$0E
        .byte $80,$84,$9A,$0E, $80,$84,$9A,$0E, $80,$84,$9A,$0E, $80,$84,$9A,$0E
        .byte $00,$82,$98,$0E, $00,$82,$98,$0E, $00,$82,$96,$0E, $00,$82,$96,$0E
        .byte $00,$00,$00,$00, $00,$00,$00,$00, $00,$00,$00,$00, $00,$00,$00,$00
        .byte $00,$00,$00,$00
.ends

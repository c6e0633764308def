; 128 lines of 64 pixels. Four lines are as high as a pixel is wide.
.export picture

.macro lines count, bytes...
.if count > 0
        .byte bytes...
        lines count - 1, bytes...
.endif
.endm

.section
picture lines 4, $FF, $FF, $FF, $FF, $FF, $FF, $FF, $FF
        lines 32, $80, $00, $00, $00, $00, $00, $00, $01
        lines 8, $80, $07, $C3, $C6, $63, $C7, $E0, $01
        lines 8, $80, $06, $61, $86, $61, $86, $00, $01
        lines 8, $80, $06, $61, $83, $C1, $86, $00, $01
        lines 8, $80, $07, $C1, $81, $81, $87, $C0, $01
        lines 8, $80, $06, $01, $83, $C1, $86, $00, $01
        lines 8, $80, $06, $01, $86, $61, $86, $00, $01
        lines 8, $80, $06, $03, $C6, $63, $C7, $E0, $01
        lines 32, $80, $00, $00, $00, $00, $00, $00, $01
        lines 4, $FF, $FF, $FF, $FF, $FF, $FF, $FF, $FF
.ends

; Korobeiniki in three voices, played from the vertical blank.
;
; The music needs nothing from the main program, which only draws a meter for
; each voice. The notes are in song.asm, and the instruments in player.asm.

COLUMNS  = 20
METER_AT = 8                            ; after the voice's name

.section absolute within 1024
displayList
        .byte DL_BLANK8, DL_BLANK8, DL_BLANK8, DL_BLANK8, DL_BLANK8, DL_BLANK8, DL_BLANK8, DL_BLANK8
        .byte 7 | DL_LMS
        .word title
        .byte DL_BLANK8, DL_BLANK8, DL_BLANK8, 7, DL_BLANK4, 7, DL_BLANK4, 7
        .byte DL_JVB
        .word displayList
title   .byte screen"    KOROBEINIKI     "
meters  .byte screen" MELODY             "
        .byte screen" BASS               "
        .byte screen" DRUMS              "
.ends

.section
meterStarts
        .byte METER_AT, COLUMNS + METER_AT, 2 * COLUMNS + METER_AT
; In this mode a character's top two bits choose its colour.
marks   .byte screen'>' | $40, screen'>' | $80, screen'>' | $C0
.ends

.proc entry
        jsr startPlayer
        lda #VBI_DEFERRED
        .root
        ldx #>onVerticalBlank
        .root
        ldy #<onVerticalBlank
        jsr SETVBV

        jsr waitForFrame                ; so that the OS never copies half an address
        lda #<displayList
        sta SDLSTL
        lda #>displayList
        sta SDLSTH
        lda #$98
        sta COLOR2

@frame  jsr waitForFrame
        lda #0
        sta ATRACT
        ldx #VOICES - 1
@voice  jsr drawMeter
        dex
        jpl @voice
        jmp @frame
.endp

.proc onVerticalBlank
        jsr playFrame
        jmp XITVBV
.endp

.proc waitForFrame
        lda RTCLOK + 2
@wait   cmp RTCLOK + 2
        jeq @wait
        rts
.endp

; Shows a mark for each step of voice X's volume.
.proc drawMeter
level   .ztemp 1                        ; the volume that the next mark stands for
        lda #0
        ldy meterStarts,x
@cell   sta level
        cmp volumes,x
        lda #screen' '
        jcs @show
        lda marks,x
@show   sta meters,y
        iny
        lda level
        clc
        adc #16
        cmp #16 * (COLUMNS - METER_AT)
        jcc @cell
        rts
.endp

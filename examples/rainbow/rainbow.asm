; A display list interrupt that changes two colours on every scan line.
;
; The main program draws swinging bars into a table, with a colour for each line,
; and onTopLine hands that table to GTIA just ahead of the beam. Take its
; `sta WSYNC` out to see why it is there.

LINES      = 192
BARS       = 7
BAR_HEIGHT = 15
BAR_GAP    = 9                          ; steps of the wave between one bar and the next
WAVE_STEPS = 128
MIDDLE     = (LINES - BAR_HEIGHT) / 2

.section zeropage
time    .res 1
shown   .res 1                          ; set when the beam has passed the last line
.ends

; Within one page, so that no look-up in the interrupt costs an extra cycle.
.section absolute within 256
colours .res LINES
.ends

.macro times count, value
.if count > 0
        .byte value
        times count - 1, value
.endif
.endm

; ANTIC cannot read a display list across a 1 KB boundary, nor a screen across 4 KB.
.section absolute within 1024
displayList
        .byte DL_BLANK8, DL_BLANK8, DL_BLANK8 | DL_DLI
        times 11, DL_BLANK8
        .byte 7 | DL_LMS
        .word title
        .byte DL_JVB
        .word displayList
title   .byte screen" P L A Y F I E L D  "
.ends

; Half a sine wave, near enough: a parabola, worked out by the assembler.
.macro arch step, height
.if step < WAVE_STEPS / 2
        .byte MIDDLE + height * step * (WAVE_STEPS / 2 - step) * 16 / (WAVE_STEPS * WAVE_STEPS)
        arch step + 1, height
.endif
.endm

.section
wave    arch 0, MIDDLE
        arch 0, -MIDDLE
hues    .byte $60, $70, $90, $B0, $E0, $20, $40
shades  .byte 0, 2, 4, 6, 8, 10, 12, 14, 12, 10, 8, 6, 4, 2, 0
.ends

.proc entry
        lda #0
        sta time
        jsr drawBars
        jsr showDisplay

@frame  lda #0
        sta shown
        sta ATRACT
@wait   lda shown
        jeq @wait
        inc time
        jsr drawBars
        jmp @frame
.endp

.proc showDisplay
        jsr waitForFrame                ; so that the OS never copies half an address
        lda #<displayList
        sta SDLSTL
        lda #>displayList
        sta SDLSTH
        .root
        lda #<onTopLine
        sta VDSLST
        .root
        lda #>onTopLine
        sta VDSLST + 1
        lda #NMI_VBI | NMI_DLI
        sta NMIEN
        rts
.endp

.proc waitForFrame
        lda RTCLOK + 2
@wait   cmp RTCLOK + 2
        jeq @wait
        rts
.endp

.proc drawBars
bar     .ztemp 1
step    .ztemp 1
        lda #0
        ldx #LINES
@clear  sta colours - 1,x
        dex
        jne @clear

        sta bar
        lda time
@next   and #WAVE_STEPS - 1
        sta step
        tax
        ldy wave,x
        ldx bar
        lda hues,x
        jsr drawBar
        inc bar
        lda step
        clc
        adc #BAR_GAP
        ldx bar
        cpx #BARS
        jcc @next
        rts
.endp

; Draws a bar of the hue in A from line Y down.
.proc drawBar
hue     .ztemp 1
        sta hue
        ldx #BAR_HEIGHT - 1
@line   lda shades,x
        ora hue
        sta colours,y
        iny
        dex
        jpl @line
        rts
.endp

; The OS saves nothing for a display list interrupt, so this does.
.proc onTopLine
        pha
        txa
        pha
        ldx #0
@line   lda colours,x
        sta WSYNC                       ; the CPU stops here until the line ends
        sta COLBK
        txa
        asl
        asl
        adc time
        ora #$0C
        sta COLPF0                      ; the title's letters
        inx
        cpx #LINES
        jcc @line

        lda #0
        sta WSYNC
        sta COLBK
        stx shown
        pla
        tax
        pla
        rti
.endp

; Three ranges of hills and a message, each scrolling at its own speed.
;
; Smooth scrolling has two halves. HSCROL shifts a line by less than a character,
; and the line's address in the display list moves it by whole ones. There is
; only one HSCROL, so an interrupt reloads it above each band of the screen.

BANDS = 5                               ; three layers, the ground and the message
SKY   = $9C

.section zeropage
time    .res 2                          ; frames
band    .res 1                          ; the one that the next interrupt sets up
shift   .res 1                          ; and its three values
paper   .res 1
ink     .res 1
savedX  .res 1
shifts  .res BANDS                      ; HSCROL for each
column  .res 1                          ; the first character of the message on show
; Not Temporaries: the main program and the vertical blank both call `scroll`.
slowed  .res 1
first   .res 1
.ends

; Each range is drawn on the colour of the one behind it.
.section
papers  .byte SKY, $98, $94, $92, $00
inks    .byte $08, $04, $02, $02, $2C
.ends

.proc entry
        lda #0
        sta time
        sta time + 1
        sta column
        sta shifts + 3
        jsr scroll

        lda #VBI_DEFERRED
        .root
        ldx #>onVerticalBlank
        .root
        ldy #<onVerticalBlank
        jsr SETVBV
        .root
        lda #<onBand
        sta VDSLST
        .root
        lda #>onBand
        sta VDSLST + 1

        lda RTCLOK + 2
@wait   cmp RTCLOK + 2                  ; so that the OS never copies half an address
        jeq @wait
        lda #<displayList
        sta SDLSTL
        lda #>displayList
        sta SDLSTH
        lda #SKY
        sta COLOR2
        lda #$9A
        sta COLOR0
        lda #NMI_VBI | NMI_DLI
        sta NMIEN
@idle   jmp @idle
.endp

.proc onVerticalBlank
        inc time
        jne @scroll
        inc time + 1
@scroll jsr scroll
        jmp XITVBV
.endp

; A = `time`, halved `count` times. Uses X.
.macro slowTime count
        lda time + 1
        sta slowed
        lda time
        ldx #count
@halve  lsr slowed
        ror
        dex
        jne @halve
.endm

.proc scroll
        lda #0
        sta band
        sta ATRACT

        slowTime 2
        ldx #farLines - displayList
        ldy #FAR_ROWS
        jsr moveLayer
        sta shifts

        slowTime 1
        ldx #middleLines - displayList
        ldy #MIDDLE_ROWS
        jsr moveLayer
        sta shifts + 1

        lda time
        ldx #nearLines - displayList
        ldy #NEAR_ROWS
        jsr moveLayer
        sta shifts + 2
        jsr fetchBand
.endp then moveMessage

; Its characters are eight colour clocks wide.
.proc moveMessage
        lda time
        and #7
        eor #7
        sta shifts + 4
        cmp #7
        jne @done
        ldx column
        inx
        cpx #messageEnd - message
        jcc @move
        ldx #0
@move   stx column
        stx messageLine + 1
@done   rts
.endp

; Moves the Y lines at offset X of the display list to A colour clocks from
; their start, as near as whole characters go. Returns the rest, for HSCROL.
.proc moveLayer
        pha
        lsr
        lsr
        sta first
@line   lda displayList + 1,x
        and #$80                        ; two rows share a page
        ora first
        sta displayList + 1,x
        inx
        inx
        inx
        dey
        jne @line
        pla
        and #3
        eor #3
        rts
.endp

; ANTIC leaves the CPU few cycles on these lines: about 14 before the `sta WSYNC`,
; and 16 after it. So the three values are fetched a band ahead.
.proc onBand
        pha
        stx savedX
        lda shift
        ldx paper
        sta WSYNC
        sta HSCROL
        stx COLPF2
        lda ink
        sta COLPF1
        inc band
        jsr fetchBand
        ldx savedX
        pla
        rti
.endp

.proc fetchBand
        ldx band
        lda shifts,x
        sta shift
        lda papers,x
        sta paper
        lda inks,x
        sta ink
        rts
.endp

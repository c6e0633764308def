; The scrolling map. Each row of the screen is a page, which holds a ring of 128 columns twice over.

.export listRoad, startRoad, scrollRoad, showRoad, cellAt, clearCell, checkpoint, stretches
.export ROWS, SOLID, LETTER, HAZARD

.slot stretches, pointer, zeropage      ; the address of each

ROWS      = 20
COLUMNS   = 64                          ; of a stretch
STRETCHES = 14
AHEAD     = 48                          ; the columns that ANTIC fetches
RUNNER    = 11                          ; the one of those that the runner is in

SOLID  = 96                             ; the first code of each kind of character, as in level.js
LETTER = 112
HAZARD = 116

FIRST_ROW = 9                           ; the low byte of its address, in the display list

.section zeropage
source  .res 2                          ; the next column to draw
stretch .res 1                          ; the stretch that it is in
drawn   .res 1                          ; how many columns have been, modulo 128
fine    .res 1                          ; HSCROL
checkpoint
        .res 1                          ; the stretch to start again from
.ends

.section absolute align 256
rows    .res ROWS * 256
.ends

.proc listRoad
        jsr startList
        jsr addToList                   ; two more blank lines, to centre the road
        jsr addToList
        lda #6 | DL_LMS
        jsr addToList
        lda #<scoreLine
        jsr addToList
        lda #>scoreLine
        jsr addToList
        lda #DL_BLANK4 | DL_DLI
        jsr addToList
        ldy #>rows
@row    lda #4 | DL_HSCROL | DL_LMS | DL_DLI
        jsr addToList
        lda #0
        jsr addToList
        tya
        jsr addToList
        iny
        cpy #(>rows) + ROWS
        jne @row
        rts
.endp

; Fills the screen from the start of the checkpoint's stretch.
.proc startRoad
        lda #0
        sta drawn
        lda #3
        sta fine
        lda checkpoint
        jsr enterStretch
@column jsr drawColumn
        lda drawn
        cmp #AHEAD
        jne @column
        rts
.endp

.proc enterStretch
        sta stretch
        asl
        tay
        lda (stretches),y
        sta source
        iny
        lda (stretches),y
        sta source + 1
        rts
.endp

; Moves on by a colour clock. The carry is set at the end of the road.
.proc scrollRoad
        dec fine
        jpl @on
        lda #3
        sta fine
        jsr drawColumn
        lda drawn
        and #COLUMNS - 1
        jeq @next
        cmp #AHEAD
        jne @on
        lda stretch
        sta checkpoint
@on     clc
        rts
@next   ldx stretch
        inx
        txa
        cmp #STRETCHES
        jcs @end
        jsr enterStretch
        clc
@end    rts
.endp

.proc drawColumn
left    .ztemp 2
right   .ztemp 2
        lda drawn
        sta left
        ora #$80
        sta right
        lda #>rows
        sta left + 1
        sta right + 1
        ldx #0
        ldy #0
@cell   lda (source),y
        sta (left,x)
        sta (right,x)
        inc left + 1
        inc right + 1
        iny
        cpy #ROWS
        jne @cell

        tya
        clc
        adc source
        sta source
        jcc @count
        inc source + 1
@count  ldx drawn
        inx
        txa
        and #$7F
        sta drawn
        rts
.endp

; Tells ANTIC where the road has got to. Call it in the vertical blank.
.proc showRoad
        lda fine
        sta HSCROL
        lda drawn
        sec
        sbc #AHEAD
        and #$7F
        ldx #3 * (ROWS - 1)
@row    sta displayList + FIRST_ROW,x
        dex
        dex
        dex
        jpl @row
        rts
.endp

.section zeropage
cell    .res 2                          ; the last that `cellAt` looked at
.ends

; Gives the character in the runner's column at scan line A of the road. Above and below it is sky.
.proc cellAt
        cmp #8 * ROWS
        jcs @sky
        lsr
        lsr
        lsr
        clc
        adc #>rows
        sta cell + 1
        lda drawn
        sec
        sbc #AHEAD - RUNNER
        and #$7F
        sta cell
        ldy #0
        lda (cell),y
        rts
@sky    lda #0
        rts
.endp

; Takes the letter A out of that cell. Its low bits say what is behind it.
.proc clearCell
        and #3
        ldy #0
        sta (cell),y
        ldy #$80
        sta (cell),y
        rts
.endp

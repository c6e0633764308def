; The cave is a ring of 64 columns, dug one at a time just off the right of the screen.
; Every row holds the ring twice, so that the screen's window can run past its end.

.export resetCave, advanceCave, showCave, takeGem, column, level

RING  = 64
AHEAD = 48                              ; from the window's first column to the one being dug

; A gem and a mine are two columns wide, and each comes once in a stretch of 16.
STRETCH = 16
GEM_AT  = 0
MINE_AT = 8

LEVELS             = 8
STRETCHES_TO_LEVEL = 12
RUN_IN             = 2 * STRETCH        ; straight and empty columns in front of a new ship

.section zeropage
column    .res 1                        ; the window's first
fine      .res 1                        ; how far into that column, in 256ths
level     .res 1
stretches .res 1                        ; dug in this level
runIn     .res 1                        ; columns of it left to dig
course    .res 1                        ; the passage's top row, before the walls are roughened
goal      .res 1                        ; where the course is heading
roof      .res 1                        ; the first open row
floor     .res 1                        ; the first row of rock below it
itemRow   .res 1                        ; negative for none
.ends

.section
;       level    0    1    2    3    4    5    6    7
gaps    .byte   13,  11,  10,   9,   8,   7,   7,   6   ; rows
speeds  .byte   64,  64,  80,  80,  96,  96, 128, 128   ; 256ths of a column in a frame
mines   .byte    0, 128, 160, 192, 224, 224, 255, 255   ; chance in 256
hues    .byte  $20, $B0, $70, $50, $E0, $90, $30, $00
.ends

; Goes back to the start of the level.
.proc resetCave
        lda #0
        sta stretches
        sta fine
        lda #RUN_IN
        sta runIn
        ldx level
        lda #ROWS
        sec
        sbc gaps,x
        lsr
        sta course
        sta goal
        sta roof
        clc
        adc gaps,x
        sta floor
        lda #RING - AHEAD - 1
        sta column
@dig    jsr nextColumn
        lda column
        jne @dig
        rts
.endp

.proc advanceCave
        ldx level
        lda fine
        clc
        adc speeds,x
        sta fine
        jcs @column
        rts
@column lda column
        and #STRETCH - 1
        cmp #STRETCH / 2                ; a gem has just gone by the ship
        jne nextColumn
        jsr checkChain
.endp then nextColumn

.proc nextColumn
        lda column
        clc
        adc #1
        and #RING - 1
        sta column
        lda runIn
        jeq @steer
        dec runIn
        jmp digColumn
@steer  jsr steerCourse
        jsr digColumn
        jmp placeItem
.endp

; Points the display list at the window.
.proc showCave
        lda column
        ldx #3 * (ROWS - 1)
@row    sta caveLines + 1,x
        dex
        dex
        dex
        jpl @row

        lda fine                        ; its top two bits are colour clocks
        asl
        rol
        rol
        and #3
        eor #3
        sta HSCROL

        ldx level
        lda hues,x
        ora #4
        sta COLOR0
        eor #4 ^ 10
        sta COLOR1
        rts
.endp

; The course moves a row in every fourth column, which the ship can always follow.
.proc steerCourse
        lda column
        and #3
        jne @done
        lda course
        cmp goal
        jeq @choose
        jcs @up
        inc course
@done   rts
@up     dec course
        rts

@choose ldx level
        lda #ROWS - 3
        sec
        sbc gaps,x
        jsr randomBelow
        clc
        adc #2
        sta goal
        rts
.endp

; A = a random number from 0 to one less than A.
.proc randomBelow
limit   .ztemp 1
        sta limit
        lda RANDOM
        sec
@reduce sbc limit
        jcs @reduce
        adc limit
        rts
.endp

.proc digColumn
        ldx #ROWS - 1
@row    lda #ROCK
        cpx floor
        jcs @put
        cpx roof
        jcc @put
        lda #AIR
@put    jsr digTile
        dex
        jpl @row
        jsr shapeRoof
.endp then shapeFloor

; Each wall moves a row towards the course, or a row outside it, with a slope where it does.
.proc shapeFloor
        ldx level
        lda RANDOM
        cmp #192
        lda course
        adc gaps,x
        ldx floor
        cmp floor
        jeq @flat
        jcs @down
        dec floor
        dex
        lda #FLOOR_UP
        jmp digTile
@down   inc floor
        lda #FLOOR_DOWN
        jmp digTile
@flat   lda #FLOOR
        jmp digTile
.endp

.proc shapeRoof
        lda RANDOM
        cmp #64
        lda course
        sbc #0
        ldx roof
        cmp roof
        jeq @flat
        jcs @down
        dec roof
        dex
        lda #ROOF_UP
        jmp digTile
@down   inc roof
        lda #ROOF_DOWN
        jmp digTile
@flat   dex
        lda #ROOF
        jmp digTile
.endp

.proc placeItem
        lda column
        and #STRETCH - 1
        cmp #GEM_AT
        jeq @gem
        cmp #MINE_AT
        jeq @mine
        ldy #GEM + 1
        cmp #GEM_AT + 1
        jeq @put
        ldy #MINE + 1
        cmp #MINE_AT + 1
        jeq @put
        rts

@gem    jsr countStretch
        jsr chooseRow
        ldy #GEM
        jmp @put

@mine   jsr chooseRow
        ldy #MINE
        ldx level
        lda RANDOM
        cmp mines,x
        jcc @put
        lda #-1
        sta itemRow

@put    tya
        ldx itemRow
        jmi @done
        jmp digTile
@done   rts
.endp

; Keeps a row clear of each wall, whichever way it turns next.
.proc chooseRow
        ldx level
        lda gaps,x
        sec
        sbc #4
        jsr randomBelow
        clc
        adc course
        adc #2
        sta itemRow
        rts
.endp

.proc countStretch
        inc stretches
        lda stretches
        cmp #STRETCHES_TO_LEVEL
        jcc @done
        lda #0
        sta stretches
        lda level
        cmp #LEVELS - 1
        jcs @done
        inc level
@done   rts
.endp

; Removes the gem that the ship is touching. Only one can be that near.
.proc takeGem
        lda column
        clc
        adc #STRETCH
        and #RING - STRETCH
        tay
        ldx #ROWS - 1
@row    jsr pointAtRow
        lda (rowStart),y
        cmp #GEM
        jeq @found
        dex
        jpl @row
        rts

@found  lda #AIR
        jsr putTile
        iny
        lda #AIR
        jsr putTile
        jmp scoreGem
.endp

rowStart .ztemp 2

; Puts tile A in row X of the column being dug.
.proc digTile
        pha
        lda column
        clc
        adc #AHEAD
        and #RING - 1
        tay
        pla
.endp then putTile

; Puts tile A in row X and column Y of both rings. Keeps X and Y.
.proc putTile
        pha
        jsr pointAtRow
        pla
        sta (rowStart),y
        pha
        lda #RING
        sta rowStart
        pla
        sta (rowStart),y
        rts
.endp

.proc pointAtRow
        lda #0
        sta rowStart
        txa
        clc
        adc #>caveRows
        sta rowStart + 1
        rts
.endp

; A ship that follows the joystick. Press F5 to run it.

LEFT_EDGE   = 48                        ; in colour clocks
RIGHT_EDGE  = 200
TOP_EDGE    = 32                        ; in scan lines
BOTTOM_EDGE = 214

.section zeropage
shipX   .res 1
shipY   .res 1
.ends

; ANTIC wants the players' memory on a 2 KB boundary, and reads a page for each of the four.
.section absolute align $800
players .res $400
player0 .res $100
player1 .res $100
player2 .res $100
player3 .res $100
.ends

; The blank rows above and below rub out the ship's last place.
.section
ship    .byte 0
        .byte %00011000
        .byte %00011000
        .byte %00111100
        .byte %01111110
        .byte %11011011
        .byte %11111111
        .byte %10100101
        .byte 0
shipEnd
.ends

.proc entry
        jsr setUp
@frame  jsr waitForFrame
        jsr steer
        jsr drawShip
        jmp @frame
.endp

.proc setUp
        lda #0
        tax
@clear  sta player0,x
        sta player1,x
        sta player2,x
        sta player3,x
        inx
        bne @clear
        sta COLOR2                      ; a black background
        ldy LMARGN
        sta (SAVMSC),y                  ; rubs out the OS's cursor

        lda #124
        sta shipX
        sta shipY
        lda #$1C
        sta PCOLR0
        lda #>players
        sta PMBASE
        lda #DMA_DLIST | DMA_NORMAL | DMA_PLAYERS | DMA_ONE_LINE
        sta SDMCTL
        lda #%10                        ; GTIA takes the players from ANTIC
        sta GRACTL
        rts
.endp

; The OS counts frames in RTCLOK.
.proc waitForFrame
        lda RTCLOK + 2
@wait   cmp RTCLOK + 2
        beq @wait
        rts
.endp

; A bit of STICK0 is clear while the stick is pushed that way.
.proc steer
        lda STICK0
        and #STICK_UP
        bne @down
        lda shipY
        cmp #TOP_EDGE
        beq @down
        dec shipY

@down   lda STICK0
        and #STICK_DOWN
        bne @left
        lda shipY
        cmp #BOTTOM_EDGE
        beq @left
        inc shipY

@left   lda STICK0
        and #STICK_LEFT
        bne @right
        lda shipX
        cmp #LEFT_EDGE
        beq @right
        dec shipX

@right  lda STICK0
        and #STICK_RIGHT
        bne @done
        lda shipX
        cmp #RIGHT_EDGE
        beq @done
        inc shipX
@done   rts
.endp

.proc drawShip
        lda shipX
        sta HPOSP0
        ldx #0
        ldy shipY
@row    lda ship,x
        sta player0,y
        iny
        inx
        cpx #shipEnd - ship
        bne @row
        rts
.endp

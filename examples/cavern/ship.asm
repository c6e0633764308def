; The ship is player 0, and its flame player 1. It only ever moves up and down.

.export resetShip, flyShip, drawShip, drawWreck, readButton, thrusting, altitude, hull

; In 256ths of a scan line, and frames.
GRAVITY   = 15
THRUST    = 34
TOP_SPEED = 2                           ; whole scan lines

SHIP_X  = 80
START_Y = 116
MARGIN  = TOP_SPEED                     ; empty lines round a shape, which rub out its trail
HEIGHT  = 11 + 2 * MARGIN

.section zeropage
fraction  .res 1
altitude  .res 1                        ; the scan line of the ship's top, so less is higher
speed     .res 2                        ; signed, downwards
thrusting .res 1
.ends

.section
hull    .byte 0, 0
        .byte %00011000
        .byte %10111100
        .byte %11100110
        .byte %11100011
        .byte %11111111
        .byte %01111110
        .byte %00100100
        .byte 0, 0, 0, 0, 0, 0

flame   .byte 0, 0, 0, 0, 0, 0, 0, 0
        .byte %00011000
        .byte %00011000
        .byte %00111100
        .byte %00011000
        .byte %00011000
        .byte 0, 0
.ends

.proc resetShip
        lda #0
        sta fraction
        sta speed
        sta speed + 1
        sta thrusting
        tax
@clear  sta shipStrip,x
        sta flameStrip,x
        inx
        jne @clear

        lda #START_Y
        sta altitude
        lda #SHIP_X
        sta HPOSP0
        sta HPOSP1
        lda #$0E
        sta PCOLR0
        lda #$2A
        sta PCOLR1
        rts
.endp

; Adds a signed amount to the speed, unless that would pass the top speed.
.macro accelerate amount
        clc
        lda speed
        adc #<amount
        tax
        lda speed + 1
        adc #>amount
        tay
        clc
        adc #TOP_SPEED
        cmp #2 * TOP_SPEED
        jcs @limit
        stx speed
        sty speed + 1
@limit
.endm

; Z is set while the button is held. Pushing the stick up does as well.
.proc readButton
        lda STICK0
        and #STICK_UP
        and STRIG0
        rts
.endp

.proc flyShip
        lda #0
        sta ATRACT
        jsr readButton
        jne @fall
        accelerate $10000 + GRAVITY - THRUST
        lda #$FF
        jmpne @move
@fall   accelerate GRAVITY
        lda #0

@move   sta thrusting
        clc
        lda fraction
        adc speed
        sta fraction
        lda altitude
        adc speed + 1
        sta altitude
        rts
.endp

.proc drawShip
        ldy altitude
        ldx #0
@line   lda hull,x
        sta shipStrip - MARGIN,y
        lda RANDOM
        ora #%00010000
        and flame,x
        and thrusting
        sta flameStrip - MARGIN,y
        iny
        inx
        cpx #HEIGHT
        jcc @line
        rts
.endp

; Sparks, as bright as the frames left in A allow.
.proc drawWreck
        cmp #64
        jcc @fade
        lda #63
@fade   lsr
        lsr
        and #$0E
        jeq @colour
        ora #$20
@colour sta PCOLR0
        sta PCOLR1
        lda #0
        sta thrusting

        ldy altitude
        ldx #HEIGHT
@line   lda RANDOM
        and RANDOM
        sta shipStrip - 2 * MARGIN,y
        iny
        dex
        jne @line
        rts
.endp

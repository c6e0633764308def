; Cavern: hold the button to climb, catch the gems and miss everything else.
;
; Each gem in an unbroken chain is worth more than the last, and the cave grows
; narrower and faster. This Module has the rules; the numbers that decide how
; the ship feels are at the top of ship.asm, and the levels are in cave.asm.

READY   = 0
FLYING  = 1
CRASHED = 2

WRECK_FRAMES = 64

; Bits of P0PF: the playfield colours that the ship has touched.
TOUCHED_GEM    = %0100
TOUCHED_DANGER = %1011

.section zeropage
state   .res 1
timer   .res 1
touched .res 1
.ends

.section
readyText
        .byte screen" hold FIRE to climb "
flyingText
        .byte screen"    C A V E R N     "
crashText
        .byte screen"       CRASH!       "
.ends

.macro say text
        ldx #<text
        ldy #>text
        jsr showMessage
.endm

.proc entry
        jsr initSound
        jsr initScore
        jsr getReady
        jsr initDisplay

@frame  jsr waitForFrame
        lda P0PF
        sta touched
        sta HITCLR
        jsr showCave                    ; first, while the beam is still above the picture
        jsr play
        jsr showScore
        jsr playSounds
        jmp @frame
.endp

.proc play
        lda state
        .dispatch @ready, @flying, @crashed

@ready  jsr drawShip
        lda STRIG0
        jeq takeOff
        rts

@flying lda touched
        and #TOUCHED_DANGER
        jne @crash
        jsr flyShip
        jsr drawShip
        lda touched
        and #TOUCHED_GEM
        jeq @onward
        jsr takeGem
@onward jmp advanceCave

@crash  lda #CRASHED
        sta state
        lda #WRECK_FRAMES
        sta timer
        say crashText
        jsr keepBestScore
        jmp startBang

@crashed
        lda timer
        jeq @over
        dec timer
        jmp drawWreck
@over   lda STRIG0                      ; a button still held must not start the next flight
        jeq @wait
        jmp getReady
@wait   rts
.endp then takeOff

.proc takeOff
        lda #FLYING
        sta state
        say flyingText
        jmp clearScore
.endp

.proc getReady
        lda #READY
        sta state
        jsr resetShip
        jsr resetCave
        say readyText
        rts
.endp

; Cavern: hold the button to climb, catch the gems and miss everything else.
;
; Each gem in an unbroken chain is worth more than the last, and the cave grows
; narrower and faster. You have three ships. This Module has the rules; the numbers
; that decide how a ship feels are at the top of ship.asm, and the levels are in cave.asm.

READY   = 0
FLYING  = 1
CRASHED = 2

SHIPS            = 3
WRECK_FRAMES     = 64
GAME_OVER_FRAMES = 150

; Columns of statusText.
LEVEL_AT = 7
SHIPS_AT = 14

; Bits of P0PF: the playfield colours that the ship has touched.
TOUCHED_GEM    = %0100
TOUCHED_DANGER = %1011

.section zeropage
state   .res 1
timer   .res 1
touched .res 1
ships   .res 1
.ends

.section
; Small letters show as capitals in the brighter colour.
readyText
        .byte screen" hold fire to climb "
statusText
        .byte screen" level              "
overText
        .byte screen"     game  over     "
.ends

.macro say text
        ldx #<text
        ldy #>text
        jsr showMessage
.endm

.proc entry
        jsr initSound
        jsr initScore
        jsr newGame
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
        jsr readButton
        jeq takeOff
        rts

@flying jsr showStatus
        lda touched
        and #TOUCHED_DANGER
        jeq @fly
        jmp crash
@fly    jsr flyShip
        jsr drawShip
        lda touched
        and #TOUCHED_GEM
        jeq @onward
        jsr takeGem
@onward jmp advanceCave

@crashed
        lda timer
        jeq @over
        dec timer
        jmp drawWreck
@over   jsr readButton                  ; a button still held must not start the next flight
        jeq @wait
        lda ships
        jne @next
        jmp newGame
@next   jmp getReady
@wait   rts
.endp then takeOff

; The last game's score stays on show until the first ship of the next one flies.
.proc takeOff
        lda #FLYING
        sta state
        lda ships
        cmp #SHIPS
        jne @later
        jmp clearScore
@later  jmp breakChain
.endp

.proc crash
        lda #CRASHED
        sta state
        jsr startBang
        lda #WRECK_FRAMES
        sta timer
        dec ships
        jne showStatus
        lda #GAME_OVER_FRAMES
        sta timer
        say overText
        jmp keepBestScore
.endp then showStatus

.proc showStatus
        lda level
        clc
        adc #screen'1' | GEM_COLOUR
        sta statusText + LEVEL_AT
        ldx #SHIPS - 1
        ldy #2 * (SHIPS - 1)
@ship   lda #0
        cpx ships
        jcs @put
        lda #SHIP_ICON | GEM_COLOUR
@put    sta statusText + SHIPS_AT,y
        dey
        dey
        dex
        jpl @ship
        say statusText
        rts
.endp

.proc newGame
        lda #SHIPS
        sta ships
        lda #0
        sta level
.endp then getReady

.proc getReady
        lda #READY
        sta state
        jsr resetShip
        jsr resetCave
        say readyText
        rts
.endp

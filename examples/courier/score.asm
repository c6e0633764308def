; What lasts from Phase to Phase: the letters picked up, and the lives.

.export scoreLine, newGame, addLetter, loseLife

GOLD = $40                              ; a character's top two bits choose its colour
ZERO = screen'0' | GOLD

.section
scoreLine
        .byte screen"LETTERS "
letters .byte ZERO, ZERO, ZERO
        .byte screen"  LIVES"
        .byte 0
lives   .byte ZERO + 5
.ends

.proc newGame
        lda #ZERO
        sta letters
        sta letters + 1
        sta letters + 2
        lda #ZERO + 5
        sta lives
        rts
.endp

.proc addLetter
        ldx #2
@digit  inc letters,x
        lda letters,x
        cmp #ZERO + 10
        jcc @done
        lda #ZERO
        sta letters,x
        dex
        jpl @digit
@done   rts
.endp

; Z is set when none is left.
.proc loseLife
        dec lives
        lda lives
        cmp #ZERO
        rts
.endp

; Turns a raw result into a number. FRE follows FR0, and its first two bytes
; hold the digits that decide the rounding.

.export normalise, roundResult, carryIntoNewByte, giveZero, giveError, timesTen

LEAST_EXPONENT    = $0F ; of 1E-98
GREATEST_EXPONENT = $70 ; of 9.999999999E+97
WORKING_BYTES     = 7

.proc normalise
        lda #0
        sta FRE
        sta FRE + 1
.endp then roundResult

; Carry is set if the result is too large. One that is too small becomes zero.
.proc roundResult
        cld
        ldy #WORKING_BYTES
@lead   lda FR0
        and #EXPONENT_BITS
        cmp #LEAST_EXPONENT
        bcc giveZero
        lda FR0 + 1
        bne @round
        ldx #1
@left   lda FR0 + 1,x
        sta FR0,x
        inx
        cpx #WORKING_BYTES
        bne @left
        lda #0
        sta FR0,x
        dec FR0
        dey
        bne @lead
        jmp giveZero

@round  lda FRE
        cmp #$50
        bcc @range
        sed
        ldx #LAST_BYTE
@up     lda FR0,x
        adc #0
        sta FR0,x
        dex
        bne @up
        cld
        bcc @range
        jsr carryIntoNewByte
@range  lda FR0
        and #EXPONENT_BITS
        cmp #GREATEST_EXPONENT + 1
        rts
.endp then giveZero

.proc giveZero
        jsr ZFR0
        clc
        rts
.endp

.proc giveError
        sec
        rts
.endp

; Puts the 1 that was carried out of FR0's digits in front of them.
.proc carryIntoNewByte
        ldx #LAST_BYTE
@right  lda FR0,x
        sta FR0 + 1,x
        dex
        bne @right
        lda #1
        sta FR0 + 1
        inc FR0
        rts
.endp

; Moves the twelve digits at zero-page address X one place left. Keeps A and X.
.proc timesTen
        ldy #4
@bit    asl 5,x
        rol 4,x
        rol 3,x
        rol 2,x
        rol 1,x
        rol 0,x
        dey
        bne @bit
        rts
.endp

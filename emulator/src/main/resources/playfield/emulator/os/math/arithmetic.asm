; The four operations, done as on paper in the CPU's decimal mode. Each leaves its
; rounded result in FR0, spoils FR1, and sets carry if there is no result.

.export add, subtract, multiply, divide

QUOTIENT_DIGITS = 14

exponent   = EEXP       ; the result's first byte, while FR0 is a work area
place      = ZTEMP1
count      = ZTEMP1 + 1
multiplier = FR2
quotient   = FR2        ; seven bytes, with FRX
remainder  = FRE

.proc subtract
        lda FR1
        eor #SIGN_BIT
        sta FR1
.endp then add

.proc add
        jsr putLargerFirst
        jsr alignFr1
        ldx #LAST_BYTE
        lda FR0
        eor FR1
        sed
        bmi @differ

        clc
@sum    lda FR0,x
        adc FR1,x
        sta FR0,x
        dex
        bne @sum
        bcc @round
        jsr carryIntoNewByte
@round  jmp roundResult

@differ sec
        lda #0
        sbc FRE + 1
        sta FRE + 1
        lda #0
        sbc FRE
        sta FRE
@less   lda FR0,x
        sbc FR1,x
        sta FR0,x
        dex
        bne @less
        jmp roundResult
.endp

; Exchanges FR0 and FR1 if, signs aside, FR1 is the larger.
.proc putLargerFirst
        lda FR1
        ora #SIGN_BIT
        sta FRE
        lda FR0
        ora #SIGN_BIT
        cmp FRE
        bne @known
        ldx #0
@same   inx
        cpx #NUMBER_SIZE
        beq @done
        lda FR0,x
        cmp FR1,x
        beq @same
@known  bcs @done
        ldx #LAST_BYTE
@swap   lda FR0,x
        ldy FR1,x
        sta FR1,x
        sty FR0,x
        dex
        bpl @swap
@done   rts
.endp

; Moves FR1's digits right until they stand under FR0's. The last two bytes to fall off are
; kept in FRE, and made odd if anything fell off before them, which is all that rounding must know.
.proc alignFr1
        lda #0
        sta FRE
        sta FRE + 1
        sec
        lda FR0
        sbc FR1
        and #EXPONENT_BITS
        beq @done
        cmp #NUMBER_SIZE + 2
        bcc @near
        lda #NUMBER_SIZE + 2            ; by then nothing is left
@near   tay
@place  lda FRE + 1
        beq @exact
        lda #1
@exact  ora FRE
        sta FRE + 1
        lda FR1 + LAST_BYTE
        sta FRE
        ldx #LAST_BYTE - 1
@byte   lda FR1,x
        sta FR1 + 1,x
        dex
        bne @byte
        stx FR1 + 1
        dey
        bne @place
@done   rts
.endp

; The twenty digits of the product run from FR0 + 1 on into FRE.
.proc multiply
        lda FR1
        and #EXPONENT_BITS
        jsr combineExponents
        bcs @done
        ldx #LAST_BYTE
@take   lda FR0,x
        sta multiplier,x
        lda #0
        sta FR0,x
        sta FRE - 1,x
        dex
        bne @take

        jsr addMultiples                ; for the units digit of each byte
        ldx #FR1
        jsr timesTen
        jsr addMultiples                ; and for the tens
        lda exponent
        sta FR0
        jmp roundResult
@done   rts
.endp

; Adds FR1 to the product as often as the low digit of each multiplier byte says, and drops that digit.
.proc addMultiples
        sed
        ldx #LAST_BYTE
@byte   stx place
        lda multiplier,x
        and #$0F
        beq @next
        sta count

@again  ldx place
        ldy #LAST_BYTE
        clc
@sum    lda FR0 + LAST_BYTE,x
        adc FR1,y
        sta FR0 + LAST_BYTE,x
        dex
        dey
        bpl @sum
        bcc @added
@carry  lda FR0 + LAST_BYTE,x
        adc #0
        sta FR0 + LAST_BYTE,x
        dex
        bcs @carry
@added  dec count
        bne @again

@next   ldx place
        lda multiplier,x
        lsr
        lsr
        lsr
        lsr
        sta multiplier,x
        dex
        bne @byte
        cld
        rts
.endp

.proc divide
        lda FR1 + 1
        bne @divisor
        jmp giveError
@divisor
        lda FR1
        and #EXPONENT_BITS
        eor #EXPONENT_BITS              ; the exponent of 1 / FR1
        jsr combineExponents
        bcs @done
        ldx #LAST_BYTE
@take   lda FR0,x
        sta remainder,x
        dex
        bne @take
        stx remainder
        stx count
        ldx #FR1                        ; the first digit is the quotient's tens
        jsr timesTen

@digit  jsr findDigit
        ldx #remainder
        jsr timesTen
        inc count
        lda count
        cmp #QUOTIENT_DIGITS
        bne @digit

        ldx #QUOTIENT_DIGITS / 2
@give   lda quotient - 1,x
        sta FR0,x
        dex
        bne @give
        lda exponent
        sta FR0
        jmp roundResult
@done   rts
.endp

; Takes FR1 off the remainder as often as it goes, and makes that digit number `count` of the quotient.
.proc findDigit
        sed
        ldy #-1
        sec
@again  iny
        ldx #LAST_BYTE
@less   lda remainder,x
        sbc FR1,x
        sta remainder,x
        dex
        bpl @less
        bcs @again

        ldx #LAST_BYTE                  ; that was once too often
@back   lda remainder,x
        adc FR1,x
        sta remainder,x
        dex
        bpl @back
        cld

        sty place
        lda count
        lsr
        tax
        lda quotient,x
        asl
        asl
        asl
        asl
        ora place
        sta quotient,x
        rts
.endp

; `exponent` = the sign and exponent of FR0 times a number with FR1's sign and the exponent in A.
; Carry is set if that is far too large. FR1's first byte is cleared, to take a carried digit.
.proc combineExponents
        sta exponent
        lda FR0
        and #EXPONENT_BITS
        sec                             ; the product has one more byte before the point
        adc exponent
        sec
        sbc #UNITS_EXPONENT
        bcs @positive
        lda #0
@positive
        cmp #EXPONENT_BITS
        bcs @done
        sta exponent
        lda FR0
        eor FR1
        and #SIGN_BIT
        ora exponent
        sta exponent
        lda #0
        sta FR1
@done   rts
.endp

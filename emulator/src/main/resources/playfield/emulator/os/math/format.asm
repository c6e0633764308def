; FASC: writes FR0 as text in LBUFF, with bit 7 set on the last character.
; From 0.01 up to ten digits it is written out in full; any other number gets a power of ten.
; Throughout, X counts characters and Y counts FR0's digits from 0.

.export formatNumber

DIGITS = 10

first = ZTEMP4     ; the first digit to write
point = ZTEMP4 + 1 ; the digit that the point stands before
limit = FRX        ; the first digit not to write

.proc formatNumber
        jsr LDBUFA
        ldx #0
        lda FR0
        beq @zero
        bpl @size
        lda #'-'
        jsr putCharacter

@size   jsr findDigitsToWrite
        lda FR0
        and #EXPONENT_BITS
        sec
        sbc #UNITS_EXPONENT - 1
        cmp #DIGITS / 2 + 1
        bcs @scientific
        asl
        sta point
        bne @whole
        sta first
        jsr putDigit                    ; the 0 of 0.5
@whole  jsr putDigits
        jmp @end

@zero   jsr putDigit
        jmp @end

@scientific
        ldy first
        iny
        sty point
        lda #2                          ; a pair is never cut in half, so 0.001 is 1.0E-03
        cmp limit
        bcc @digits
        sta limit
@digits jsr putDigits
        jsr putPower

@end    lda LBUFF - 1,x
        ora #$80
        sta LBUFF - 1,x
        rts
.endp

; Sets `first` and `limit` so as to leave out the zeros at both ends.
.proc findDigitsToWrite
        ldy #DIGITS
@trim   sty limit
        dey
        beq @lead
        jsr fetchDigit
        beq @trim
@lead   ldy #0
        jsr fetchDigit
        bne @first
        iny
@first  sty first
        rts
.endp

.proc putDigits
        ldy first
@next   cpy point
        bne @digit
        lda #'.'
        jsr putCharacter
@digit  jsr fetchDigit
        jsr putDigit
        iny
        cpy limit
        bcc @next
        cpy point
        bcc @next
        rts
.endp

.proc putPower
        lda #'E'
        jsr putCharacter
        lda FR0
        asl
        sec
        sbc #2 * UNITS_EXPONENT
        ora #1
        eor first
        ldy #'+'
        cmp #$80
        bcc @sign
        ldy #'-'
        eor #$FF
        adc #0                          ; carry is set
@sign   pha
        tya
        jsr putCharacter
        pla

        ldy #-1
        sec
@ten    iny
        sbc #10
        bcs @ten
        adc #10
        pha
        tya
        jsr putDigit
        pla
.endp then putDigit

.proc putDigit
        ora #'0'
.endp then putCharacter

.proc putCharacter
        sta LBUFF,x
        inx
        rts
.endp

; A = digit Y, and Z is set if it is 0. Keeps X and Y.
.proc fetchDigit
        sty ZTEMP3
        tya
        lsr
        tay
        lda FR0 + 1,y
        bcs @low
        lsr
        lsr
        lsr
        lsr
@low    ldy ZTEMP3
        and #$0F
        rts
.endp

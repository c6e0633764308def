; Between floating-point numbers and unsigned words, both in FR0.

.export wordToNumber, numberToWord

WORD_BYTES = 3 ; 65535 has three pairs of digits

word    = ZTEMP4
doubled = ZTEMP3

; Doubles the decimal number once for each bit of the word, and adds that bit.
.proc wordToNumber
        copyWord word, FR0
        jsr ZFR0
        sed
        ldy #16
@bit    asl word
        rol word + 1
        ldx #WORD_BYTES
@double lda FR0,x
        adc FR0,x
        sta FR0,x
        dex
        bne @double
        dey
        bne @bit
        lda #UNITS_EXPONENT + WORD_BYTES - 1
        sta FR0
        jmp normalise
.endp

; Rounds to the nearest word. Carry is set if the number is negative or too large.
.proc numberToWord
        ldx #0
        stx word
        stx word + 1
        lda FR0
        cmp #UNITS_EXPONENT + WORD_BYTES
        bcs @done
        sbc #UNITS_EXPONENT - 2         ; carry is clear; this leaves the bytes before the point
        bcc @give
        tay
        beq @round

@pair   lda FR0 + 1,x
        lsr
        lsr
        lsr
        lsr
        jsr appendDigit
        bcs @done
        lda FR0 + 1,x
        and #$0F
        jsr appendDigit
        bcs @done
        inx
        dey
        bne @pair

@round  lda FR0 + 1,x
        cmp #$50
        lda #0
        jsr addToWord
@give   copyWord FR0, word
@done   rts
.endp

; word = word * 10 + A. Carry is set if that does not fit. Keeps X and Y.
.proc appendDigit
        pha
        lda word + 1
        cmp #>6656                      ; below this, only the additions can overflow
        bcs @full
        asl word
        rol word + 1
        copyWord doubled, word
        asl word
        rol word + 1
        asl word
        rol word + 1
        addWord word, doubled
@full   pla
        bcc addToWord
        rts
.endp then addToWord

; Adds A and the carry.
.proc addToWord
        adc word
        sta word
        lda word + 1
        adc #0
        sta word + 1
        rts
.endp

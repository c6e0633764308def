; Polynomials, and the powers and logarithms that are made of them.

.export polynomial, reduceRange, powerOfE, powerOfTen, naturalLog, commonLog

terms    = ESIGN
negative = FCHRFLG
decades  = DIGRT ; the power of ten that is taken out before the polynomial, and put back after it

; The coefficients are Chebyshev fits, highest power first.
.section readonly
; 10 to the power x, for x from 0 to 1.
powerCoefficients
        .hex "3E 33 87 56 88 04" ; 0.003387568804
        .hex "BE 05 98 12 19 80" ; -0.00059812198
        .hex "3F 02 67 56 90 20" ; 0.026756902
        .hex "3F 06 27 53 03 25" ; 0.0627530325
        .hex "3F 20 94 16 00 67" ; 0.2094160067
        .hex "3F 53 87 21 45 75" ; 0.5387214575
        .hex "40 01 17 13 58 29" ; 1.17135829
        .hex "40 02 03 46 70 47" ; 2.03467047
        .hex "40 02 65 09 49 30" ; 2.6509493
        .hex "40 02 30 25 85 09" ; 2.30258509
        .hex "40 01 00 00 00 00" ; 1
powerCoefficientsEnd

; log10((1 + z) / (1 - z)) / z in powers of z squared, for z up to 0.54.
logCoefficients
        .hex "3F 19 10 69 73 70" ; 0.191069737
        .hex "BF 03 74 40 99 90" ; -0.037440999
        .hex "3F 09 80 56 00 35" ; 0.0980560035
        .hex "3F 07 32 57 42 37" ; 0.0732574237
        .hex "3F 09 71 07 92 85" ; 0.0971079285
        .hex "3F 12 40 49 41 53" ; 0.1240494153
        .hex "3F 17 37 18 79 28" ; 0.1737187928
        .hex "3F 28 95 29 64 36" ; 0.2895296436
        .hex "3F 86 85 88 96 38" ; 0.8685889638
logCoefficientsEnd

one     .hex "40 01 00 00 00 00"
ten     .hex "40 10 00 00 00 00"
log10OfE
        .hex "3F 43 42 94 48 19" ; 0.4342944819
.ends

; Calls a routine with a number's address in X (low) and Y.
.macro callWith routine, number
        ldx #<number
        ldy #>number
        jsr routine
.endm

.macro evaluate first, end
        lda #(end - first) / NUMBER_SIZE
        callWith polynomial, first
.endm

; FR0 = the polynomial in FR0 whose A coefficients are at X (low) and Y, by Horner's rule.
.proc polynomial
        stx FPTR2
        sty FPTR2 + 1
        sta terms
        callWith FST0R, PLYARG
        copyWord FLPTR, FPTR2
        jsr FLD0P
        clc
@term   dec terms
        beq @done
        callWith FLD1R, PLYARG
        jsr multiply
        bcs @done
        lda FPTR2
        adc #NUMBER_SIZE
        sta FPTR2
        bcc @next
        inc FPTR2 + 1
@next   jsr loadFr1FromPointer
        jsr add
        bcc @term
@done   rts
.endp

.proc loadFr1FromPointer
        copyWord FLPTR, FPTR2
        jmp FLD1P
.endp

; FR0 = (FR0 - c) / (FR0 + c), where c is the number at X (low) and Y.
.proc reduceRange
        stx FPTR2
        sty FPTR2 + 1
        callWith FST0R, PLYARG
        jsr loadFr1FromPointer
        jsr add
        callWith FST0R, FPSCR
        callWith FLD0R, PLYARG
        jsr loadFr1FromPointer
        jsr subtract
        callWith FLD1R, FPSCR
        jmp divide
.endp

.proc powerOfE
        callWith FLD1R, log10OfE
        jsr multiply
.endp then powerOfTen

; The whole part of the power goes straight into the exponent, so whole powers are exact.
.proc powerOfTen
        lda FR0
        sta negative
        and #EXPONENT_BITS
        sta FR0
        cmp #UNITS_EXPONENT + 1
        bcs @huge
        jsr takeWholePart
        evaluate powerCoefficients, powerCoefficientsEnd
        lsr decades
        bcc @even
        callWith FLD1R, ten
        jsr multiply
@even   clc
        lda FR0
        adc decades
        sta FR0
        bit negative
        bmi @invert
        jmp normalise

@invert jsr FMOVE
        callWith FLD0R, one
        jmp divide

@huge   bit negative
        bpl @done
        jmp giveZero
@done   rts
.endp

; Moves the whole part of FR0, which is below 100, into `decades`.
.proc takeWholePart
        ldx #0
        lda FR0
        cmp #UNITS_EXPONENT
        bne @taken
        lda FR0 + 1
        stx FR0 + 1
        sed
@count  sbc #1
        bcc @taken
        inx
        bne @count
@taken  stx decades
        jmp normalise
.endp

.proc naturalLog
        jsr commonLog
        bcs @done
        callWith FLD1R, log10OfE
        jmp divide
@done   rts
.endp

; Carry is set unless the number is above zero.
.proc commonLog
        lda FR0
        beq @bad
        bpl @good
@bad    jmp giveError

@good   jsr takeDecades
        callWith reduceRange, one
        callWith FST0R, FPSCR
        jsr FMOVE
        jsr multiply
        evaluate logCoefficients, logCoefficientsEnd
        callWith FLD1R, FPSCR
        jsr multiply

        jsr FMOVE
        lda decades
        bpl @size
        sec
        lda #0
        sbc decades
@size   sta FR0
        lda #0
        sta FR0 + 1
        jsr wordToNumber
        lda decades
        and #SIGN_BIT
        ora FR0
        sta FR0
        jmp add
.endp

; Scales FR0 to between 0.3 and 3, and leaves the signed power of ten that it took in `decades`.
.proc takeDecades
        asl
        eor #2 * UNITS_EXPONENT
        sta decades
        lda #UNITS_EXPONENT
        sta FR0
        lda FR0 + 1
        cmp #$03
        bcc @done
        inc decades
        cmp #$30
        bcs @hundredth
        callWith FLD1R, ten
        jmp divide
@hundredth
        inc decades
        dec FR0
@done   rts
.endp

; The floating-point pack's fixed addresses, and the routines small enough to stand at them.
;
; A number is six bytes. The first holds the sign and a power of 100, plus 64. The other five
; hold ten decimal digits, with the point after the first two. Zero is six zeros.

.export NUMBER_SIZE, LAST_BYTE, SIGN_BIT, EXPONENT_BITS, UNITS_EXPONENT

NUMBER_SIZE    = 6
LAST_BYTE      = NUMBER_SIZE - 1
SIGN_BIT       = $80
EXPONENT_BITS  = $7F
UNITS_EXPONENT = $40 ; of the numbers from 1 to 99.99999999

.proc parseNumberEntry, absolute at AFP, root
        jmp parseNumber
.endp

.proc formatNumberEntry, absolute at FASC, root
        jmp formatNumber
.endp

.proc wordToNumberEntry, absolute at IFP, root
        jmp wordToNumber
.endp

.proc numberToWordEntry, absolute at FPI, root
        jmp numberToWord
.endp

.proc subtractEntry, absolute at FSUB, root
        jmp subtract
.endp

.proc addEntry, absolute at FADD, root
        jmp add
.endp

.proc multiplyEntry, absolute at FMUL, root
        jmp multiply
.endp

.proc divideEntry, absolute at FDIV, root
        jmp divide
.endp

.proc normaliseEntry, absolute at NORMAL, root
        jmp normalise
.endp

.proc polynomialEntry, absolute at PLYEVL, root
        jmp polynomial
.endp

.proc powerOfEEntry, absolute at EXP, root
        jmp powerOfE
.endp

.proc powerOfTenEntry, absolute at EXP10, root
        jmp powerOfTen
.endp

.proc reduceRangeEntry, absolute at REDRNG, root
        jmp reduceRange
.endp

.proc naturalLogEntry, absolute at LOG, root
        jmp naturalLog
.endp

.proc commonLogEntry, absolute at LOG10, root
        jmp commonLog
.endp

.section absolute at ZFR0, root
clearFr0
        ldx #FR0
clearNumber
        ldy #NUMBER_SIZE
clearBytes
        lda #0
clearByte
        sta 0,x
        inx
        dey
        bne clearByte
        rts
        .assert clearNumber == ZF1
        .assert clearBytes == ZFL
.ends

.proc useLineBuffer, absolute at LDBUFA, root
        setWord INBUFF, LBUFF
        rts
.endp

.proc skipSpaces, absolute at SKPSPC, root
        ldy CIX
        lda #' '
        dey
@space  iny
        cmp (INBUFF),y
        beq @space
        sty CIX
        rts
.endp

.proc readDigit, absolute at ISDIGT, root
        ldy CIX
        lda (INBUFF),y
        sec
        sbc #'0'
        cmp #10
        rts
.endp

; None of the moves changes carry, so an error survives them.
.macro pointAtXy
        stx FLPTR
        sty FLPTR + 1
.endm

.macro loadInto register
        ldy #LAST_BYTE
@byte   lda (FLPTR),y
        sta register,y
        dey
        bpl @byte
        rts
.endm

.section absolute at FLD0R, root
loadFr0 pointAtXy
loadFr0Again
        loadInto FR0
loadFr1 pointAtXy
loadFr1Again
        loadInto FR1
storeFr0
        pointAtXy
storeFr0Again
        ldy #LAST_BYTE
storeByte
        lda FR0,y
        sta (FLPTR),y
        dey
        bpl storeByte
        rts
        .assert loadFr0Again == FLD0P
        .assert loadFr1 == FLD1R
        .assert loadFr1Again == FLD1P
        .assert storeFr0 == FST0R
        .assert storeFr0Again == FST0P
.ends

.proc copyFr0ToFr1, absolute at FMOVE, root
        ldx #LAST_BYTE
@byte   lda FR0,x
        sta FR1,x
        dex
        bpl @byte
        rts
.endp

.section absolute at FHALF, root, readonly
half
        .hex "3F 50 00 00 00 00" ; 0.5
.ends

; BASIC's ATN reads these. They are a Chebyshev fit for x from 0 to 1.
.section absolute at ATNCOEF, root, readonly
arctangentCoefficients
        .hex "3E 14 88 69 19 06" ; 0.001488691906
        .hex "BE 91 44 62 95 93" ; -0.009144629593
        .hex "3F 02 63 05 00 08" ; 0.0263050008
        .hex "BF 04 89 60 51 36" ; -0.0489605136
        .hex "3F 07 03 19 14 22" ; 0.0703191422
        .hex "BF 08 93 18 26 76" ; -0.0893182676
        .hex "3F 11 08 82 61 63" ; 0.1108826163
        .hex "BF 14 28 40 03 79" ; -0.1428400379
        .hex "3F 19 99 99 49 32" ; 0.1999994932
        .hex "BF 33 33 33 33 08" ; -0.3333333308
        .hex "40 01 00 00 00 00" ; 1
quarterPi
        .hex "3F 78 53 98 16 34" ; 0.7853981634
.ends

; Multiplies two bytes. Press F11 to step, and watch what each line costs.

.section zeropage
factor  .res 1
product .res 2
.ends

.proc entry
        lda #13
        ldx #21
        jsr multiply
        rts
.endp

; product = A * X
.proc multiply
        sta product
        stx factor
        lda #0
        ldx #8
        lsr product
@bit    jcc @shift
        clc
        adc factor
@shift  ror
        ror product
        dex
        jne @bit
        sta product + 1
        rts
.endp

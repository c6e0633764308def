; AFP: reads a number such as -12.5E+03 from the text at INBUFF + CIX.
; Its digits collect as a whole number in FR0 + 1 to FRE, to be scaled by a power of ten.

.export parseNumber

power      = EEXP    ; signed
sign       = NSIGN
powerSign  = ESIGN
sawDigit   = FCHRFLG
afterPoint = DIGRT   ; $FF once the point has gone by
written    = FRX     ; the power after the E

; Carry is set if there is no number there, or it is too large.
.proc parseNumber
        jsr SKPSPC
        ldx #FR0
        ldy #NUMBER_SIZE + 2
        jsr ZFL
        sta power
        sta sawDigit
        sta afterPoint
        jsr readSign
        sta sign
        jsr readDigits
        lda sawDigit
        beq @bad
        jsr readPower
        bcs @bad

        lda power
        eor #$80                        ; no longer signed: 128 stands for 0
        lsr
        bcc @even
        ldx #FR0 + 1
        jsr timesTen
@even   clc
        adc #LAST_BYTE
        bmi @bad
        ora sign
        sta FR0
        jmp roundResult
@bad    jmp giveError
.endp

; Moves past a + or a -. A = SIGN_BIT for a minus, else 0.
.proc readSign
        ldy CIX
        lda (INBUFF),y
        cmp #'-'
        beq @minus
        cmp #'+'
        bne @plus
        inc CIX
@plus   lda #0
        rts
@minus  inc CIX
        lda #SIGN_BIT
        rts
.endp

.proc readDigits
@next   jsr ISDIGT
        bcc @digit
        cmp #'.' - '0'
        bne @done
        lda afterPoint
        bne @done
        dec afterPoint
        jmp @taken

@digit  ldx #FR0 + 1
        stx sawDigit
        ldy FR0 + 1
        bne @spare
        jsr timesTen
        ora FRE
        sta FRE
        bit afterPoint
        bpl @taken
        dec power
        jmp @taken
@spare  bit afterPoint                  ; there is no room for it, but its place counts
        bmi @taken
        inc power
@taken  inc CIX
        bne @next
@done   rts
.endp

; An E with no digits after it is no part of the number. Carry is set if the power is out of reach.
.proc readPower
        ldx CIX
        ldy CIX
        lda (INBUFF),y
        cmp #'E'
        bne @none
        inc CIX
        jsr readSign
        sta powerSign
        jsr ISDIGT
        bcs @none

@digit  sta written
        inc CIX
        jsr ISDIGT
        bcs @apply
        ldy written
        cpy #10
        bcs @done
        adc tens,y
        jmp @digit

@apply  lda power
        bit powerSign
        bmi @down
        clc
        adc written
        sec
        bvs @done
        bvc @store
@down   sbc written                     ; carry is set
        bvc @store
        lda #-128                       ; small enough to come out as zero
@store  sta power
        clc
@done   rts

@none   stx CIX
        clc
        rts
.endp

.section readonly
tens    .byte 0, 10, 20, 30, 40, 50, 60, 70, 80, 90
.ends

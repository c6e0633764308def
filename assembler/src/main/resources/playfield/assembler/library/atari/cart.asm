; An XEGS cartridge's driver. The number written to CARTSEL chooses the Bank at $8000.
; Showing a Bank keeps every register and flag. CARTSEL cannot be read, so its value goes to `cartBank` first.

.driver stream switched
.driver open openStream
.driver read readByte
.driver show switched showBank
.driver showAt switched showBankInX
.driver push switched pushBank
.driver pull switched pullBank

.macro openStream
        jsr cartOpen
.endm

.macro readByte
        jsr cartRead
.endm

.macro showBank state
        php
        pha
        lda #state
        sta cartBank
        sta CARTSEL
        pla
        plp
.endm

.macro showBankInX
        stx cartBank
        stx CARTSEL
.endm

; Both work on the byte under the saved flags, A and X.
.macro pushBank
        pha
        php
        pha
        txa
        pha
        tsx
        lda cartBank
        sta $104,x
        pla
        tax
        pla
        plp
.endm

.macro pullBank
        php
        pha
        txa
        pha
        tsx
        lda $104,x
        sta cartBank
        sta CARTSEL
        lda $103,x                      ; the flags take its place, to be pulled again
        sta $104,x
        pla
        tax
        pla
        plp
        plp
.endm

.section zeropage
cartAt  .res 2                          ; the stream's next byte
cartBank .res 1
.ends

; A is the unit, X and Y the offset, which may lie in a later unit.
.proc cartOpen
        cld
        stx cartAt
        tax
        dex
        tya
        sec
@unit   inx
        sbc #$20
        bcs @unit
        adc #$A0
        sta cartAt+1
        stx cartBank
        stx CARTSEL
        rts
.endp

.proc cartRead
        ldy #0
        lda (cartAt),y
        inc cartAt
        bne @done
        inc cartAt+1
        ldx cartAt+1
        cpx #$A0
        bne @done
        ldx #$80
        stx cartAt+1
        inc cartBank
        ldx cartBank
        stx CARTSEL
@done   rts
.endp

; The debugger's hard case: the screen is off, so the CPU has every cycle it
; can get, and it never waits. Most lines are ones that a check looks at.

.section
buffer  .res 256
.ends

.proc entry
        lda #0
        sta SDMCTL
        ldx #0
@again  jsr fill
        jsr mix
        txa
        tay
        and #1
        .dispatch @even, @odd
@even   nop
@odd    tya
        tax
        inx
        clc
        jmpcc @again
.endp

.proc fill
value   .ztemp 1
        stx value
        lda value
        asl
        adc value
        sta buffer,x
        rts
.endp

.proc mix
value   .ztemp 1
        lda buffer,x
        sta value
        inc value
        lsr value
        eor value
        rts
.endp

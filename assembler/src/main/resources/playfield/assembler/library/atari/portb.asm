; The 130XE's driver. PORTB shows one of four Banks at $4000, and RAM in place of the OS ROM.
; Showing a state keeps every register and flag, and leaves what ANTIC sees alone.

.driver stream ext
.driver open openStream
.driver read readByte
.driver show ext showBank
.driver showAt ext showBankInX
.driver show os showRom
.driver showAt os showRomInX
.driver push ext pushPort
.driver pull ext pullBank
.driver push os pushPort
.driver pull os pullRom

.macro openStream
        jsr portbOpen
.endm

.macro readByte
        jsr portbRead
.endm

.macro showBank state
        php
        pha
        lda #state
        jsr portbBank
        pla
        plp
.endm

.macro showBankInX
        php
        pha
        txa
        jsr portbBank
        pla
        plp
.endm

.macro showRom state
        php
        pha
        lda #state
        jsr portbRom
        pla
        plp
.endm

.macro showRomInX
        php
        pha
        txa
        jsr portbRom
        pla
        plp
.endm

; Both work on the byte under the saved flags, A and X.
.macro pushPort
        pha
        php
        pha
        txa
        pha
        tsx
        lda PORTB
        sta $104,x
        pla
        tax
        pla
        plp
.endm

.macro pullBits mask
        php
        pha
        txa
        pha
        tsx
        lda $104,x
        eor PORTB
        and #mask
        eor PORTB
        sta PORTB
        lda $103,x                      ; the flags take its place, to be pulled again
        sta $104,x
        pla
        tax
        pla
        plp
        plp
.endm

.macro pullBank
        pullBits %11100
.endm

.macro pullRom
        pullBits 1
.endm

.section zeropage
portbAt .res 2                          ; the stream's next byte
portbState .res 1
.ends

; A is 0 for main memory, or 1 to 4 for a Bank.
.proc portbBank
        cld
        asl
        asl
        bne @bank
        lda #%100000
@bank   sec
        sbc #%100                       ; bit 4 is clear for a Bank, and bits 3 and 2 choose it
        eor PORTB
        and #%11100
        eor PORTB
        sta PORTB
        rts
.endp

; A is 0 for the ROM, or 1 for RAM.
.proc portbRom
        eor #1
        eor PORTB
        and #1
        eor PORTB
        sta PORTB
        rts
.endp

; A is the unit, X and Y the offset, which may lie in a later unit.
.proc portbOpen
        cld
        stx portbAt
        tax
        tya
        sec
@unit   inx
        sbc #$40
        bcs @unit
        adc #$80
        sta portbAt+1
        stx portbState
        txa
        jmp portbBank
.endp

.proc portbRead
        ldy #0
        lda (portbAt),y
        inc portbAt
        bne @done
        inc portbAt+1
        bpl @done
        pha
        lsr portbAt+1                   ; from $8000 back to $4000
        inc portbState
        lda portbState
        jsr portbBank
        pla
@done   rts
.endp

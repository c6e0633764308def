; From power-on or Reset to a machine with quiet chips and clean memory.

.export reset, warmStart, coldStart, markStarted

BASIC_ON  = $FD ; values for PORTB, with the OS ROM in and no extended Bank
BASIC_OFF = $FF
BASIC_BIT = $02
RAM_LIMIT = $C0 ; the first page of the OS ROM

; A warm start clears these and leaves the rest, which belongs to the program and to DOS.
OS_ZERO_PAGE_END = $80
PAGE_3_KEPT      = $03ED

.section readonly
startedMarks
        .byte $5C, $93, $25
.ends

; Power-on and Reset look alike to the CPU. Only what is in memory tells them apart.
.proc reset
        sei
        cld
        ldx #2
@mark   lda PUPBT1,x
        cmp startedMarks,x
        bne coldStart
        dex
        bpl @mark
        lda COLDST
        bne coldStart
        lda TRIG3
        cmp GINTLK
        bne coldStart
        jmp warmStart
.endp then coldStart

.proc coldStart
        lda #0
        jmp start
.endp

.proc warmStart
        lda #$FF
.endp then start

.proc start
        sei
        cld
        ldx #0
        stx NMIEN
        dex
        txs
        sta WARMST

        ; A diagnostic cartridge takes the machine before anything has been touched.
        lda TRIG3
        beq @usual
        lda CART
        bne @usual
        bit CARTFG
        bpl @usual
        jmp (CARTAD)

@usual  jsr quietChips
        jsr chooseBasic
        jsr measureRam
        lda WARMST
        beq @cold
        jsr clearOsVariables
        jmp @clean
@cold   jsr clearRam
@clean  stx RAMTOP
        stx RAMSIZ
        jsr setDefaults
        cli
        jmp boot
.endp

.proc quietChips
        lda #0
        ldx #$0F
@chip   sta HPOSP0,x
        sta HPOSP0 + $10,x
        sta AUDF1,x
        sta DMACTL,x
        dex
        bpl @chip

        ; Port B's data comes before its direction: as outputs, zeros would switch this ROM out.
        ldx #PIA_IDLE
        ldy #PIA_DIRECTION
        sty PACTL
        sta PORTA
        stx PACTL
        lda #BASIC_OFF
        stx PBCTL
        sta PORTB
        sty PBCTL
        sta PORTB
        stx PBCTL
        lda PORTA                       ; reading the ports drops any pending IRQ
        lda PORTB
        rts
.endp

; Switches BASIC in, if there is one, and neither a cartridge nor Option says otherwise.
.proc chooseBasic
        lda WARMST
        beq @cold
        lda BASICF
        beq @try
        rts
@cold   lda CONSOL
        and #CONSOL_OPTION
        beq @done
        lda TRIG3
        bne @done
@try    lda #BASIC_ON
        sta PORTB
        lda CART
        bne @none
        ldx #>CART
        jsr isRam
        bne @done
@none   lda #BASIC_OFF
        sta PORTB
@done   rts
.endp

; X = the number of pages of RAM below the first ROM.
.proc measureRam
        ldx #$40
@block  jsr isRam
        bne @done
        txa
        clc
        adc #$10
        tax
        cpx #RAM_LIMIT
        bne @block
@done   rts
.endp

; Z is set if page X is RAM. The page is left as it was.
.proc isRam
        ldy #0
        sty RAMLO
        stx RAMLO + 1
        lda (RAMLO),y
        eor #$FF
        sta (RAMLO),y
        cmp (RAMLO),y
        bne @done
        eor #$FF
        sta (RAMLO),y
        cmp (RAMLO),y
@done   rts
.endp

; Clears X pages, apart from this call's return address. Keeps X.
.proc clearRam
        stx RAMLO + 1
        lda #0
        sta RAMLO
        tay
@page   dec RAMLO + 1
@bytes  sta (RAMLO),y
        iny
        sta (RAMLO),y
        iny
        sta (RAMLO),y
        iny
        sta (RAMLO),y
        iny
        bne @bytes
        ldy RAMLO + 1
        cpy #3
        tay
        bcs @page

@low    sta $00,y
        cpy #$FE
        bcs @next
        sta STACK,y
@next   iny
        bne @low
        rts
.endp

; Keeps X.
.proc clearOsVariables
        lda #0
        ldy #POKMSK
@zero   sta $00,y
        iny
        cpy #OS_ZERO_PAGE_END
        bne @zero
        tay
@pages  sta VDSLST,y
        sta PAGE_3_KEPT - $100,y
        iny
        bne @pages
        rts
.endp

; Records what the next Reset needs to know to be a warm start.
.proc markStarted
        ldx #2
@mark   lda startedMarks,x
        sta PUPBT1,x
        dex
        bpl @mark
        lda TRIG3
        sta GINTLK
        lda PORTB
        and #BASIC_BIT
        lsr
        sta BASICF
        rts
.endp

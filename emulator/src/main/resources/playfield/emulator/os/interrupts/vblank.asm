; What the OS does once a frame: the clock, the timers, and copying to and from the shadows.

.export verticalBlank

INTERRUPT_FLAG = $04
SPEAKER_AT_REST = $08

; Stage one always runs. Stage two does not, if it would hold up code that is in a hurry.
.proc verticalBlank
        inc RTCLOK + 2
        bne @attract
        inc ATRACT
        inc RTCLOK + 1
        bne @attract
        inc RTCLOK

@attract
        lda #$FE
        ldx #0
        bit ATRACT
        bpl @colours
        sta ATRACT                      ; so that it never counts round to zero
        lda #$F6
        ldx RTCLOK + 1
@colours
        sta DRKMSK
        stx COLRSH
        txa                             ; the text's luminance is put back even when stage two is skipped
        eor COLOR1
        and DRKMSK
        sta COLPF1

        ldx #0
        jsr countDown
        bne @hurry
        jsr callTimer1

@hurry  lda CRITIC
        bne @leave
        tsx
        lda STACK + 4,x                 ; the interrupted code's flags, above Y, X and A
        and #INTERRUPT_FLAG
        beq secondStage
@leave  jmp leaveVerticalBlank
.endp then secondStage

.proc secondStage
        cli
        jsr writeDisplayShadows
        jsr runTimers
        jsr repeatKey
        jsr readControllers
        jmp (VVBLKD)
.endp

.proc writeDisplayShadows
        copyWord DLISTL, SDLSTL
        lda SDMCTL
        sta DMACTL
        lda GPRIOR
        sta PRIOR
        lda CHBAS
        sta CHBASE
        lda CHACT
        sta CHACTL
        lda #SPEAKER_AT_REST
        sta CONSOL

        ldx #COLOR4 - PCOLR0
@colour lda PCOLR0,x
        eor COLRSH
        and DRKMSK
        sta COLPM0,x
        dex
        bpl @colour
        rts
.endp

.proc runTimers
        ldx #CDTMV2 - CDTMV1
        jsr countDown
        bne @flags
        jsr callTimer2
@flags  ldx #CDTMV5 - CDTMV1
@timer  jsr countDown
        bne @next
        sta CDTMF3 - (CDTMV3 - CDTMV1),x
@next   dex
        dex
        cpx #CDTMV2 - CDTMV1
        bne @timer
        rts
.endp

; Counts the timer at CDTMV1 + X down, if it is running. A is zero when it has just run out.
.proc countDown
        lda CDTMV1,x
        bne @low
        lda CDTMV1 + 1,x
        beq @idle
        dec CDTMV1 + 1,x
@low    dec CDTMV1,x
        lda CDTMV1,x
        ora CDTMV1 + 1,x
        rts
@idle   lda #$FF
        rts
.endp

.proc callTimer1
        jmp (CDTMA1)
.endp

.proc callTimer2
        jmp (CDTMA2)
.endp

; An XL has two ports. The shadows of an 800's other two repeat them.
.proc readControllers
        lda PORTA
        tay
        and #$0F
        ldx #0
        jsr storeStick
        tya
        lsr
        lsr
        lsr
        lsr
        inx
        jsr storeStick

        ldx #3
@paddle lda POT0,x
        sta PADDL0,x
        sta PADDL4,x
        dex
        bpl @paddle
        sta POTGO

        ; A paddle's button is wired to the left or right switch of the joystick.
        ldx #2
        ldy #1
@button lda STICK0,y
        lsr
        lsr
        lsr
        sta PTRIG1,x
        sta PTRIG5,x
        lda #0
        rol
        sta PTRIG0,x
        sta PTRIG4,x
        ldx #0
        dey
        bpl @button

        copyWord LPENH, PENH
        rts
.endp

; Stores the directions in A, and the button, of joystick X.
.proc storeStick
        sta STICK0,x
        sta STICK2,x
        lda TRIG0,x
        sta STRIG0,x
        sta STRIG2,x
        rts
.endp

; Finds the cause of an IRQ, acknowledges it, and goes through its vector with A on the stack.

.export irq, findIrqCause

BREAK_FLAG = $10

; Pinned for the same reason as `nmi`.
.proc irq, absolute at $C02C
        cld
        jmp (VIMIRQ)
.endp

; POKEY forgets an interrupt when its enable bit is cleared for a moment.
.macro serve source, vector
        lda #source
        bit IRQST
        bne @other
        lda #$FF ^ source
        sta IRQEN
        lda POKMSK
        sta IRQEN
        jmp (vector)
@other
.endm

; The PIA forgets one when its port is read.
.macro servePia control, port, vector
        bit control
        bpl @other
        lda port
        jmp (vector)
@other
.endm

; The most urgent first: a serial byte is lost if it has to wait.
.proc findIrqCause
        pha
        serve IRQ_SERIN, VSERIN
        serve IRQ_SEROUT, VSEROR

        lda #IRQ_SENT                   ; the one source that shows even while it is disabled
        and POKMSK
        beq @timers
        and IRQST
        bne @timers
        jmp (VSEROC)

@timers serve IRQ_TIMER1, VTIMR1
        serve IRQ_TIMER2, VTIMR2
        serve IRQ_TIMER4, VTIMR4
        serve IRQ_KEY, VKEYBD
        serve IRQ_BREAK, BRKKY
        servePia PACTL, PORTA, VPRCED
        servePia PBCTL, PORTB, VINTER

        txa
        pha
        tsx
        lda STACK + 3,x                 ; the flags that the CPU pushed
        and #BREAK_FLAG
        cmp #BREAK_FLAG
        pla
        tax
        bcc @nobody
        jmp (VBREAK)
@nobody pla
        rti
.endp

; Moves one frame of bytes over the serial bus. POKEY's interrupts do the work,
; from BUFRLO up to BFENLO, while the caller waits.

.export initSerialBus, enableSending, enableReceiving, releaseSerialBus, startTimeout
.export sendFrame, receiveFrame, onByteWanted, onAllSent, onByteReceived

SERIAL_IRQS   = IRQ_SERIN | IRQ_SEROUT | IRQ_SENT
KEYBOARD_ON   = $03 ; values for SKCTL
KEYBOARD_BITS = $07
RECEIVE_CLOCK = $10
SEND_CLOCK    = $20
FRAME_OK      = $80 ; bits of SKSTAT
NO_OVERRUN    = $20
FAST_PAIR_34  = $28 ; AUDCTL: channels 3 and 4 joined, at 1.79 MHz
PERIOD_19200  = $28
SILENT_TONE   = $A0
AUDIBLE_TONE  = $A8

.proc initSerialBus
        lda #PIA_IDLE
        sta PACTL
        sta PBCTL
        lda #KEYBOARD_ON
        sta SSKCTL
        sta SKCTL
        rts
.endp

.proc enableSending
        lda #SEND_CLOCK
        ldx #IRQ_SEROUT
        jmp enablePort
.endp

.proc enableReceiving
        lda #RECEIVE_CLOCK
        ldx #IRQ_SERIN
.endp then enablePort

; Runs the serial port at 19,200 baud, with the clock mode in A and the interrupt in X.
.proc enablePort
        eor SSKCTL
        and #$FF ^ KEYBOARD_BITS
        eor SSKCTL
        sta SSKCTL
        sta SKCTL
        sta SKRES
        lda #FAST_PAIR_34
        sta AUDCTL
        lda #PERIOD_19200
        sta AUDF3
        lda #0
        sta AUDF4
        lda #SILENT_TONE
        sta AUDC3
        ldy SOUNDR
        beq @sound
        lda #AUDIBLE_TONE
@sound  sta AUDC4
        txa
.endp then allowSerialIrq

; Allows the serial interrupts in A and no others. Uses only A.
.proc allowSerialIrq
        eor POKMSK
        and #SERIAL_IRQS
        eor POKMSK
        sta POKMSK
        sta IRQEN
        rts
.endp

.proc releaseSerialBus
        lda #PIA_IDLE
        sta PBCTL
        ldx #0
        ldy #0
        jsr startTimeout                ; of no frames, which stops the timer
        lda #0
        sta AUDC1
        sta AUDC2
        sta AUDC3
        sta AUDC4
        jmp allowSerialIrq
.endp

; Clears TIMFLG after X (high) and Y frames.
.proc startTimeout
        lda #1
        jsr setVector
        .root
        lda #<onTimeout
        sta CDTMA1
        .root
        lda #>onTimeout
        sta CDTMA1 + 1
        lda #1
        sta TIMFLG
        rts
.endp

.proc onTimeout
        lda #0
        sta TIMFLG
        rts
.endp

.proc sendFrame
        jsr enableSending
        ldy #0
        sty CHKSNT
        sty XMTDON
        lda (BUFRLO),y
        sta CHKSUM
        sta SEROUT
@wait   jsr checkBreak
        lda XMTDON
        beq @wait
        rts
.endp

.proc onByteWanted
        lda CHKSNT
        bne @drain
        jsr stepBuffer
        bcs @checksum
        tya
        pha
        ldy #0
        lda (BUFRLO),y
        sta SEROUT
        jsr addToChecksum
        pla
        tay
        pla
        rti
@checksum
        lda CHKSUM
        sta SEROUT
        dec CHKSNT
        pla
        rti
@drain  lda #IRQ_SENT                   ; the checksum is on its way out now
        jsr allowSerialIrq
        pla
        rti
.endp

.proc onAllSent
        lda #$FF
        sta XMTDON
        lda #0
        jsr allowSerialIrq
        pla
        rti
.endp

; Fills the buffer, and then checks a checksum if A is zero. N is set on failure.
.proc receiveFrame
        sta NOCKSM
        lda #0
        sta CHKSUM
        sta BUFRFL
        sta RECVDN
        lda #STATUS_OK
        sta STATUS
        lda #PIA_IDLE                   ; a device holds its reply back until the command line is released
        sta PBCTL
@wait   jsr checkBreak
        lda RECVDN
        bne @done
        lda TIMFLG
        bne @wait
        lda #ERR_TIMEOUT
        sta STATUS
@done   lda STATUS
        rts
.endp

.proc onByteReceived
        tya
        pha
        lda RECVDN
        bne @leave                      ; nobody asked for this byte
        lda SKSTAT
        sta SKRES
        ldy #ERR_FRAMING
        cmp #FRAME_OK
        bcc @fault
        and #NO_OVERRUN
        bne @take
        ldy #ERR_OVERRUN
@fault  sty STATUS

@take   lda SERIN
        ldy BUFRFL
        bne @check
        sta (BUFRLO),y
        jsr addToChecksum
        jsr stepBuffer
        bcc @leave
        dec BUFRFL
        lda NOCKSM
        beq @leave
        bne @all

@check  cmp CHKSUM
        beq @all
        lda #ERR_CHECKSUM
        sta STATUS
@all    dec RECVDN
@leave  pla
        tay
        pla
        rti
.endp

; Moves on a byte. Carry is set at the end of the buffer.
.proc stepBuffer
        incWord BUFRLO
        lda BUFRLO
        cmp BFENLO
        lda BUFRHI
        sbc BFENHI
        rts
.endp

; The carry goes round into the sum.
.proc addToChecksum
        clc
        adc CHKSUM
        adc #0
        sta CHKSUM
        rts
.endp

.proc checkBreak
        lda BRKKEY
        bne @go
        jmp abortSio
@go     rts
.endp

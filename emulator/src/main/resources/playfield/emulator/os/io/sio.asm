; SIO: one operation on the serial bus, as the device control block describes it.
; A command frame is sent and acknowledged, data may go out, the device reports
; that it has finished, and data may come back.

.export sio, abortSio

REPLY_ACK      = 'A'
REPLY_COMPLETE = 'C'
REPLY_ERROR    = 'E'

COMMAND_RETRIES   = 13
OPERATION_RETRIES = 1
ACK_FRAMES        = 2
FRAME_SIZE        = 4

; The pauses that the protocol asks for, in scan lines of 64 microseconds.
BEFORE_COMMAND = 14
AFTER_COMMAND  = 11
BEFORE_DATA    = 18

.proc sio
        tsx
        stx STACKP
        lda #1
        sta CRITIC
        lda #OPERATION_RETRIES
        sta DRETRY
@try    jsr operate
        ldy STATUS
        bpl finish
        dec DRETRY
        bpl @try
.endp then finish

.proc finish
        jsr releaseSerialBus
        lda #0
        sta CRITIC
        ldy STATUS
        sty DSTATS
        sec                             ; programs rely on A and the carry
        rts
.endp

; Break ends the operation, from however deep it is waiting.
.proc abortSio
        ldx STACKP
        txs
        dec BRKKEY
        lda #ERR_BREAK
        sta STATUS
        jmp finish
.endp

.proc operate
        jsr sendCommand
        bmi @done
        bit DSTATS
        bpl @wait
        ldx #BEFORE_DATA
        jsr waitLines
        jsr useCallersBuffer
        jsr sendFrame
        jsr awaitAck
        bmi @done

@wait   lda DTIMLO                      ; times 64
        lsr
        ror
        tay
        and #$3F
        tax
        tya
        ror
        and #$C0
        tay
        jsr awaitReply
        bpl @data
        lda ERRFLG                      ; a device that failed still sends its data
        beq @done

@data   bit DSTATS
        bvc @result
        jsr useCallersBuffer
        lda #0
        jsr receiveFrame
@result lda ERRFLG
        beq @done
        lda #ERR_DEVICE
        sta STATUS
@done   rts
.endp

; N is set if no try was acknowledged.
.proc sendCommand
        clc
        lda DDEVIC
        adc DUNIT
        tax
        dex
        stx CDEVIC
        lda DCOMND
        sta CCOMND
        copyWord CAUX1, DAUX1

        ; Start-up's question whether there is a drive at all is not repeated:
        ; with none, the retries would hold every start up for a second.
        ldx #COMMAND_RETRIES
        lda DCOMND
        cmp #SIO_STATUS
        bne @tries
        lda COLDST
        beq @tries
        ldx #0
@tries  stx CRETRY

@try    lda #PIA_COMMAND
        sta PBCTL
        ldx #BEFORE_COMMAND
        jsr waitLines
        setWord BUFRLO, CDEVIC
        setWord BFENLO, CDEVIC + FRAME_SIZE
        jsr sendFrame
        ldx #AFTER_COMMAND
        jsr waitLines
        jsr awaitAck
        bpl @done
        dec CRETRY
        bpl @try
@done   rts
.endp

.proc awaitAck
        jsr enableReceiving
        ldx #0
        ldy #ACK_FRAMES
.endp then awaitReply

; Waits X (high) and Y frames for the device's one-byte reply. N is set unless it is a good one.
.proc awaitReply
        jsr startTimeout
        setWord BUFRLO, TEMP
        setWord BFENLO, TEMP + 1
        lda #0
        sta ERRFLG
        lda #$FF
        jsr receiveFrame
        bmi @done
        lda TEMP
        cmp #REPLY_ACK
        beq @done
        cmp #REPLY_COMPLETE
        beq @done
        ldy #ERR_NAK
        cmp #REPLY_ERROR
        bne @bad
        dec ERRFLG
        ldy #ERR_DEVICE
@bad    sty STATUS
@done   lda STATUS
        rts
.endp

.proc useCallersBuffer
        copyWord BUFRLO, DBUFLO
        copyWord BFENLO, DBUFLO
        addWord BFENLO, DBYTLO
        rts
.endp

.proc waitLines
@line   sta WSYNC
        dex
        bne @line
        rts
.endp

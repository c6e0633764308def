; DSKINV: fills in the device control block for a disk command, and calls SIO.

.export initDisk, diskCall, askForStatus

SECTOR_TIMEOUT = 7
FORMAT_TIMEOUT = 160
STATUS_SIZE    = 4

.proc initDisk
        lda #FORMAT_TIMEOUT
        sta DSKTIM
        setWord DSCTLN, 128
        rts
.endp

.proc diskCall
        lda #SIO_DISK
        sta DDEVIC
        lda #SECTOR_TIMEOUT
        sta DTIMLO
        copyWord DBYTLO, DSCTLN
        ldx #SIO_RECEIVE
        stx DSTATS
        lda DCOMND
        cmp #SIO_STATUS
        beq @status
        cmp #SIO_FORMAT
        beq @format
        cmp #SIO_FORMAT_ENHANCED
        beq @format
        cmp #SIO_WRITE
        beq @send
        cmp #SIO_PUT
        bne @call
@send   lda #SIO_SEND
        sta DSTATS
@call   jmp SIOV

@status jsr askForStatus
        bmi @done
        lda DVSTAT + 2                  ; the drive says how long it takes to format
        sta DSKTIM
@done   ldy DSTATS
        rts

@format lda DSKTIM
        sta DTIMLO
        jsr SIOV
        bmi @done
        jsr measureBadSectorList
        jmp @done
.endp

; Reads the status of the device in the control block into DVSTAT.
.proc askForStatus
        lda #SIO_STATUS
        sta DCOMND
        lda #SIO_RECEIVE
        sta DSTATS
        setWord DBUFLO, DVSTAT
        setWord DBYTLO, STATUS_SIZE
        jmp SIOV
.endp

; Formatting returns the numbers of the bad sectors, closed by $FFFF. DBYTLO gets the list's length.
.proc measureBadSectorList
        copyWord BUFADR, DBUFLO
        ldy #0
        sty DBYTHI
@entry  sty DBYTLO
        lda (BUFADR),y
        iny
        and (BUFADR),y
        cmp #$FF
        beq @done
        iny
        cpy DSCTLN
        bne @entry
@done   rts
.endp

; P: collects a line and sends it to the printer. With none on the bus, it times out.

.export printerOpen, printerClose, printerPut, printerStatus

RECORD_SIZE  = 40
NORMAL_PRINT = 'N'

.proc printerOpen
        lda #0
        sta PBPNT
        lda #RECORD_SIZE
        sta PBUFSZ
.endp then printerStatus

.proc printerStatus
        jsr addressPrinter
        jmp askForStatus
.endp

.proc printerClose
        lda PBPNT
        bne @flush
        jmp succeed
@flush  lda #EOL
.endp then printerPut

.proc printerPut
        ldx PBPNT
        sta PRNBUF,x
        inx
        cpx #RECORD_SIZE
        bcs @send
        cmp #EOL
        beq @pad
        stx PBPNT
        jmp succeed

@pad    lda #' '
@space  sta PRNBUF,x
        inx
        cpx #RECORD_SIZE
        bcc @space

@send   jsr addressPrinter
        lda #0
        sta PBPNT
        lda #SIO_WRITE
        sta DCOMND
        lda #SIO_SEND
        sta DSTATS
        setWord DBUFLO, PRNBUF
        setWord DBYTLO, RECORD_SIZE
        jmp SIOV
.endp

.proc addressPrinter
        lda #SIO_PRINTER
        sta DDEVIC
        lda #1
        sta DUNIT
        lda PTIMOT
        sta DTIMLO
        setWord DAUX1, NORMAL_PRINT
        rts
.endp

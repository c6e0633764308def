; A diskette's driver. Storage is the 256-byte sectors of drive 1 from sector 4 on, read through the OS.

.driver open openStream
.driver read readByte

.macro openStream
        jsr diskOpen
.endm

.macro readByte
        jsr diskRead
.endm

.namespace sio
DCB     = $0300
SIOV    = $E459
.endns

.section
diskRequest
        .byte $31, 1, 'R', $40          ; drive 1 sends a sector
        .word diskBuffer, 7, 256        ; where to, seconds to wait, bytes
diskSector
        .word 0                         ; the one in the buffer
diskIndex
        .res 1
.ends

.section
diskBuffer
        .res 256
.ends

; A is the unit, X and Y the offset. A sector that is already in the buffer is not read again.
.proc diskOpen
        cld
        stx diskIndex
        tax
        tya
        clc
        adc #4
        bcc @compare
        inx
@compare
        cmp diskSector
        bne @other
        cpx diskSector+1
        bne @other
        rts
@other  sta diskSector
        stx diskSector+1
.endp then diskFill

; Tries until the drive answers.
.proc diskFill
@retry  ldx #diskIndex - diskRequest - 1
@setUp  lda diskRequest,x
        sta sio.DCB,x
        dex
        bpl @setUp
        jsr sio.SIOV
        bmi @retry
        rts
.endp

.proc diskRead
        ldx diskIndex
        lda diskBuffer,x
        inc diskIndex
        bne @done
        pha
        inc diskSector
        bne @fill
        inc diskSector+1
@fill   jsr diskFill
        pla
@done   rts
.endp

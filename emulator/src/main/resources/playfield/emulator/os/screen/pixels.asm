; Where the cursor is in screen memory, and reading and writing what is there.
; A character is treated as a pixel of eight bits.

.export rowOffset, rowAddress, locate, readPixel, writePixel, isOffScreen, isPastRow
.export homeCursor, clearPicture, clearRows

; ADRESS = the size of A rows of the current mode. Keeps Y.
.proc rowOffset
        sta ADRESS
        ldx #0
        stx ADRESS + 1
        asl
        rol ADRESS + 1
        asl
        rol ADRESS + 1
        adc ADRESS
        bcc @times5
        inc ADRESS + 1
@times5 sta ADRESS
        ldx DINDEX
        lda modeRowShifts,x
        tax
@double asl ADRESS
        rol ADRESS + 1
        dex
        bne @double
        rts
.endp

; ADRESS = the start of row A. Keeps Y.
.proc rowAddress
        jsr rowOffset
        addWord ADRESS, SAVMSC
        rts
.endp

; ADRESS = the byte under the cursor, DMASK its pixel's bits, and SHFAMT how far they are
; from the right. Y is left 0.
.proc locate
        lda ROWCRS
        jsr rowAddress
        ldx DINDEX
        ldy modePixelBits,x

        ; The column, divided by the pixels in a byte. The remainder collects at the top of SHFAMT.
        lda COLCRS + 1
        lsr
        ldx COLCRS
        lda #0
        sta SHFAMT
        lda pixelsPerByteShifts,y
        beq @byte
        stx DMASK
        tax
        lda DMASK
@halve  ror
        ror SHFAMT
        clc
        dex
        bne @halve
        tax
@byte   txa
        clc
        adc ADRESS
        sta ADRESS
        bcc @bits
        inc ADRESS + 1

@bits   lda SHFAMT                      ; as eighths of a byte, that is the bits to the pixel's left
        asl
        rol
        rol
        rol
        eor #$FF
        sec
        adc firstPixelShifts,y
        sta SHFAMT
        lda pixelMasks,y
        jsr alignPixel
        sta DMASK
        ldy #0
        rts
.endp

; Indexed by the bits in a pixel.
.section readonly
pixelsPerByteShifts     .byte 0, 3, 2, 0, 1, 0, 0, 0, 0
firstPixelShifts        .byte 0, 7, 6, 0, 4, 0, 0, 0, 0
pixelMasks              .byte 0, $01, $03, 0, $0F, 0, 0, 0, $FF
.ends

.proc alignPixel
        ldx SHFAMT
        beq @done
@shift  asl
        dex
        bne @shift
@done   rts
.endp

; A = the colour or the ATASCII character under the cursor.
.proc readPixel
        jsr locate
        lda (ADRESS),y
        and DMASK
        ldx SHFAMT
        beq @value
@shift  lsr
        dex
        bne @shift
@value  sta CHAR
        ldx DMASK
        inx
        bne @done
        jsr findQuarter
        eor toAtascii,x
@done   rts
.endp

; Writes the colour or the ATASCII character in A under the cursor.
.proc writePixel
        pha
        jsr locate
        pla
        ldx DMASK
        inx
        bne @write
        jsr findQuarter
        eor toScreenCode,x
@write  sta CHAR
        jsr alignPixel
        eor (ADRESS),y
        and DMASK
        eor (ADRESS),y
        sta (ADRESS),y
        rts
.endp

; ATASCII and the screen's codes hold the same four runs of 32 characters, in another order.
.section readonly
toScreenCode    .byte $40, $20, $60, $00
toAtascii       .byte $20, $60, $40, $00
.ends

; X = which run the code in A is in. Keeps A.
.proc findQuarter
        pha
        asl
        rol
        rol
        rol
        and #3
        tax
        pla
        rts
.endp

; Carry is set if the cursor is outside the picture.
.proc isOffScreen
        ldx DINDEX
        lda ROWCRS
        cmp modeRows,x
        bcc isPastRow
        rts
.endp then isPastRow

; Carry is set if the cursor is to the right of the picture.
.proc isPastRow
        lda COLCRS + 1
        cmp #2
        bcs @done
        lsr
        lda COLCRS
        ror
        ldx DINDEX
        cmp modeColumns,x
@done   rts
.endp

.proc homeCursor
        lda #0
        sta ROWCRS
        sta COLCRS + 1
        ldx DINDEX
        bne @column
        lda LMARGN
@column sta COLCRS
        rts
.endp

.proc clearPicture
        ldx DINDEX
        lda modeRows,x
.endp then clearRows

; Clears the first A rows, and homes the cursor.
.proc clearRows
        jsr rowOffset
        copyWord FRMADR, SAVMSC
        lda #0
        tay
        ldx ADRESS + 1
        beq @rest
@page   sta (FRMADR),y
        iny
        bne @page
        inc FRMADR + 1
        dex
        bne @page
@rest   cpy ADRESS
        beq @done
        sta (FRMADR),y
        iny
        bne @rest
@done   jmp homeCursor
.endp

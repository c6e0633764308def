; Enters a Phase: reads the edge's Frame from storage and does what it lists.
; The assembler adds this Module, and `.transition` jumps here.

.export ngaEnter, ngaWanted

BLOCK = 6                               ; unit, offset, destination, decoder
BATCH = 16 * BLOCK

ngaPointer .ztemp 2

.section
ngaWanted .res 1                        ; the Phase to enter
unit    .res 1                          ; where the rest of the Frame is
offset  .res 2
filled  .res 1                          ; how much of `blocks` is read, and later how many Cells are left
next    .res 1
blocks  .res BATCH
.ends

; X and Y point at the Phase to enter. Rows follow it: a Phase that may be running, and where its Frame waits.
.proc ngaTransition
        cld
        stx ngaPointer
        sty ngaPointer+1
        ldy #0
        lda (ngaPointer),y
        sta ngaWanted
        iny
@row    lda (ngaPointer),y
        cmp ngaCurrentPhase
        beq @found
        tya
        clc
        adc #4
        tay
        bcc @row
        inc ngaPointer+1
        bcs @row
@found  tya
        sec
        adc ngaPointer
        sta ngaPointer
        bcc @read
        inc ngaPointer+1
@read   ldy #0
        lda (ngaPointer),y
        pha
        iny
        lda (ngaPointer),y
        tax
        iny
        lda (ngaPointer),y
        tay
        pla
.endp then ngaEnter

.macro pushBases count
.if count > 0
        nga.read
        pha
        pushBases count - 1
.endif
.endm

; A is the Frame's unit, X and Y its offset.
.proc ngaEnter
        sta unit
        stx offset
        sty offset+1
        nga.open
        nga.read                        ; the way to the entry, for the final `rts`
        pha
        nga.read
        pha
        lda #1
        jsr ngaPass

@batch  jsr ngaFetch
        jsr ngaLoad
        lda unit
        ldx offset
        ldy offset+1
        nga.open
        lda filled
        cmp #BATCH
        jeq @batch

        jsr ngaFillCells
        pushBases nga.driven
        lda ngaWanted
        jmp ngaArrive
.endp

; Counts A + 1 more bytes of the Frame as read.
.proc ngaPass
        sec
        adc offset
        sta offset
        bcc @done
        inc offset+1
        bne @done
        inc unit
@done   rts
.endp

; Reads a batch of blocks, so that the stream is free for their Payloads.
.proc ngaFetch
        nga.read
        sta filled
        jsr ngaPass
        ldx #0
@byte   cpx filled
        jeq @done
        stx next
        nga.read
        ldx next
        sta blocks,x
        inx
        jmp @byte
@done   rts
.endp

.proc ngaLoad
        lda #0
@block  cmp filled
        jeq @done
        sta next
        tax
        lda blocks,x
        pha
        ldy blocks+2,x
        lda blocks+1,x
        tax
        pla
        nga.open
        ldx next
        lda blocks+5,x
        pha
        ldy blocks+4,x
        lda blocks+3,x
        tax
        pla
        jsr ngaTransform
        lda next
        clc
        adc #BLOCK
        jmp @block
@done   rts
.endp

.macro decode format
.if format > 0
        cmp #format
        bne @other
        nga.decode format
@other  decode format - 1
.else
        nga.decode 0
.endif
.endm

; Decodes the stream to X and Y, from format A.
.proc ngaTransform
        decode nga.formats - 1
.endp

.proc ngaFillCells
        nga.read
        sta filled
@cell   lda filled
        jeq @done
        nga.read
        sta ngaPointer
        nga.read
        sta ngaPointer+1
        nga.read
        pha
        nga.read
        ldy #1
        sta (ngaPointer),y
        dey
        pla
        sta (ngaPointer),y
        dec filled
        jmp @cell
@done   rts
.endp

; A diskette's boot record. It loads the first Phase, which lies on the disk as segments of a first address,
; a last address and the bytes, up to an address of $FFFF.
; It never returns to the OS, so the boot stays unfinished and Reset starts the program from the disk again.

.namespace boot
RAMTOP  = $6A
BASICF  = $03F8
DCB     = $0300
BUFFER  = $0400
BANKS   = $D301
EDITRV  = $E400
SIOV    = $E459
.endns

.section absolute at $0700, root
ngaBootRecord
        .byte 0, 3                      ; three sectors
        .word $0700
        .word $E4C0                     ; for DOSINI: an `rts` of the OS

        lda boot.BANKS                  ; BASIC gives way to RAM, and the screen moves above that
        and #%10
        bne segment
        lda boot.BANKS
        ora #%10
        sta boot.BANKS
        lda #$C0
        sta boot.RAMTOP
        sta boot.BASICF
        jsr openScreen

segment jsr nextByte
        sta store+1
        jsr nextByte
        sta store+2
        and store+1
        cmp #$FF
        beq loaded
        jsr nextByte
        sta last
        jsr nextByte
        sta last+1
copy    jsr nextByte
store   sta $FFFF
        lda store+1
        cmp last
        bne onward
        lda store+2
        cmp last+1
        beq segment
onward  inc store+1
        bne copy
        inc store+2
        jmp copy

loaded  jsr ngaStart
halt    jmp halt

openScreen
        lda boot.EDITRV+1
        pha
        lda boot.EDITRV
        pha
        rts

nextByte
        ldx index
        bne inBuffer
retry   ldx #requestEnd - request - 1
setUp   lda request,x
        sta boot.DCB,x
        dex
        bpl setUp
        jsr boot.SIOV
        bmi retry
        inc ngaBootSector
        bne counted
        inc ngaBootSector+1
counted ldx #0
inBuffer
        inc index
        lda boot.BUFFER,x
        rts

index   .byte 0
last    .word 0
request .byte $31, 1, 'R', $40          ; drive 1 sends a sector
        .word boot.BUFFER, 7, 256       ; where to, seconds to wait, bytes
ngaBootSector
        .word 0                         ; set when the disk is written
requestEnd
.ends

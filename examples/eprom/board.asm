; Starts from ROM, copies a routine that patches itself into RAM, and runs it there.

; RAM only reserves: nothing of it goes into a file.
.section zeropage
total   .res 1
.ends

.proc entry
        ldx #$FF
        txs
        ldx #sum.runtimeSectionSize
@copy   lda sum.storedSectionAddress - 1,x
        sta sum - 1,x
        dex
        bne @copy
        jsr sum
.endp then idle

.proc idle
        jmp idle
.endp

; Adds up 10 + 9 + ... + 1. It counts in its own operand, so it has to run in RAM.
.proc sum, stored in rom
        lda #0
        clc
@term   adc #10
        dec @term + 1
        bne @term
        sta total
        rts
.endp

.section absolute at $FFFA, root
vectors
        .root
        .word entry, entry, entry
.ends

; These labels are addresses in the EEPROM.
.section in settings
serial  .word 1024
owner   .byte "PLAYFIELD"
.ends

; Each address here holds two bytes. `fetch` has three, so a zero is added before `decode`.
.section in microcode
fetch   .byte $81, $42, $24
decode  .word $1800, fetch, decode
.ends

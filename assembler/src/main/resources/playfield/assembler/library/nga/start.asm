; What runs before the first Phase's entry.

.export ngaStart

; Shows each base that the first Phase has in place of the machine's.
.macro showBases count
.if count > 0
        nga.showBase count - 1
        showBases count - 1
.endif
.endm

.proc ngaStart, root
.if nga.coldStart
        lda #nga.first                  ; a cartridge fills RAM by the Frame at the start of storage
        sta ngaWanted
        lda #0
        tax
        tay
        jmp ngaEnter
.else
.if nga.cartridge && nga.edges
        lda #nga.first
        sta ngaCurrentPhase
.endif
        showBases nga.windows
        jmp nga.entry
.endif
.endp

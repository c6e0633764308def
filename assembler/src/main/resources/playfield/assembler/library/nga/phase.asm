; Which Phase is running, and the last step of every Transition.
; The assembler adds this Module to a program that has one.

.export ngaCurrentPhase, ngaArrive

.section
ngaCurrentPhase
.if nga.cartridge
        .res 1                          ; nothing loads a cartridge's RAM; the start sets it
.else
        .byte nga.first
.endif
.ends

; Pulls a state for each of the first `count` Windows and shows it. $FF stands for none.
.macro showBases count
.if count > 0
        pla
        tax
        inx
        jeq @none
        dex
        nga.showAt count - 1
@none   showBases count - 1
.endif
.endm

; A is the Phase. The stack holds each Window's base, and under those the way to the entry.
.proc ngaArrive
        sta ngaCurrentPhase
        showBases nga.driven
        rts
.endp

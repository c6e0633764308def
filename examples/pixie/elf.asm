; Counts up and down on the hex display. The gutter shows what each long branch and skip became.

COUNT = r4
VIDEO = 1
LEDS  = 4

.section
stack   .res 16
.ends

.macro load register, value
        ldi >value
        phi register
        ldi <value
        plo register
.endm

; A reset runs on R0, which the Pixie needs, so the program moves to R3.
.proc entry, absolute at $0000
        .root
        load r1, interrupt
        load r2, stack + 15
        .own
        load r3, start
        sep r3
.endp

.proc start
        sex r2
        inp VIDEO
.endp then count

.proc count
@again  inc COUNT
        glo COUNT
        shr
        lbdf @again             ; within its page, so it is short
        lbr show                ; to another page, so it needs a trampoline
.endp

.proc show, absolute align 256
        ghi COUNT
        shl
        lsnf
        xri $FF
        str r2
        out LEDS
        dec r2
        lbr count
.endp

; The first DMA comes 29 cycles after the handler starts. The nops make up that odd number,
; so this code is exempt.
.section exempt
leave   ldxa
        ret
interrupt
        dec r2
        sav
        dec r2
        str r2
        load r0, picture
        nop
        nop
        nop
        br leave
.ends

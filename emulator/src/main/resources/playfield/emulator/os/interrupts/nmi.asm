; The NMI's entry and exit. Display kernels are timed against these cycles, so they are
; the documented ones: 11 to reach a DLI routine, and 31 to reach the immediate vertical blank.

.export nmi, initNmi, leaveVerticalBlank, pullAndReturn, returnFromInterrupt, setVector

; Pinned where the XL has it, for programs that put that address back in a vector in RAM.
.proc nmi, absolute at $C018
        bit NMIST
        bpl @blank
        jmp (VDSLST)
@blank  cld
        pha
        txa
        pha
        tya
        pha
        sta NMIRES
        jmp (VVBLKI)
.endp

.proc leaveVerticalBlank
        pla
        tay
        pla
        tax
.endp then pullAndReturn

.proc pullAndReturn
        pla
.endp then returnFromInterrupt

.proc returnFromInterrupt
        rti
.endp

.proc initNmi
        lda #NMI_VBI
        sta NMIEN
        rts
.endp

; SETVBV: word A of CDTMV1, ... CDTMV5, VVBLKI, VVBLKD becomes X (high) and Y.
; NMIs come only at the start of a scan line. Once that is past, both bytes can
; be written with no vertical blank between them.
.proc setVector
        asl
        sta WSYNC
        jsr justReturn
        jsr justReturn
        sta INTEMP
        txa
        ldx INTEMP
        sta CDTMV1 - 1,x
        tya
        sta CDTMV1 - 2,x
        rts
.endp

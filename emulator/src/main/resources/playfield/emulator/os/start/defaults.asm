; The start-up value of every OS variable that does not start as zero.

.export setDefaults

FIRST_FREE_BYTE = $0700
NTSC_BITS       = $0E

.section readonly
interruptVectors
        .root
        .word returnFromInterrupt                               ; VDSLST
        .root
        .word pullAndReturn, pullAndReturn, pullAndReturn       ; VPRCED, VINTER, VBREAK
        .root
        .word onKey                                             ; VKEYBD
        .root
        .word onByteReceived, onByteWanted, onAllSent           ; VSERIN, VSEROR, VSEROC
        .root
        .word pullAndReturn, pullAndReturn, pullAndReturn       ; VTIMR1, VTIMR2, VTIMR4
        .root
        .word findIrqCause                                      ; VIMIRQ
        .word 0, 0, 0, 0, 0                                     ; CDTMV1 to CDTMV5
        .root
        .word verticalBlank, leaveVerticalBlank                 ; VVBLKI, VVBLKD
        .root
        .word justReturn, justReturn                            ; CDTMA1, CDTMA2
interruptVectorsEnd

breakVector
        .root
        .word onBreak

devices .byte 'P', <PRINTV, >PRINTV
        .byte 'C', <CASETV, >CASETV
        .byte 'E', <EDITRV, >EDITRV
        .byte 'S', <SCRENV, >SCRENV
        .byte 'K', <KEYBDV, >KEYBDV
devicesEnd

; In frames, for NTSC and PAL, so that both take the same time.
repeatDelays
        .byte 48, 40
repeatRates
        .byte 6, 5
.ends

.macro setByte target, value
        lda #value
        sta target
.endm

.macro copyTable target, first, end
        ldx #end - first - 1
@byte   lda first,x
        sta target,x
        dex
        bpl @byte
.endm

.proc setDefaults
        copyTable VDSLST, interruptVectors, interruptVectorsEnd
        copyWord BRKKY, breakVector
        copyTable HATABS, devices, devicesEnd

        ldx #0
        lda PAL
        and #NTSC_BITS
        bne @video
        inx
@video  stx PALNTS
        lda repeatDelays,x
        sta KRPDEL
        lda repeatRates,x
        sta KEYREP

        setWord MEMLO, FIRST_FREE_BYTE
        setWord KEYDEF, keyTable
        setWord FKDEF, functionKeyTable
        setByte NGFLAG, 1
        setByte LMARGN, 2
        setByte RMARGN, 39
        setByte SHFLOK, $40
        setByte CH, NO_KEY
        setByte BRKKEY, $FF
        setByte CHSALT, >CHARSET2
        setByte PTIMOT, 30
        setByte SOUNDR, 3

        lda WARMST
        bne @ready
        setByte COLDST, $FF             ; a Reset before the boot is over starts it again
        setWord DOSVEC, BLKBDV
        lda CONSOL
        and #CONSOL_START
        eor #CONSOL_START
        sta CKEY

@ready  jsr markStarted
        jsr initCio
        jsr initSerialBus
        jsr initDisk
        jmp initNmi
.endp

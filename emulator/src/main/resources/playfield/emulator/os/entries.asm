; The fixed addresses through which programs and the CPU reach the OS.

.section absolute at $C000, root, readonly
romHeader
        .word 0                         ; no checksum: nothing here tests one
        .byte 0, 0, 0                   ; no release date
        .byte 0                         ; options
        .byte "PF", 0, 0, 1             ; part number
        .byte 1                         ; revision
.ends

; CIO reaches a function by pushing its address and returning, hence each "- 1".
.section absolute at EDITRV, root, readonly
handlerTables
        .root
        .word editorOpen - 1, succeed - 1, editorGet - 1, editorPut - 1, succeed - 1, justReturn - 1
        jmp justReturn
        .byte 0
screenTable
        .root
        .word screenOpen - 1, succeed - 1, screenGet - 1, screenPut - 1, succeed - 1, screenSpecial - 1
        jmp justReturn
        .byte 0
keyboardTable
        .root
        .word succeed - 1, succeed - 1, keyboardGet - 1, justReturn - 1, succeed - 1, justReturn - 1
        jmp justReturn
        .byte 0
printerTable
        .root
        .word printerOpen - 1, printerClose - 1, justReturn - 1, printerPut - 1, printerStatus - 1, justReturn - 1
        jmp justReturn
        .byte 0
cassetteTable
        .root
        .word noCassette - 1, succeed - 1, noCassette - 1, noCassette - 1, succeed - 1, justReturn - 1
        jmp justReturn

        .assert screenTable == SCRENV
        .assert keyboardTable == KEYBDV
        .assert printerTable == PRINTV
        .assert cassetteTable == CASETV
.ends

.section absolute at DISKIV, root
jumpTable
        jmp initDisk                    ; DISKIV
        jmp diskCall                    ; DSKINV
        jmp cio                         ; CIOV
sioEntry
        jmp sio                         ; SIOV
setVectorEntry
        jmp setVector                   ; SETVBV
        jmp verticalBlank               ; SYSVBV
exitEntry
        jmp leaveVerticalBlank          ; XITVBV
        jmp initSerialBus               ; SIOINV
        jmp enableSending               ; SENDEV
        jmp initNmi                     ; INTINV
        jmp initCio                     ; CIOINV
        jmp memoPad                     ; BLKBDV
        jmp warmStart                   ; WARMSV
        jmp coldStart                   ; COLDSV
        jmp noCassette                  ; RBLOKV
        jmp noCassette                  ; CSOPIV
        jmp memoPad                     ; PUPDIV
        jmp memoPad                     ; SLFTSV
        jmp addHandler                  ; PHENTV
        jmp noLoadedHandlers            ; PHUNLV
lastEntry
        jmp noLoadedHandlers            ; PHINIV

        .assert sioEntry == SIOV
        .assert setVectorEntry == SETVBV
        .assert exitEntry == XITVBV
        .assert lastEntry == PHINIV
.ends

; Programs that want a harmless vector often point it here.
.proc knownReturn, absolute at $E4C0, root
        rts
.endp

.proc noCassette
        ldy #ERR_TIMEOUT
        rts
.endp

.proc noLoadedHandlers
        sec
        rts
.endp

.section absolute at $FFF7, root, readonly
cpuVectors
        .byte 2                         ; the revision by which programs know an XL or XE
        .word 0
        .root
        .word nmi, reset, irq
.ends

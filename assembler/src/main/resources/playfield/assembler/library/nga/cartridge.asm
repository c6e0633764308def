; The six bytes by which the OS knows a cartridge and starts it.

; The OS calls this before the screen is open, so the program's own code waits for `ngaStart`.
.proc ngaCartridgeInit
        rts
.endp

.section absolute at $BFFA, root, readonly
ngaCartridgeHeader
        .root
        .word ngaStart
        .byte 0                         ; a cartridge is here
        .byte %100                      ; start it, and boot no disk
        .root
        .word ngaCartridgeInit
.ends

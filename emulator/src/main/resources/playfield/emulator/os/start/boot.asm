; Finds something to run: a cartridge, a disk, or failing both the memo pad.

.export boot

BOOT_BUFFER = CASBUF + 3
SECTOR_SIZE = 128
BOOT_HEADER = 6 ; flags, sector count, load address and DOSINI; the code follows

BOOTED_DISK     = $01 ; bits of BOOTQ
BOOTED_CASSETTE = $02
CART_BOOTS_DISK = $01 ; bits of CARTFG
CART_STARTS     = $04

.section readonly
bootErrorText
        .byte "BOOT ERROR", EOL
.ends

.proc boot
        jsr initCartridge
        jsr openEditor
        ldx #2                          ; one vertical blank copies the shadows, and by the next the screen has been shown
@again  lda RTCLOK + 2
@frame  cmp RTCLOK + 2
        beq @frame
        dex
        bne @again
@top    lda VCOUNT                      ; a program's first frame is then a whole one
        bne @top

        lda WARMST
        beq @cold
        jsr restartBooted
        jmp @run
@cold   lda TRAMSZ
        beq @disk
        lda CARTFG
        and #CART_BOOTS_DISK
        beq @run
@disk   jsr bootDisk

@run    lda #0
        sta COLDST
        clc
        lda TRAMSZ
        beq @dos
        lda CARTFG
        and #CART_STARTS
        beq @dos
        jmp (CARTCS)
@dos    jmp (DOSVEC)
.endp

.proc initCartridge
        lda #0
        sta TRAMSZ
        lda #>CART
        cmp RAMSIZ
        bcc @none                       ; that address is RAM
        lda CART
        bne @none
        inc TRAMSZ
        jmp (CARTAD)
@none   rts
.endp

; Lets whatever booted earlier install itself again after Reset.
.proc restartBooted
        lda BOOTQ
        and #BOOTED_CASSETTE
        beq @disk
        jsr callCasini
@disk   lda BOOTQ
        and #BOOTED_DISK
        bne callDosini
        rts
.endp then callDosini

.proc callDosini
        jmp (DOSINI)
.endp

.proc callCasini
        jmp (CASINI)
.endp

.proc bootDisk
        lda #1
        sta DUNIT
        lda #SIO_STATUS
        sta DCOMND
        jsr DSKINV
        bmi @noDrive

@again  jsr loadBootSectors
        bmi @failed
        jsr callBootCode
        bcs @failed
        jsr callDosini
        inc BOOTQ
@noDrive
        rts

@failed ldx #<bootErrorText
        ldy #>bootErrorText
        jsr printLine
        jmp @again
.endp

; N is set on failure. Loaders carry on from the control block as this leaves it.
.proc loadBootSectors
        setWord DAUX1, 1
        setWord DBUFLO, BOOT_BUFFER
        lda #SIO_READ
        sta DCOMND
        jsr DSKINV
        bmi @done

        copyWord DFLAGS, BOOT_BUFFER
        copyWord BOOTAD, BOOT_BUFFER + 2
        copyWord DOSINI, BOOT_BUFFER + 4
        copyWord RAMLO, BOOTAD

@sector ldy #SECTOR_SIZE - 1
@byte   lda BOOT_BUFFER,y
        sta (RAMLO),y
        dey
        bpl @byte
        lda RAMLO
        eor #SECTOR_SIZE
        sta RAMLO
        bmi @count
        inc RAMLO + 1
@count  dec DBSECT
        beq @done
        incWord DAUX1
        jsr DSKINV
        bpl @sector
@done   rts
.endp

; The boot code returns with carry set if it failed.
.proc callBootCode
        clc
        lda BOOTAD
        adc #BOOT_HEADER
        sta RAMLO
        lda BOOTAD + 1
        adc #0
        sta RAMLO + 1
        jmp (RAMLO)
.endp

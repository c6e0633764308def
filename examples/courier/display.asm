; What every Phase shows with: one display list, and an interrupt that gives each band of the screen its colours.

.export openDisplay, closeDisplay, waitForFrame, isPressed, startList, addToList, displayList
.export bandColours, bandFont, BAND_BYTES

BAND_BYTES = 4 * 24                     ; COLBK, COLPF0, COLPF1 and COLPF2 for each band

.section zeropage
band    .res 1                          ; where the next band is in `bandColours`
colours .res 4                          ; and its colours, fetched ahead
saved   .res 3
bandFont
        .res 1                          ; CHBASE from the first band down
listEnd .res 1
.ends

.section absolute within 256
displayList
        .res 216
.ends

.section
bandColours
        .res BAND_BYTES + 4
.ends

; Leaves DL_BLANK8 in A.
.proc startList
        lda #0
        sta listEnd
        lda #DL_BLANK8
        jsr addToList
        jmp addToList
.endp

; Adds A to the display list. Keeps A and Y.
.proc addToList
        ldx listEnd
        sta displayList,x
        inc listEnd
        rts
.endp

; Ends the display list, and shows it with the colours at X (low) and Y.
.proc openDisplay
table   .ztemp 2
        stx table
        sty table + 1
        ldy #BAND_BYTES + 3
@colour lda (table),y
        sta bandColours,y
        dey
        jpl @colour

        lda #DL_JVB
        jsr addToList
        lda #<displayList
        jsr addToList
        lda #>displayList
        jsr addToList

        jsr waitForFrame                ; so that the OS never copies half an address
        lda #<displayList
        sta SDLSTL
        lda #>displayList
        sta SDLSTH
        .root
        lda #<onBand
        sta VDSLST
        .root
        lda #>onBand
        sta VDSLST + 1
        lda #$0E                        ; text above the first band is white and gold
        sta COLOR0
        lda #$1A
        sta COLOR1
        lda #DMA_DLIST | DMA_NORMAL | DMA_PLAYERS | DMA_ONE_LINE
        sta SDMCTL
        jsr waitForFrame
        lda #NMI_VBI | NMI_DLI
        sta NMIEN
        rts
.endp

; A Transition loads over what ANTIC reads, so the screen goes dark first.
.proc closeDisplay
        jsr waitForBlank
        lda #NMI_VBI
        sta NMIEN
        lda #0
        sta SDMCTL
        sta DMACTL
        sta GRACTL
        sta HPOSP0
        sta HPOSP1
        sta COLOR4
        jmp initSound
.endp

.proc waitForBlank
        lda RTCLOK + 2
@wait   cmp RTCLOK + 2
        jeq @wait
        rts
.endp

; Call it once a frame while the display is open: it starts the bands again.
.proc waitForFrame
        jsr waitForBlank
        ldx #0
        stx ATRACT
.endp then fetchBand

; Makes the band at X the next.
.proc fetchBand
        lda bandColours,x
        sta colours
        lda bandColours + 1,x
        sta colours + 1
        lda bandColours + 2,x
        sta colours + 2
        lda bandColours + 3,x
        sta colours + 3
        txa
        cmp #BAND_BYTES
        jcs @last
        adc #4
@last   sta band
        rts
.endp

.proc onBand
        sta saved
        stx saved + 1
        sty saved + 2
        lda colours
        ldx colours + 1
        ldy colours + 2
        sta WSYNC
        sta COLBK
        stx COLPF0
        sty COLPF1
        lda colours + 3
        sta COLPF2
        lda bandFont
        sta CHBASE
        ldx band
        jsr fetchBand
        lda saved
        ldx saved + 1
        ldy saved + 2
        rti
.endp

; Z is clear while the button or START is down, or the stick is up.
.proc isPressed
        lda TRIG0
        and CONSOL
        and PORTA
        and #1
        eor #1
        rts
.endp

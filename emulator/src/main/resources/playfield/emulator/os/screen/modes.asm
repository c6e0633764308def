; Opening the screen: the sixteen GRAPHICS modes, their place in memory and their display lists.
;
; From RAMTOP downwards come the text window, the picture and the display list.
; The room for the text window is kept even when there is none, as programs expect.

.export screenOpen, editorOpen, openMode, modeRows, modeColumns, modeRowShifts, modePixelBits
.export COLUMNS, FULL_ROWS, WINDOW_ROWS

COLUMNS     = 40
FULL_ROWS   = 24
WINDOW_ROWS = 4
WINDOW_SIZE = WINDOW_ROWS * COLUMNS
TEXT_MODE   = 2 ; ANTIC's number for GRAPHICS 0

; From this ANTIC mode up, the display list ends at a page boundary.
FIRST_LONG_LIST = $0C

; From this one up, the picture is over 4 KB, which ANTIC cannot count across. It is moved
; down a little so that a row starts on the boundary, and that row is given its address.
FIRST_8K_MODE = $0E
SLACK_8K      = 16
ROW_AT_4K     = 94

antic   = HOLD2
rows    = HOLD3
options = TMPCHR ; OPEN_SPLIT and OPEN_KEEP
list    = TOADR

.section readonly
;             GRAPHICS 0   1   2   3   4   5    6    7    8    9   10   11  12  13   14   15
anticModes      .byte  2,  6,  7,  8,  9, 10,  11,  13,  15,  15,  15,  15,  4,  5,  12,  14
modeRows        .byte 24, 24, 12, 24, 48, 48,  96,  96, 192, 192, 192, 192, 24, 12, 192, 192
splitRows       .byte  0, 20, 10, 20, 40, 40,  80,  80, 160,   0,   0,   0, 20, 10, 160, 160
modePixelBits   .byte  8,  8,  8,  2,  1,  2,   1,   2,   1,   4,   4,   4,  8,  8,   1,   2
; Half the number of columns, so that 320 fits.
modeColumns     .byte 20, 10, 10, 20, 40, 40,  80,  80, 160,  40,  40,  40, 20, 20,  80,  80
; A row is 5 bytes, doubled this many times.
modeRowShifts   .byte  3,  2,  2,  1,  1,  2,   2,   3,   3,   3,   3,   3,  3,  3,   2,   3
gtiaModes       .byte  0,  0,  0,  0,  0,  0,   0,   0,   0, $40, $80, $C0,  0,  0,   0,   0

defaultColours  .byte $28, $CA, $94, $46, $00
.ends

.proc screenOpen
        lda ICAX2Z
        and #$0F
        ldx ICAX1Z
        jsr openMode
        bpl @done
        jsr editorOpen                  ; a text screen on which to report the failure
        lda #1
        sta DERRF
        ldy #ERR_NO_MEMORY
@done   rts
.endp

.proc editorOpen
        lda #0
        tax
.endp then openMode

; Opens GRAPHICS mode A with the options in X.
.proc openMode
        sta DINDEX
        stx options
        jsr chooseRows
        jsr placeScreen
        bcs @fits
        ldy #ERR_NO_MEMORY
        rts

@fits   lda SDMCTL
        and #$FF ^ (DMA_DLIST | DMA_WIDE)
        sta SDMCTL                      ; nothing is shown while the list is half built
        sta DMACTL
        jsr initNmi
        jsr writeDisplayList
        jsr resetColours
        jsr resetEditor
        jsr clearNewScreen

        lda SDMCTL
        ora #DMA_DLIST | DMA_NORMAL
        sta SDMCTL
        lda POKMSK
        ora #IRQ_KEY | IRQ_BREAK
        sta POKMSK
        sta IRQEN
        jmp succeed
.endp

.proc chooseRows
        ldx DINDEX
        lda anticModes,x
        sta antic
        ldy #WINDOW_ROWS
        lda options
        and #OPEN_SPLIT
        beq @whole
        lda splitRows,x
        bne @chosen
@whole  ldy #FULL_ROWS
        txa
        beq @rows
        ldy #0
@rows   lda modeRows,x
@chosen sta rows
        sty BOTSCR
        rts
.endp

; Sets SAVMSC, TXTMSC and `list`. Carry is clear if they would reach down to APPMHI.
.proc placeScreen
        ldx RAMTOP
        stx SAVMSC + 1
        dex
        stx TXTMSC + 1
        lda #<-WINDOW_SIZE
        sta TXTMSC
        ldy #0
        lda DINDEX
        beq @top
        stx SAVMSC + 1
        ldy #<-WINDOW_SIZE
        lda antic
        cmp #FIRST_8K_MODE
        bcc @top
        ldy #<-(WINDOW_SIZE + SLACK_8K)
@top    sty SAVMSC
        ldx DINDEX
        lda modeRows,x
        jsr rowOffset
        subWord SAVMSC, ADRESS

        lda rows
        clc
        adc #3 + 2 + 3                  ; the top border, the picture's address, the jump back
        ldx BOTSCR
        cpx #WINDOW_ROWS
        bne @long
        adc #WINDOW_ROWS + 2 - 1        ; carry is set
@long   ldx antic
        cpx #FIRST_8K_MODE
        bcc @length
        adc #2 - 1
@length sta ADRESS
        lda #0
        sta ADRESS + 1
        copyWord list, SAVMSC
        cpx #FIRST_LONG_LIST
        bcc @below
        lda #0
        sta list
@below  subWord list, ADRESS

        clc                             ; it must be strictly above
        lda list
        sbc APPMHI
        lda list + 1
        sbc APPMHI + 1
        rts
.endp

.proc writeDisplayList
        copyWord SDLSTL, list
        copyWord MEMTOP, list
        decWord MEMTOP
        ldy #0
        lda #DL_BLANK8
        jsr emit
        jsr emit
        jsr emit

        ldx #0
@row    txa
        beq @address
        lda antic
        cpx #ROW_AT_4K
        bne @plain
        cmp #FIRST_8K_MODE
        bcc @plain
@address
        txa
        pha
        jsr rowAddress
        lda antic
        ora #DL_LMS
        jsr emitWithAddress
        pla
        tax
        jmp @next
@plain  jsr emit
@next   inx
        cpx rows
        bne @row

        lda BOTSCR
        cmp #WINDOW_ROWS
        bne @end
        copyWord ADRESS, TXTMSC
        lda #TEXT_MODE | DL_LMS
        jsr emitWithAddress
        lda #TEXT_MODE
        jsr emit
        jsr emit
        jsr emit

@end    copyWord ADRESS, list
        lda #DL_JVB
.endp then emitWithAddress

.proc emitWithAddress
        jsr emit
        lda ADRESS
        jsr emit
        lda ADRESS + 1
.endp then emit

.proc emit
        sta (list),y
        iny
        rts
.endp

.proc resetColours
        ldx #COLOR4 - COLOR0
@colour lda defaultColours,x
        sta COLOR0,x
        dex
        bpl @colour
        ldx DINDEX
        cpx #11                         ; its pixels are hues, at the background's luminance
        bne @prior
        lda #$06
        sta COLOR4
@prior  lda GPRIOR
        and #$3F
        ora gtiaModes,x
        sta GPRIOR
        lda #>CHARSET1
        sta CHBAS
        lda #2
        sta CHACT
        rts
.endp

.proc resetEditor
        ldx #LOGMAP - TABMAP - 1
        lda #1                          ; a stop in every eighth column
@tab    sta TABMAP,x
        dex
        bpl @tab
        lda #0
        sta SWPFLG
        sta CRSINH
        sta ESCFLG
        sta BUFCNT
        sta DERRF
        sta TINDEX
        sta OLDROW
        sta OLDCOL
        sta OLDCOL + 1
        sta TXTROW
        sta TXTCOL + 1
        lda LMARGN
        sta TXTCOL
        jmp splitAllLines
.endp

.proc clearNewScreen
        lda DINDEX
        bne @picture
        jsr countTextRows
        jsr clearText
        jsr showCursor
        jmp parkWindowCursor            ; programs give GRAPHICS 0 a window by setting BOTSCR

@picture
        jsr homeCursor
        lda options
        and #OPEN_KEEP
        bne parkWindowCursor
        jsr clearPicture
        copyWord ADRESS, TXTMSC
        ldy #WINDOW_SIZE
        lda #0
@window dey
        sta (ADRESS),y
        bne @window
.endp then parkWindowCursor

; The text window's cursor shows only once something is printed there.
.proc parkWindowCursor
        copyWord ADRESS, TXTMSC
        copyWord TXTOLD + OLDADR - OLDROW, TXTMSC
        ldy #0
        lda (ADRESS),y
        sta TXTOLD + OLDCHR - OLDROW
        rts
.endp

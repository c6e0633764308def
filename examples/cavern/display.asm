; What ANTIC reads: the display list, the screen, the characters and the players.

.export initDisplay, waitForFrame, showMessage, scoreLine, caveLines, caveRows, shipStrip, flameStrip
.export ROWS, AIR, ROCK, ROOF, ROOF_DOWN, ROOF_UP, FLOOR, FLOOR_UP, FLOOR_DOWN, GEM, MINE
.export SHIP_ICON, EDGE_COLOUR, GEM_COLOUR

ROWS    = 20
COLUMNS = 20                            ; of the two lines of text

; In the lines of text, a character's top two bits choose its colour.
EDGE_COLOUR = $40
GEM_COLOUR  = $80
SHIP_ICON   = screen'#'                 ; redrawn as the ship

; The cave's characters follow the 64 that are copied from the OS.
AIR        = 0
ROCK       = 64
ROOF       = 65
ROOF_DOWN  = 66
ROOF_UP    = 67
FLOOR      = 68
FLOOR_UP   = 69
FLOOR_DOWN = 70
GEM        = 71
MINE       = 73 | $80                   ; bit 7 turns colour 3 from COLOR2 into COLOR3

; Takes a character's rows from the top down. Each hex digit is a pixel's colour, 0 to 3.
.macro tile rows...
.match rows
.case row, others...
        .byte ((row >> 6) & $C0) | ((row >> 4) & $30) | ((row >> 2) & $0C) | (row & $03)
        tile others...
.case
.endmatch
.endm

.section absolute align 1024
font    .res 8 * ROCK
        tile $1111, $1101, $1111, $1111, $1111, $0111, $1111, $1111 ; ROCK
        tile $1111, $1101, $1111, $1111, $1111, $1111, $2121, $2222 ; ROOF
        tile $2111, $2211, $0211, $0221, $0021, $0022, $0002, $0002 ; ROOF_DOWN
        tile $1112, $1122, $1120, $1220, $1200, $2200, $2000, $2000 ; ROOF_UP
        tile $2222, $1212, $1111, $1111, $1111, $0111, $1111, $1111 ; FLOOR
        tile $0002, $0002, $0022, $0021, $0221, $0211, $2211, $2111 ; FLOOR_UP
        tile $2000, $2000, $2200, $1200, $1220, $1120, $1122, $1112 ; FLOOR_DOWN
        tile $0003, $0033, $0333, $3303, $3333, $0333, $0033, $0003 ; GEM, left
        tile $0000, $3000, $3300, $3330, $3330, $3300, $3000, $0000 ; and right
        tile $3003, $0333, $0330, $3300, $0330, $0333, $3003, $0000 ; MINE, left
        tile $0030, $3300, $3300, $0330, $3300, $3300, $0030, $0000 ; and right
.ends

; A page for each row, so that one byte scrolls it.
.section absolute align 256
caveRows
        .res ROWS * 256
.ends

.section absolute align 2048
playerMemory
        .res 1024
shipStrip
        .res 256
flameStrip
        .res 256
        .res 512                        ; players 2 and 3, which stay off the screen
.ends

.macro caveLine row
.if row < ROWS
        .byte 4 | DL_HSCROL | DL_LMS
        .word caveRows + 256 * row
        caveLine row + 1
.endif
.endm

.section absolute within 1024
displayList
        .byte DL_BLANK8, DL_BLANK8, DL_BLANK8
        .byte 6 | DL_LMS
        .word scoreLine
        .byte DL_BLANK4
caveLines
        caveLine 0
        .byte DL_BLANK4, 7 | DL_LMS
        .word messageLine
        .byte DL_JVB
        .word displayList
scoreLine
        .byte screen"      x   best      "
messageLine
        .res COLUMNS
.ends

.proc initDisplay
        ldx #0
@copy   lda CHARSET1,x
        sta font,x
        lda CHARSET1 + 256,x
        sta font + 256,x
        inx
        jne @copy
        ldx #7
@icon   lda hull + 1,x
        sta font + 8 * SHIP_ICON,x
        dex
        jpl @icon

        jsr waitForFrame                ; so that the OS never copies half an address
        lda #<displayList
        sta SDLSTL
        lda #>displayList
        sta SDLSTH
        lda #>font
        sta CHBAS
        lda #$AC
        sta COLOR2
        lda #$38
        sta COLOR3
        lda #$01                        ; players in front
        sta GPRIOR
        lda #>playerMemory
        sta PMBASE
        lda #DMA_DLIST | DMA_NORMAL | DMA_PLAYERS | DMA_ONE_LINE
        sta SDMCTL
        jsr waitForFrame                ; GTIA takes nothing until ANTIC is fetching it
        lda #%10
        sta GRACTL
        rts
.endp

.proc waitForFrame
        lda RTCLOK + 2
@wait   cmp RTCLOK + 2
        jeq @wait
        rts
.endp

; Shows the line of text at X (low) and Y under the cave.
.proc showMessage
text    .ztemp 2
        stx text
        sty text + 1
        ldy #COLUMNS - 1
@letter lda (text),y
        sta messageLine,y
        dey
        jpl @letter
        rts
.endp

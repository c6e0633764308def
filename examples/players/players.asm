; A ghost on the joystick, and three that drift: players, priority and collisions.
;
; A player is a strip eight pixels wide and as tall as the screen. A register
; moves it sideways; to move it up or down, the program moves its bytes.
; Hold the button to slip behind the words, and touch a ghost to startle it.

GHOSTS = 4                              ; number 0 is yours
HEIGHT = 16                             ; with an empty line at each end, which rubs out the trail
LEFT   = 48
RIGHT  = 200
TOP    = 32
BOTTOM = 208

PLAYERS_IN_FRONT = $01                  ; values for GPRIOR
PLAYERS_BEHIND   = $04
STARTLED_COLOUR  = $0E

.section zeropage
across  .res GHOSTS
down    .res GHOSTS
speedX  .res GHOSTS                     ; -1, 0 or 1
speedY  .res GHOSTS
.ends

.section absolute align 2048
playerMemory
        .res 1024                       ; unused, and the missiles
strips  .res GHOSTS * 256
.ends

.section
calm    .byte 0, %00111100, %01111110, %01111110, %11111111, %10011001, %10011001, %11111111
        .byte %11111111, %11011011, %11100111, %11111111, %11111111, %11011011, %10010010, 0
startled
        .byte 0, %00111100, %01111110, %11111111, %10011001, %10011001, %10011001, %11111111
        .byte %11100111, %11000011, %11000011, %11100111, %11111111, %11011011, %01001001, 0

colours .byte $1C, $48, $88, $B8
; What across, down, speedX and speedY start as.
start   .byte 124, 60, 180, 90
        .byte 150, 50, 80, 190
        .byte 0, 1, -1, 1
        .byte 0, 1, 1, -1
startEnd
.ends

.section absolute within 1024
displayList
        .byte DL_BLANK8, DL_BLANK8, DL_BLANK8, DL_BLANK8, DL_BLANK8, DL_BLANK8
        .byte DL_BLANK8, DL_BLANK8, DL_BLANK8, DL_BLANK8, DL_BLANK8
        .byte 7 | DL_LMS
        .word words
        .byte DL_BLANK8, 6, DL_BLANK4, 6
        .byte DL_JVB
        .word displayList
words   .byte screen"    GHOST  HOUSE    "
        .byte screen"    stick  moves    "  ; small letters show as capitals in a second colour
        .byte screen"    button hides    "
.ends

.proc entry
        jsr setUp
@frame  jsr waitForFrame
        jsr steer
        ldx #GHOSTS - 1
@ghost  jsr move
        jsr draw
        dex
        jpl @ghost
        sta HITCLR
        jmp @frame
.endp

.proc setUp
        ldx #startEnd - start - 1
@value  lda start,x
        sta across,x
        dex
        jpl @value

        lda #0
        tax
@clear  sta strips - 256,x
        sta strips,x
        sta strips + 256,x
        sta strips + 512,x
        sta strips + 768,x
        inx
        jne @clear

        jsr waitForFrame                ; so that the OS never copies half an address
        lda #<displayList
        sta SDLSTL
        lda #>displayList
        sta SDLSTH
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

; A switch of the joystick reads as 0 while it is held.
.macro axis speed, less, more
        ldx #0
        lda STICK0
        and #less
        jne @more
        dex
@more   lda STICK0
        and #more
        jne @store
        inx
@store  stx speed
.endm

.proc steer
        axis speedX, STICK_LEFT, STICK_RIGHT
        axis speedY, STICK_UP, STICK_DOWN
        lda #PLAYERS_IN_FRONT
        ldx STRIG0
        jne @show
        lda #PLAYERS_BEHIND
@show   sta GPRIOR
        lda #0
        sta ATRACT
        rts
.endp

; A ghost that would pass a wall stays where it is, and turns round.
.macro travel position, speed, least, most
        lda position,x
        clc
        adc speed,x
        cmp #least
        jcc @turn
        cmp #most + 1
        jcs @turn
        sta position,x
        jmpcc @done
@turn   lda #0
        sec
        sbc speed,x
        sta speed,x
@done
.endm

; Moves ghost X.
.proc move
        travel across, speedX, LEFT, RIGHT
        travel down, speedY, TOP, BOTTOM
        rts
.endp

; Draws ghost X. GTIA has noted which players it overlapped in the last frame.
.proc draw
shape   .ztemp 2
strip   .ztemp 2
        lda across,x
        sta HPOSP0,x
        lda down,x
        sta strip
        txa
        clc
        adc #>strips
        sta strip + 1

        lda P0PL,x
        and #$0F
        jne @touched
        lda colours,x
        sta PCOLR0,x
        lda #<calm
        ldy #>calm
        jmp @copy
@touched
        lda #STARTLED_COLOUR
        sta PCOLR0,x
        lda #<startled
        ldy #>startled

@copy   sta shape
        sty shape + 1
        ldy #HEIGHT - 1
@line   lda (shape),y
        sta (strip),y
        dey
        jpl @line
        rts
.endp

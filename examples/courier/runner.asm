; The game itself, which both levels share. Each fills the Slots with its own.

.export playLevel, levelColours, weather

.slot levelColours, pointer
.slot weather, vector                   ; called once a frame

GRAVITY = 44                            ; in 256ths of a scan line a frame, each frame
LEAP    = -900
FASTEST = 4

HEIGHT  = 16
TOP     = 52                            ; the road's first scan line
RUNNER_X = 74

.section zeropage
feet    .res 2                          ; the scan line of the road under them, with a fraction first
speed   .res 2                          ; downwards
standing
        .res 1
pose    .res 1
shownAt .res 1
.ends

.section absolute align 2048
playerMemory
        .res 1024
body    .res 256
satchel .res 256
        .res 512                        ; players 2 and 3, which stay off the screen
.ends

; A is the page of the level's characters. Returns at the goal.
.proc playLevel
        sta bandFont
        jsr initRunner
        jsr listRoad
        lda #0
        sta checkpoint
        jsr startRoad
        jsr showRoad
        ldx levelColours
        ldy levelColours + 1
        jsr openDisplay
        lda #%10
        sta GRACTL

@life   jsr dropIn
@frame  jsr showFrame
        inc pose
        jsr steer
        jsr fall
        jsr collide
        jcs @crash
        jsr scrollRoad
        jcc @frame
        jmp closeDisplay

@crash  jsr startThud
        jsr pause
        jsr loseLife
        jeq @over
        jsr startRoad
        jmp @life
@over   jsr closeDisplay
        pla                             ; a Transition leaves the stack as it is
        pla
        .transition title
.endp

.proc initRunner
        lda #0
        sta shownAt
        sta pose
        sta SIZEP0
        sta SIZEP1
        tax
@clear  sta body,x
        sta satchel,x
        sta satchel + 256,x
        sta satchel + 512,x
        inx
        jne @clear
        sta HPOSP2
        sta HPOSP3
        lda #>playerMemory
        sta PMBASE
        lda #RUNNER_X
        sta HPOSP0
        sta HPOSP1
        lda #$01                        ; players in front
        sta GPRIOR
        lda #$0E
        sta PCOLR0
        lda #$38
        sta PCOLR1
        rts
.endp

.proc dropIn
        lda #0
        sta feet
        sta speed
        sta speed + 1
        lda #HEIGHT
        sta feet + 1
@frame  jsr fall
        jsr showFrame
        lda standing
        jeq @frame
.endp then pause

.proc pause
frames  .ztemp 1
        lda #40
        sta frames
@frame  jsr showFrame
        dec frames
        jne @frame
        rts
.endp

.proc showFrame
        jsr waitForFrame
        jsr showRoad
        jsr drawRunner
        jsr weather
        jmp playSound
.endp

.proc steer
        jsr isPressed
        and standing
        jeq @done
        lda #<(LEAP & $FFFF)
        sta speed
        lda #>(LEAP & $FFFF)
        sta speed + 1
        lda #140
        jmp startNote
@done   rts
.endp

.proc fall
        lda #0
        sta standing
        lda speed + 1
        cmp #FASTEST
        jeq @move
        lda speed
        clc
        adc #GRAVITY
        sta speed
        jcc @move
        inc speed + 1
@move   lda feet
        clc
        adc speed
        sta feet
        lda feet + 1
        adc speed + 1
        sta feet + 1

        bit speed + 1
        jmi @done
        and #7
        cmp #FASTEST + 2                ; any deeper, and he has run into its side
        jcs @done
        lda feet + 1
        jsr cellAt
        and #$F0
        cmp #SOLID
        jne @done
        lda feet + 1
        and #$F8
        sta feet + 1
        lda #0
        sta feet
        sta speed
        sta speed + 1
        inc standing
@done   rts
.endp

; The carry is set if he has crashed, or fallen off the road.
.proc collide
        lda feet + 1
        cmp #8 * ROWS + 4
        jcs @done
        sbc #4 - 1                      ; the carry is clear
        jsr touch
        jcs @done
        lda feet + 1
        sbc #12 - 1
        jmp touch
@done   rts
.endp

; Meets what is at scan line A. The carry is set if that stops him.
.proc touch
        jsr cellAt
        cmp #HAZARD
        jcs @done
        cmp #LETTER
        jcs @letter
        cmp #SOLID
@done   rts
@letter jsr clearCell
        jsr addLetter
        lda #30
        jsr startNote
        clc
        rts
.endp

.proc drawRunner
count   .ztemp 1
        ldx shownAt
        ldy #HEIGHT
        lda #0
@erase  sta body,x
        sta satchel,x
        inx
        dey
        jne @erase

        lda standing                    ; in the air he holds the first of the four shapes
        jeq @shape
        lda pose
        asl
        asl
        and #3 * HEIGHT
@shape  tay
        lda feet + 1
        clc
        adc #TOP - HEIGHT
        sta shownAt
        tax
        lda #HEIGHT
        sta count
@draw   lda runnerArt,y
        sta body,x
        lda runnerArt + 4 * HEIGHT,y
        sta satchel,x
        inx
        iny
        dec count
        jne @draw
        rts
.endp

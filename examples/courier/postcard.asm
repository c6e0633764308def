; A picture with a caption and a tune. Each Phase that shows one fills the Slots with its own.

.export showPostcard, pictureColours, caption

.slot pictureColours, pointer
.slot caption, pointer

HEIGHT      = 176
PART_HEIGHT = 102                       ; the rows that fit in 4 KB

.section
tune    .byte 121, 96, 81, 60, 72, 81, 96, 81, 108, 91, 72, 53, 64, 81, 108, 128
.ends

; A is the picture's page. Returns when the button has been let go and pressed again.
.proc showPostcard
wasUp   .ztemp 1
        pha
        jsr closeDisplay
        pla
        jsr listPostcard
        lda #>CHARSET1
        sta bandFont
        ldx pictureColours
        ldy pictureColours + 1
        jsr openDisplay

        lda #0
        sta wasUp
@frame  jsr waitForFrame
        jsr playTune
        jsr isPressed
        jne @down
        lda #1
        sta wasUp
        jmp @frame
@down   lda wasUp
        jeq @frame
        jmp closeDisplay
.endp

.proc playTune
        lda RTCLOK + 2
        and #15
        jne @sound
        lda RTCLOK + 2
        lsr
        lsr
        lsr
        lsr
        tax
        lda tune,x
        jsr startNote
@sound  jmp playSound
.endp

.proc listPostcard
page    .ztemp 1
        sta page
        jsr startList
        lda #6 | DL_LMS
        jsr addToList
        lda #<scoreLine
        jsr addToList
        lda #>scoreLine
        jsr addToList
        lda #DL_BLANK4 | DL_DLI
        jsr addToList

        ldy #0
@row    tya
        and #7
        cmp #7
        lda #14
        jcc @mode
        ora #DL_DLI
@mode   cpy #0
        jeq @part
        cpy #PART_HEIGHT
        jeq @part
        jsr addToList
        jmp @next
@part   ora #DL_LMS
        jsr addToList
        lda #0
        jsr addToList
        lda page
        cpy #0
        jeq @page
        adc #$10 - 1                    ; the carry is set
@page   jsr addToList
@next   iny
        cpy #HEIGHT
        jne @row

        lda #DL_BLANK4
        jsr addToList
        lda #6 | DL_LMS
        jsr addToList
        lda caption
        jsr addToList
        lda caption + 1
        jsr addToList
        lda #DL_BLANK1
        jsr addToList
        lda #6
        jmp addToList
.endp

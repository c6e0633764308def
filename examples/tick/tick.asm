; Counts frames in a deferred vertical blank and shows the count on the screen.
;
; Change the greeting and press F5. Then put a breakpoint in onVerticalBlank:
; it stops once a frame, with the beam below the picture.

COLUMNS     = 40
GREETING_AT = 2 * COLUMNS + 2           ; offsets into the OS's text screen
CAPTION_AT  = 4 * COLUMNS + 2
COUNTER_AT  = CAPTION_AT + 8
COUNT_BYTES = 3

.section zeropage
ticks   .res COUNT_BYTES                ; two decimal digits a byte, the lowest first
.ends

.section
greeting
        .byte screen"HELLO FROM PLAYFIELD"
greetingEnd
caption
        .byte screen"Frames:"
captionEnd
.ends

.proc entry
        lda #0
        sta ticks
        sta ticks + 1
        sta ticks + 2
        jsr showText

        ; No instruction here calls the handler. The OS does, and .root says so.
        lda #VBI_DEFERRED               ; stage 7: after the OS has done its own work
        .root
        ldx #>onVerticalBlank
        .root
        ldy #<onVerticalBlank
        jsr SETVBV

@idle   jmp @idle
.endp

.proc showText
        ldx #0
        ldy #GREETING_AT
@greet  lda greeting,x
        sta (SAVMSC),y
        iny
        inx
        cpx #greetingEnd - greeting
        bne @greet

        ldx #0
        ldy #CAPTION_AT
@label  lda caption,x
        sta (SAVMSC),y
        iny
        inx
        cpx #captionEnd - caption
        bne @label
        rts
.endp

; The OS has saved A, X and Y, and XITVBV puts them back.
.proc onVerticalBlank
        sed
        sec                             ; the one to add
        ldx #0
        ldy #COUNT_BYTES
@carry  lda ticks,x
        adc #0
        sta ticks,x
        inx
        dey
        bne @carry
        cld
        jsr showCount
        jmp XITVBV
.endp

.proc showCount
        ldy #COUNTER_AT
        ldx #COUNT_BYTES - 1
@pair   lda ticks,x
        lsr
        lsr
        lsr
        lsr
        jsr showDigit
        lda ticks,x
        and #$0F
        jsr showDigit
        dex
        bpl @pair
        rts
.endp

; Shows the digit in A at offset Y, and moves Y on.
.proc showDigit
        ora #screen'0'
        sta (SAVMSC),y
        iny
        rts
.endp

; The program starts at `entry`. Press F5 to run it.

GREETING_AT = 2 * 40 + 2                ; row 2, column 2 of the text screen

.section
greeting
        .byte screen"HELLO, ATARI"
greetingEnd
.ends

.proc entry
        ldx #0
        ldy #GREETING_AT
@next   lda greeting,x
        sta (SAVMSC),y
        iny
        inx
        cpx #greetingEnd - greeting
        jne @next

@idle   jmp @idle
.endp

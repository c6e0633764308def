; An indirect-threaded Forth kernel. A word starts with its code field, the address of the
; code that runs it. X points at the top of the data stack, whose cells are two bytes.
.export entry, colon, EXIT, LIT, CLIT, BRANCH, ZBRANCH, BYE
.export DUP, DROP, SWAP, OVER, PLUS, ONEPLUS, ULESS, STORE, CFETCH, CSTORE

DEPTH = 32

.section zeropage
stack   .res 2 * DEPTH
.ends

; The code field of a word that is written in machine code.
.macro primitive
        .own
        .word @code
@code
.endm

; The code field of a word that is a list of other words.
.macro colon
        .root
        .word nest
.endm

.macro grow
        dex
        dex
.endm

.macro shrink
        inx
        inx
.endm

.macro copyCell from, to
        lda stack + from,x
        sta stack + to,x
        lda stack + from + 1,x
        sta stack + to + 1,x
.endm

; IP takes a new value when its high byte is stored, so the low byte goes first.
.proc entry
        ldx #2 * DEPTH
        lda #<main
        sta IP
        lda #>main
        sta IP + 1
        next
.endp

; W still points at the code field, and the list starts after it.
.proc nest
        lda IP + 1
        pha
        lda IP
        pha
        clc
        lda W
        adc #2
        sta IP
        lda W + 1
        adc #0
        sta IP + 1
        next
.endp

.section
EXIT    primitive
        plyipl
        plyiph
        next
.ends

.section
BYE     primitive
        rts
.ends

; ( -- n ) Pushes the cell that follows.
.section
LIT     primitive
        grow
        lda (IP)
        sta stack,x
        ldy #1
        lda (IP),y
        sta stack + 1,x
        dinc
        next
.ends

; ( -- n ) Pushes the byte that follows.
.section
CLIT    primitive
        grow
        lda (IP)
        sta stack,x
        stz stack + 1,x
        sinc
        next
.ends

; ZBRANCH ( flag -- ) goes to the address that follows if the flag is zero, and BRANCH always does.
.section
ZBRANCH primitive
        shrink
        lda stack - 2,x
        ora stack - 1,x
        beq branch
        dinc
        next
BRANCH  primitive
branch  ldy #1
        lda (IP),y
        tay
        lda (IP)
        sta IP
        sty IP + 1
        next
.ends

.section
DUP     primitive
        grow
        copyCell 2, 0
        next
.ends

.section
DROP    primitive
        shrink
        next
.ends

.section
OVER    primitive
        grow
        copyCell 4, 0
        next
.ends

.section
SWAP    primitive
        lda stack,x
        ldy stack + 2,x
        sta stack + 2,x
        sty stack,x
        lda stack + 1,x
        ldy stack + 3,x
        sta stack + 3,x
        sty stack + 1,x
        next
.ends

.section
PLUS    primitive
        clc
        lda stack,x
        adc stack + 2,x
        sta stack + 2,x
        lda stack + 1,x
        adc stack + 3,x
        sta stack + 3,x
        shrink
        next
.ends

.section
ONEPLUS primitive
        inc stack,x
        bne noCarry
        inc stack + 1,x
noCarry next
.ends

; ( a b -- flag ) Whether a is below b.
.section
ULESS   primitive
        lda stack + 2,x
        cmp stack,x
        lda stack + 3,x
        sbc stack + 1,x
        lda #0
        sbc #0
        shrink
        sta stack,x
        sta stack + 1,x
        next
.ends

; ( n address -- )
.section
STORE   primitive
        lda stack + 2,x
        sta (stack,x)
        inc stack,x
        bne samePage
        inc stack + 1,x
samePage
        lda stack + 3,x
        sta (stack,x)
        shrink
        shrink
        next
.ends

; ( byte address -- )
.section
CSTORE  primitive
        lda stack + 2,x
        sta (stack,x)
        shrink
        shrink
        next
.ends

; ( address -- byte )
.section
CFETCH  primitive
        lda (stack,x)
        sta stack,x
        stz stack + 1,x
        next
.ends

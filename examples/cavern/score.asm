; The score, the best score and the chain of gems, and the line that shows them.

.export initScore, clearScore, breakChain, keepBestScore, scoreGem, checkChain, showScore, score

LONGEST_CHAIN = 9

; Columns of the score line.
SCORE_AT = 0
CHAIN_AT = 7
BEST_AT  = 15

.section zeropage
score   .res 2                          ; tens of points, in decimal, the low digits first
best    .res 2
chain   .res 1                          ; gems caught with none missed
caught  .res 1                          ; whether the nearest gem has been
.ends

.proc initScore
        lda #0
        sta best
        sta best + 1
.endp then clearScore

.proc clearScore
        lda #0
        sta score
        sta score + 1
.endp then breakChain

.proc breakChain
        lda #0
        sta chain
        sta caught
        rts
.endp

.proc keepBestScore
        lda score
        cmp best
        lda score + 1
        sbc best + 1
        jcc @done
        lda score
        sta best
        lda score + 1
        sta best + 1
@done   rts
.endp

.proc scoreGem
        lda chain
        cmp #LONGEST_CHAIN
        jcs @worth
        inc chain
@worth  lda chain
        sta caught
        jsr startChime
        lda chain
.endp then addToScore

.proc addToScore
        sed
        clc
        adc score
        sta score
        lda score + 1
        adc #0
        sta score + 1
        cld
        rts
.endp

; Called as each gem's place goes by. Getting that far is worth a little in itself.
.proc checkChain
        lda caught
        jne @kept
        sta chain
@kept   lda #0
        sta caught
        lda #1
        jmp addToScore
.endp

colour  .ztemp 1

.macro showNumber number, at, ink
        lda #ink
        sta colour
        ldy #at
        lda number + 1
        jsr showPair
        lda number
        jsr showPair
        lda #0
        jsr showDigit
.endm

.proc showScore
        showNumber best, BEST_AT, EDGE_COLOUR
        showNumber score, SCORE_AT, GEM_COLOUR
        ldy #CHAIN_AT
        lda chain
        jmp showDigit
.endp

.proc showPair
        pha
        lsr
        lsr
        lsr
        lsr
        jsr showDigit
        pla
        and #$0F
.endp then showDigit

; Shows the digit in A at column Y, and moves Y on.
.proc showDigit
        ora #screen'0'
        ora colour
        sta scoreLine,y
        iny
        rts
.endp

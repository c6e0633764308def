; Three sounds, a channel each: the engine, a gem's chime and the crash.

.export initSound, playSounds, startChime, startBang

PURE  = $A0                             ; distortions
NOISE = $80

.section zeropage
chime   .res 1                          ; frames left
bang    .res 1
.ends

; A pentatonic scale, which a chain of gems climbs.
.section
scale   .byte 60, 53, 47, 40, 35, 29, 26, 23, 19
.ends

.proc initSound
        jsr SIOINV                      ; POKEY as the OS first set it, whatever a loader did
        lda #0
        sta AUDCTL
        sta chime
        sta bang
        lda #40
        sta AUDF1
        rts
.endp

; For the gem that makes a chain of A.
.proc startChime
        tax
        lda scale - 1,x
        sta AUDF2
        lda #24
        sta chime
        rts
.endp

.proc startBang
        lda #60
        sta bang
        rts
.endp

.proc playSounds
        lda thrusting
        and #NOISE | 3
        sta AUDC1

        lda chime
        jeq @chime
        dec chime
@chime  lsr
        ora #PURE
        sta AUDC2

        lda bang
        jeq @bang
        dec bang
@bang   eor #$7F                        ; it falls as it fades
        sta AUDF3
        lda bang
        lsr
        lsr
        ora #NOISE
        sta AUDC3
        rts
.endp

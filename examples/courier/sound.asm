; One voice whose notes die away.

.export initSound, playSound, startNote, startThud

PURE  = $A0                             ; distortions
NOISE = $80

.section zeropage
left    .res 1                          ; frames
timbre  .res 1
.ends

.proc initSound
        lda #3                          ; POKEY as the OS first set it, whatever a disk drive needed
        sta SKCTL
        lda #0
        sta AUDCTL
        sta AUDC1
        sta left
        sta timbre
        rts
.endp

; Of the pitch in A. Keeps X and Y.
.proc startNote
        sta AUDF1
        lda #PURE
        sta timbre
        lda #18
        sta left
        rts
.endp

.proc startThud
        lda #90
        sta AUDF1
        lda #NOISE
        sta timbre
        lda #30
        sta left
        rts
.endp

.proc playSound
        lda left
        jeq @volume
        dec left
@volume lsr
        ora timbre
        sta AUDC1
        rts
.endp

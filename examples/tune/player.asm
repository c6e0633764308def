; Plays the score: call startPlayer once, and then playFrame in every frame.

.export startPlayer, playFrame, volumes, VOICES

VOICES = 3

.section zeropage
places  .res VOICES                     ; offsets of the next notes in the score
eighths .res VOICES                     ; left of the current notes
volumes .res VOICES                     ; in sixteenths of POKEY's steps
frames  .res 1                          ; left of the current eighth
.ends

.section
;             melody bass drums
timbres .byte $A0,   $A0, $80
attacks .byte $A0,   $60, $70
fades   .byte 4,     6,   24

;             NTSC PAL
tempos  .byte 12,  10                   ; frames to an eighth
.ends

.proc startPlayer
        jsr SIOINV                      ; POKEY as the OS first set it, whatever a loader did
        lda #0
        sta AUDCTL
        ldx #VOICES - 1
@voice  lda voiceStarts,x
        sta places,x
        lda #0
        sta volumes,x
        lda #1
        sta eighths,x
        dex
        jpl @voice
        sta frames
        rts
.endp

.proc playFrame
        dec frames
        jne @sound
        ldx PALNTS
        lda tempos,x
        sta frames
        ldx #VOICES - 1
@count  dec eighths,x
        jne @held
        jsr startNote
@held   dex
        jpl @count

@sound  ldx #VOICES - 1
@voice  jsr fade
        dex
        jpl @voice
        rts
.endp

; Starts the next note of voice X.
.proc startNote
        ldy places,x
        lda score,y
        cmp #REPEAT
        jne @play
        ldy voiceStarts,x
@play   lda score + 1,y
        sta eighths,x
        lda score,y
        iny
        iny
        sty places,x
        cmp #REST
        jeq @done
        ldy channels,x
        sta AUDF1,y
        lda attacks,x
        sta volumes,x
@done   rts
.endp

.proc fade
        lda volumes,x
        lsr
        lsr
        lsr
        lsr
        ora timbres,x
        ldy channels,x
        sta AUDC1,y

        lda volumes,x
        sec
        sbc fades,x
        jcs @store
        lda #0
@store  sta volumes,x
        rts
.endp

.section
channels
        .byte 0, AUDF2 - AUDF1, AUDF3 - AUDF1
.ends

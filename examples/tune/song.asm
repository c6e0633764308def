; Korobeiniki, a Russian folk song. A note is two bytes: its period, and its length in eighths.

.export score, voiceStarts, REST, REPEAT

; POKEY divides 64 kHz by twice one more than the period. Pitches are in tenths of a hertz.
CLOCK = 636_000
.macro note pitch, eighths
        .byte (CLOCK / pitch + 1) / 2 - 1, eighths
.endm

C3  = 1308
D3  = 1468
E3  = 1648
GS3 = 2077
A3  = 2200
A4  = 4400
B4  = 4939
C5  = 5233
D5  = 5873
E5  = 6593
F5  = 6985
G5  = 7840
A5  = 8800

REST   = 0
REPEAT = 1                              ; back to the voice's start
THUD   = 200                            ; periods for the noise
SNAP   = 8
TICK   = 2

; Takes any number of pitches, each followed by its length.
.macro bar notes...
.match notes
.case pitch, eighths, others...
        note pitch, eighths
        bar others...
.case
.endmatch
.endm

; Half a bar of a note and its octave.
.macro stride pitch
        bar pitch, 1, 2 * pitch, 1, pitch, 1, 2 * pitch, 1
.endm

.section
voiceStarts
        .byte melody - score, bass - score, drums - score
.ends

.section
score
melody  bar E5, 2, B4, 1, C5, 1, D5, 2, C5, 1, B4, 1
        bar A4, 2, A4, 1, C5, 1, E5, 2, D5, 1, C5, 1
        bar B4, 3, C5, 1, D5, 2, E5, 2
        bar C5, 2, A4, 2, A4, 4
        .byte REST, 1
        bar D5, 2, F5, 1, A5, 2, G5, 1, F5, 1
        bar E5, 3, C5, 1, E5, 2, D5, 1, C5, 1
        bar B4, 2, B4, 1, C5, 1, D5, 2, E5, 2
        bar C5, 2, A4, 2, A4, 4
        .byte REPEAT

bass    stride E3
        stride E3
        stride A3
        stride A3
        stride GS3
        stride E3
        stride A3
        stride A3
        stride D3
        stride D3
        stride C3
        stride C3
        stride GS3
        stride E3
        stride A3
        stride A3
        .byte REPEAT

drums   .byte THUD, 1, TICK, 1, SNAP, 1, TICK, 1, THUD, 1, THUD, 1, SNAP, 1, TICK, 1
        .byte REPEAT

        .assert score.runtimeSectionSize <= 256
.ends

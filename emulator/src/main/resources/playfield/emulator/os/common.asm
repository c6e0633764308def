; Names and macros that the whole OS uses.

; A program gets these from its machine's file, which the OS cannot include:
; that file reserves the very memory that the OS is built into.
RTCLOK = $12   ; Three bytes, the highest first: frames since start-up
SDMCTL = $022F ; Shadow of DMACTL
SDLSTL = $0230 ; Shadow of DLISTL
SDLSTH = $0231 ; Shadow of DLISTH
CH     = $02FC ; Code of the last key pressed, or NO_KEY
SETVBV = $E45C ; Call: set timer or vector A to X (high) and Y
XITVBV = $E462 ; Jump: leave the vertical blank
.export RTCLOK, SDMCTL, SDLSTL, SDLSTH, CH, SETVBV, XITVBV

STACK = $0100

; Values for PACTL and PBCTL.
PIA_DIRECTION = $38 ; the port's address reaches its direction register
PIA_IDLE      = $3C ; it reaches the data; the motor and command lines are off
PIA_COMMAND   = $34 ; the same, with the command line asserted
.export STACK, PIA_DIRECTION, PIA_IDLE, PIA_COMMAND

.export setWord, copyWord, incWord, decWord, addWord, subWord, succeed, justReturn

.macro setWord target, value
        lda #<value
        sta target
        lda #>value
        sta target + 1
.endm

.macro copyWord target, source
        lda source
        sta target
        lda source + 1
        sta target + 1
.endm

.macro incWord target
        inc target
        bne @done
        inc target + 1
@done
.endm

.macro decWord target
        lda target
        bne @low
        dec target + 1
@low    dec target
.endm

.macro addWord target, source
        clc
        lda target
        adc source
        sta target
        lda target + 1
        adc source + 1
        sta target + 1
.endm

; Leaves carry clear when the source was the greater.
.macro subWord target, source
        sec
        lda target
        sbc source
        sta target
        lda target + 1
        sbc source + 1
        sta target + 1
.endm

; For a handler function that has nothing to do.
.proc succeed
        ldy #STATUS_OK
.endp then justReturn

; For one that does not exist: CIO has already put ERR_NOT_SUPPORTED in Y.
.proc justReturn
        rts
.endp

; The memory that the OS uses, reserved so that nothing of a program is placed there.
; "atari/hardware.asm" names the rest of what is in it.

.export RTCLOK, SDMCTL, SDLSTL, SDLSTH, CH, SETVBV, XITVBV

; The OS's half of the zero page.
.section zeropage at $00, root
osZero  .res $12
RTCLOK  .res 3          ; Three bytes, the highest first: frames since start-up
        .res $80 - $15
.ends

; The OS's variables, vectors and buffers, and page 6.
.section absolute at $0200, root
osRam   .res $022F - $0200
SDMCTL  .res 1          ; Shadow of DMACTL: playfield width, and what ANTIC fetches
SDLSTL  .res 1          ; Shadow of DLISTL: the display list's address, low byte
SDLSTH  .res 1          ; Shadow of DLISTH: the display list's address, high byte
        .res $02FC - $0232
CH      .res 1          ; Code of the last key pressed, or $FF for none
        .res $0700 - $02FD
.ends

; The OS ROM below the hardware registers.
.section absolute at $C000, root
osRomLow
        .res $1000
.ends

; The OS ROM above the hardware registers.
.section absolute at $D800, root
osRomHigh
        .res $E45C - $D800
SETVBV  .res 3          ; Call: set timer or vector A to X (high) and Y; 6 is the immediate vertical blank, 7 the deferred
        .res 3
XITVBV  .res 3          ; Jump: leave the vertical blank, restoring A, X and Y
        .res $10000 - $E465
.ends

; One .dispatch that costs 22 cycles on a 6502 and 10 on a 65SC02.
;
; A robot follows a route of compass points. Put a breakpoint on the .dispatch
; line, run, and step over it. Then choose the other CPU and do the same: the
; source stays as it is, and the assembler writes the best form each CPU has.

NORTH = 0
EAST  = 1
SOUTH = 2
WEST  = 3

.section zeropage
column  .res 1
row     .res 1
.ends

.section
route   .byte SOUTH, EAST, EAST, SOUTH, SOUTH, WEST, NORTH, EAST, EAST
routeEnd
.ends

; Walks the route from 0, 0 and ends at column 3, row 2.
.proc entry
        ldy #0
        sty column
        sty row
@next   lda route,y
        jsr move
        iny
        cpy #routeEnd - route
        bne @next
        rts
.endp

; Takes one step towards the compass point in A. A .dispatch uses A and X.
; `within 256` keeps its tables in one page, so no look-up costs an extra cycle.
.proc move, absolute within 256
        .dispatch @north, @east, @south, @west
@north  dec row
        rts
@east   inc column
        rts
@south  inc row
        rts
@west   dec column
        rts
.endp

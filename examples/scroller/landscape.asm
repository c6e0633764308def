; What scrolls, and the display list that shows it.

.export displayList, farLines, middleLines, nearLines, messageLine, message, messageEnd
.export FAR_ROWS, MIDDLE_ROWS, NEAR_ROWS

FAR_ROWS    = 7
MIDDLE_ROWS = 4
NEAR_ROWS   = 3
ROW_SIZE    = 128

; A row of 64 characters stands twice, so that a window on it can run past its end.
.macro row text
        .byte text, text
.endm

.section absolute align 256
far
        row screen"          ◢◣                              ◢◣                    "
        row screen"         ◢██◣          ◢◣                ◢██◣                   "
        row screen"        ◢████◣        ◢██◣              ◢████◣◢◣      ◢◣        "
        row screen"   ◢◣  ◢██████◣◢◣    ◢████◣◢◣          ◢████████◣    ◢██◣       "
        row screen"  ◢██◣◢██████████◣  ◢████████◣    ◢◣  ◢██████████◣  ◢████◣      "
        row screen" ◢████████████████◣◢██████████◣  ◢██◣◢████████████◣◢██████◣  ◢◣ "
        row screen"◢██████████████████████████████◣◢██████████████████████████◣◢██◣"
middle
        row screen"      ◢██◣                   ◢████◣                             "
        row screen"     ◢████◣    ◢◣           ◢██████◣         ◢██◣               "
        row screen" ◢█████████◣  ◢██◣         ◢███████████◣    ◢████◣   ◢██◣       "
        row screen"◢█████████████████◣    ◢████████████████◣  ◢█████████████◣      "
near
        row screen"                           ◢███◣                                "
        row screen"         ◢███████◣        ◢██████████◣         ◢████◣           "
        row screen"   ◢██████████████◣      ◢████████████◣       ◢████████████◣    "
ground
        .byte screen"                                        "
.ends

.section absolute align 256
message .byte screen"                        "
        .byte screen"HELLO FROM playfield! HSCROL MOVES A LINE BY A FEW COLOUR CLOCKS, "
        .byte screen"AND ITS ADDRESS DOES THE REST. CHANGE THESE WORDS AND PRESS f5..."
messageEnd
        .byte screen"                        "
        .assert message.runtimeSectionSize <= 256
.ends

; Each scrolling line has an address of its own. The last of a layer interrupts.
.macro lines count, address
        .byte 2 | DL_HSCROL | DL_LMS | (count == 1 ? DL_DLI : 0)
        .word address
.if count > 1
        lines count - 1, address + ROW_SIZE
.endif
.endm

.macro plainLine flags
        .byte 2 | DL_LMS | flags
        .word ground
.endm

.section absolute within 256
displayList
        .byte DL_BLANK8, DL_BLANK8, DL_BLANK8
        plainLine 0
        plainLine 0
        plainLine 0
        plainLine DL_DLI
farLines
        lines FAR_ROWS, far
middleLines
        lines MIDDLE_ROWS, middle
nearLines
        lines NEAR_ROWS, near
        plainLine 0
        plainLine DL_DLI
        .byte DL_BLANK8
messageLine
        .byte 7 | DL_HSCROL | DL_LMS
        .word message
        .byte DL_JVB
        .word displayList
.ends

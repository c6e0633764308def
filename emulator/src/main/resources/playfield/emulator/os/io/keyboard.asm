; The keyboard: its interrupts put a key code in CH, and K: turns that into ATASCII.

.export onKey, onBreak, repeatKey, keyboardGet, takeBreak, buzz, keyTable, functionKeyTable

KEY_BITS        = $3F ; of a key code
SHIFT           = $40
CONTROL         = $80
KEY_HELP        = $11
KEY_PAUSE       = CONTROL | $1F ; Control-1
KEY_UP_BIT      = $04 ; of SKSTAT
DEBOUNCE_FRAMES = 3
CLICK_CYCLES    = 2

; Entries of the key table that are no characters.
NONE      = $80
INVERSE   = $81
CAPS      = $82
CAPS_LOCK = $83
CTRL_LOCK = $84
FILE_END  = $85
LAST_SPECIAL = $91

; Programs that turn key codes into ATASCII themselves read the table at this address.
.section absolute at $FB51, readonly
keyTable
        .byte "lj;", NONE, NONE, "k+*"
        .byte "o", NONE, "pu", EOL, "i-="
        .byte "v", NONE, "c", NONE, NONE, "bxz"
        .byte "4", NONE, "36", CHR_ESCAPE, "521"
        .byte ", .n", NONE, "m/", INVERSE
        .byte "r", NONE, "ey", CHR_TAB, "twq"
        .byte "9", NONE, "07", CHR_BACKSPACE, "8<>"
        .byte "fhd", NONE, CAPS, "gsa"

        ; With Shift.
        .byte "LJ:", NONE, NONE, "K\\^"
        .byte "O", NONE, "PU", EOL, "I_|"
        .byte "V", NONE, "C", NONE, NONE, "BXZ"
        .byte "$", NONE, "#&", CHR_ESCAPE, "%\"!"
        .byte "[ ]N", NONE, "M?", INVERSE
        .byte "R", NONE, "EY", CHR_SET_TAB, "TWQ"
        .byte "(", NONE, ")'", CHR_DELETE_LINE, "@", CHR_CLEAR, CHR_INSERT_LINE
        .byte "FHD", NONE, CAPS_LOCK, "GSA"

        ; With Control, a letter gives its place in the alphabet.
        .byte 12, 10, $7B, NONE, NONE, 11, CHR_LEFT, CHR_RIGHT
        .byte 15, NONE, 16, 21, EOL, 9, CHR_UP, CHR_DOWN
        .byte 22, NONE, 3, NONE, NONE, 2, 24, 26
        .byte NONE, NONE, FILE_END, NONE, CHR_ESCAPE, NONE, CHR_BELL, NONE
        .byte 0, " ", $60, 14, NONE, 13, NONE, INVERSE
        .byte 18, NONE, 5, 25, CHR_CLEAR_TAB, 20, 23, 17
        .byte NONE, NONE, NONE, NONE, CHR_DELETE, NONE, CHR_CLEAR, CHR_INSERT
        .byte 6, 8, 4, NONE, CTRL_LOCK, 7, 19, 1

; Only a 1200XL has these keys, but programs may look at the table.
functionKeyTable
        .byte CHR_UP, CHR_DOWN, CHR_LEFT, CHR_RIGHT, $8E, $8F, $90, $91
.ends

.proc onKey
        lda KEYDIS
        bne @done
        lda KBCODE
        cmp CH1
        bne @accept
        lda KEYDEL                      ; the same key so soon again is a bouncing contact
        bne @held

@accept lda #0
        sta ATRACT
        lda #DEBOUNCE_FRAMES
        sta KEYDEL
        lda KBCODE
        cmp #KEY_PAUSE
        beq @pause
        and #KEY_BITS
        cmp #KEY_HELP
        beq @help
        lda KBCODE
        sta CH
        sta CH1
@held   lda KRPDEL
        sta SRTIMR
@done   pla
        rti

@help   lda KBCODE
        sta HELPFG
        jmp @once
@pause  lda SSFLAG
        eor #$FF
        sta SSFLAG
@once   lda #0
        sta SRTIMR
        pla
        rti
.endp

.proc onBreak
        lda KEYDIS
        bne @done
        sta BRKKEY
        sta SSFLAG
        sta CRSINH
        sta ATRACT
@done   pla
        rti
.endp

; Called once a frame.
.proc repeatKey
        lda SKSTAT
        and #KEY_UP_BIT
        beq @held
        lda #0
        sta SRTIMR
        lda KEYDEL
        beq @done
        dec KEYDEL
@done   rts

@held   lda SRTIMR
        beq @done
        dec SRTIMR
        bne @done
        lda KEYREP
        sta SRTIMR
        lda KBCODE
        sta CH
        rts
.endp

; Y = ERR_BREAK, with N set, once for each press of Break; else STATUS_OK. Keeps A.
.proc takeBreak
        ldy BRKKEY
        beq @pressed
        ldy #STATUS_OK
        rts
@pressed
        dec BRKKEY
        ldy #ERR_BREAK
        rts
.endp

; Waits for a key that stands for a character, and returns that in A.
.proc keyboardGet
@wait   lda #EOL
        jsr takeBreak
        bmi @done
        ldy CH
        cpy #NO_KEY
        beq @wait
        sty HOLDCH
        lda #NO_KEY
        sta CH
        cpy #SHIFT | CONTROL
        bcs @wait
        lda NOCLIK
        bne @look
        ldx #CLICK_CYCLES
        jsr buzz

@look   lda (KEYDEF),y
        cmp #NONE
        bcc @letter
        cmp #LAST_SPECIAL + 1
        bcs @invert
        cmp #FILE_END
        beq @end
        jsr changeMode
        jmp @wait

@letter cmp #'a'
        bcc @invert
        cmp #'z' + 1
        bcs @invert
        tya
        ora SHFLOK
        tay
        lda (KEYDEF),y
@invert jsr findControl
        beq @ok
        eor INVFLG
@ok     sta ATACHR
        ldy #STATUS_OK
@done   rts

@end    lda #EOL
        ldy #ERR_END_OF_FILE
        rts
.endp

; Obeys the inverse or Caps key whose table entry is in A.
.proc changeMode
        cmp #CTRL_LOCK + 1
        bcs @done
        and #$FF ^ NONE
        .dispatch @done, @inverse, @caps, @capitals, @control
@inverse
        lda INVFLG
        eor #$80
        sta INVFLG
@done   rts
@caps   lda SHFLOK
        beq @capitals
        lda #0
        beq @lock
@control
        lda #CONTROL
        bne @lock
@capitals
        lda #SHIFT
@lock   sta SHFLOK
        rts
.endp

; Moves the console speaker out and back X times, at about 500 Hz. Keeps Y.
.proc buzz
@cycle  lda #0
        jsr @half
        lda #8
        jsr @half
        dex
        bne @cycle
        rts

@half   sta CONSOL
        lda #16
        sec
@line   sta WSYNC
        sbc #1
        bne @line
        rts
.endp

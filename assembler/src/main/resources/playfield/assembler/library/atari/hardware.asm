; Names for the hardware registers of the 800XL and 130XE, and for the OS's variables,
; vectors and entry points. List it beside your own Modules:
;
;     modules { "main.asm" "atari/hardware.asm" }
;
; It takes no memory. The machine's own file already gives every Module PORTB, RTCLOK,
; SDMCTL, SDLSTL, SDLSTH, CH, SETVBV and XITVBV, so those are not repeated here.

; GTIA, written: players, missiles and colours

HPOSP0 = $D000 ; Write: horizontal position of player 0; the normal playfield spans 48 to 207
HPOSP1 = $D001 ; Write: horizontal position of player 1; the normal playfield spans 48 to 207
HPOSP2 = $D002 ; Write: horizontal position of player 2; the normal playfield spans 48 to 207
HPOSP3 = $D003 ; Write: horizontal position of player 3; the normal playfield spans 48 to 207
HPOSM0 = $D004 ; Write: horizontal position of missile 0
HPOSM1 = $D005 ; Write: horizontal position of missile 1
HPOSM2 = $D006 ; Write: horizontal position of missile 2
HPOSM3 = $D007 ; Write: horizontal position of missile 3
SIZEP0 = $D008 ; Write: width of player 0. 0 normal, 1 double, 3 quadruple
SIZEP1 = $D009 ; Write: width of player 1. 0 normal, 1 double, 3 quadruple
SIZEP2 = $D00A ; Write: width of player 2. 0 normal, 1 double, 3 quadruple
SIZEP3 = $D00B ; Write: width of player 3. 0 normal, 1 double, 3 quadruple
SIZEM  = $D00C ; Write: missile widths, two bits each from missile 0 up. 0 normal, 1 double, 3 quadruple
GRAFP0 = $D00D ; Write: the eight pixels of player 0, when DMA does not supply them
GRAFP1 = $D00E ; Write: the eight pixels of player 1, when DMA does not supply them
GRAFP2 = $D00F ; Write: the eight pixels of player 2, when DMA does not supply them
GRAFP3 = $D010 ; Write: the eight pixels of player 3, when DMA does not supply them
GRAFM  = $D011 ; Write: missile pixels, two bits each from missile 0 up, when DMA does not supply them
COLPM0 = $D012 ; Write: colour of player and missile 0. Bits 7-4 hue, 3-1 luminance. Shadow PCOLR0
COLPM1 = $D013 ; Write: colour of player and missile 1. Bits 7-4 hue, 3-1 luminance. Shadow PCOLR1
COLPM2 = $D014 ; Write: colour of player and missile 2. Bits 7-4 hue, 3-1 luminance. Shadow PCOLR2
COLPM3 = $D015 ; Write: colour of player and missile 3. Bits 7-4 hue, 3-1 luminance. Shadow PCOLR3
COLPF0 = $D016 ; Write: playfield colour 0. Bits 7-4 hue, 3-1 luminance. Shadow COLOR0
COLPF1 = $D017 ; Write: playfield colour 1, and the luminance of GRAPHICS 0 and 8 pixels. Shadow COLOR1
COLPF2 = $D018 ; Write: playfield colour 2, and the paper of GRAPHICS 0 and 8. Shadow COLOR2
COLPF3 = $D019 ; Write: playfield colour 3, and the fifth player. Bits 7-4 hue, 3-1 luminance. Shadow COLOR3
COLBK  = $D01A ; Write: background and border colour. Bits 7-4 hue, 3-1 luminance. Shadow COLOR4
PRIOR  = $D01B ; Write: bits 7-6 GTIA mode, 5 blend players, 4 fifth player, 3-0 priority. Shadow GPRIOR
VDELAY = $D01C ; Write: move two-line objects down a scan line. Bits 7-4 players 3-0, bits 3-0 missiles 3-0
GRACTL = $D01D ; Write: bit 2 latch triggers, 1 take players from DMA, 0 take missiles from DMA
HITCLR = $D01E ; Write: any value clears every collision register
CONSOL = $D01F ; Read: bit 2 Option, 1 Select, 0 Start, each 0 while held. Write: bit 3 moves the speaker
.export HPOSP0, HPOSP1, HPOSP2, HPOSP3, HPOSM0, HPOSM1, HPOSM2, HPOSM3, SIZEP0, SIZEP1, SIZEP2, SIZEP3, SIZEM
.export GRAFP0, GRAFP1, GRAFP2, GRAFP3, GRAFM, COLPM0, COLPM1, COLPM2, COLPM3, COLPF0, COLPF1, COLPF2, COLPF3
.export COLBK, PRIOR, VDELAY, GRACTL, HITCLR, CONSOL

; GTIA, read: collisions, triggers and the video standard

M0PF  = $D000 ; Read: bits 3-0 say which playfield colours missile 0 has touched
M1PF  = $D001 ; Read: bits 3-0 say which playfield colours missile 1 has touched
M2PF  = $D002 ; Read: bits 3-0 say which playfield colours missile 2 has touched
M3PF  = $D003 ; Read: bits 3-0 say which playfield colours missile 3 has touched
P0PF  = $D004 ; Read: bits 3-0 say which playfield colours player 0 has touched
P1PF  = $D005 ; Read: bits 3-0 say which playfield colours player 1 has touched
P2PF  = $D006 ; Read: bits 3-0 say which playfield colours player 2 has touched
P3PF  = $D007 ; Read: bits 3-0 say which playfield colours player 3 has touched
M0PL  = $D008 ; Read: bits 3-0 say which players missile 0 has touched
M1PL  = $D009 ; Read: bits 3-0 say which players missile 1 has touched
M2PL  = $D00A ; Read: bits 3-0 say which players missile 2 has touched
M3PL  = $D00B ; Read: bits 3-0 say which players missile 3 has touched
P0PL  = $D00C ; Read: bits 3-0 say which players player 0 has touched
P1PL  = $D00D ; Read: bits 3-0 say which players player 1 has touched
P2PL  = $D00E ; Read: bits 3-0 say which players player 2 has touched
P3PL  = $D00F ; Read: bits 3-0 say which players player 3 has touched
TRIG0 = $D010 ; Read: the button of joystick 0, 0 while held. Shadow STRIG0
TRIG1 = $D011 ; Read: the button of joystick 1, 0 while held. Shadow STRIG1
TRIG2 = $D012 ; Read: always 1 on an XL; the button of joystick 2 on an 800
TRIG3 = $D013 ; Read: 1 while a cartridge is in on an XL; the button of joystick 3 on an 800
PAL   = $D014 ; Read: bits 3-1 are clear on a PAL machine and set on an NTSC one
.export M0PF, M1PF, M2PF, M3PF, P0PF, P1PF, P2PF, P3PF, M0PL, M1PL, M2PL, M3PL, P0PL, P1PL, P2PL, P3PL, TRIG0
.export TRIG1, TRIG2, TRIG3, PAL

; POKEY, written: sound, timers and the serial port

AUDF1  = $D200 ; Write: period of sound channel 1 and timer 1; a larger value is a lower note
AUDC1  = $D201 ; Write: channel 1. Bits 7-5 distortion ($A0 is a pure tone), 4 volume only, 3-0 volume
AUDF2  = $D202 ; Write: period of sound channel 2 and timer 2; the high byte when joined to channel 1
AUDC2  = $D203 ; Write: channel 2. Bits 7-5 distortion ($A0 is a pure tone), 4 volume only, 3-0 volume
AUDF3  = $D204 ; Write: period of sound channel 3; a larger value is a lower note
AUDC3  = $D205 ; Write: channel 3. Bits 7-5 distortion ($A0 is a pure tone), 4 volume only, 3-0 volume
AUDF4  = $D206 ; Write: period of sound channel 4 and timer 4; the high byte when joined to channel 3
AUDC4  = $D207 ; Write: channel 4. Bits 7-5 distortion ($A0 is a pure tone), 4 volume only, 3-0 volume
AUDCTL = $D208 ; Write: bit 7 9-bit noise, 6/5 channel 1/3 at 1.79 MHz, 4 join 1+2, 3 join 3+4, 2/1 filter 1/2, 0 15 kHz
STIMER = $D209 ; Write: any value restarts all four timers
SKRES  = $D20A ; Write: any value clears the error bits 7-5 of SKSTAT
POTGO  = $D20B ; Write: any value starts a paddle scan
SEROUT = $D20D ; Write: the next byte for the serial bus
IRQEN  = $D20E ; Write: allow IRQs. Bit 7 Break, 6 key, 5 byte in, 4 byte out, 3 all sent, 2-0 timers 4, 2, 1. Shadow POKMSK
SKCTL  = $D20F ; Write: bit 7 force break, 6-4 serial clocks, 3 two-tone, 2 fast paddles, 1-0 keyboard on. Shadow SSKCTL
.export AUDF1, AUDC1, AUDF2, AUDC2, AUDF3, AUDC3, AUDF4, AUDC4, AUDCTL, STIMER, SKRES, POTGO, SEROUT, IRQEN
.export SKCTL

; POKEY, read: paddles, keyboard and the serial port

POT0   = $D200 ; Read: position of paddle 0, 0 to 228. Shadow PADDL0
POT1   = $D201 ; Read: position of paddle 1, 0 to 228. Shadow PADDL1
POT2   = $D202 ; Read: position of paddle 2, 0 to 228. Shadow PADDL2
POT3   = $D203 ; Read: position of paddle 3, 0 to 228. Shadow PADDL3
POT4   = $D204 ; Read: position of paddle 4, 0 to 228. Shadow PADDL4
POT5   = $D205 ; Read: position of paddle 5, 0 to 228. Shadow PADDL5
POT6   = $D206 ; Read: position of paddle 6, 0 to 228. Shadow PADDL6
POT7   = $D207 ; Read: position of paddle 7, 0 to 228. Shadow PADDL7
ALLPOT = $D208 ; Read: a bit for each paddle, 1 while its scan is still running
KBCODE = $D209 ; Read: the last key. Bit 7 Control, 6 Shift, 5-0 key code. Shadow CH
RANDOM = $D20A ; Read: a random byte from the noise generator
SERIN  = $D20D ; Read: the last byte from the serial bus
IRQST  = $D20E ; Read: pending IRQs as 0 bits. Bit 7 Break, 6 key, 5 byte in, 4 byte out, 3 all sent, 2-0 timers 4, 2, 1
SKSTAT = $D20F ; Read: 0 bits mean 7 frame error, 6 key overrun, 5 serial overrun, 4 line low, 3 Shift, 2 key held, 1 busy
.export POT0, POT1, POT2, POT3, POT4, POT5, POT6, POT7, ALLPOT, KBCODE, RANDOM, SERIN, IRQST, SKSTAT

; PIA: joysticks and bus control lines

PORTA = $D300 ; Joystick 1 in bits 7-4 and 0 in bits 3-0: right, left, down, up, each 0 while held. Shadows STICK0, STICK1
PACTL = $D302 ; Port A control. Bit 7 proceed IRQ, 3 cassette motor off, 2 PORTA is data (not direction), 0 allow IRQ
PBCTL = $D303 ; Port B control. Bit 7 interrupt IRQ, 3 command line idle, 2 PORTB is data (not direction), 0 allow IRQ
.export PORTA, PACTL, PBCTL

; ANTIC: the display

DMACTL = $D400 ; Write: bit 5 display list, 4 one-line players, 3 players, 2 missiles, 1-0 width (2 normal). Shadow SDMCTL
CHACTL = $D401 ; Write: bit 2 text upside down, 1 invert and 0 blank the characters from 128 up. Shadow CHACT
DLISTL = $D402 ; Write: display list address, low byte. Shadow SDLSTL
DLISTH = $D403 ; Write: display list address, high byte. Shadow SDLSTH
HSCROL = $D404 ; Write: bits 3-0 move lines marked DL_HSCROL right by that many colour clocks
VSCROL = $D405 ; Write: bits 3-0 move lines marked DL_VSCROL up by that many scan lines
PMBASE = $D407 ; Write: page of player-missile memory, on a 1 KB boundary (2 KB for one-line players)
CHBASE = $D409 ; Write: page of the character set, on a 1 KB boundary (512 bytes in modes 6 and 7). Shadow CHBAS
WSYNC  = $D40A ; Write: any value halts the CPU until the end of the scan line
VCOUNT = $D40B ; Read: the current scan line divided by two
PENH   = $D40C ; Read: horizontal position of the light pen. Shadow LPENH
PENV   = $D40D ; Read: vertical position of the light pen. Shadow LPENV
NMIEN  = $D40E ; Write: bit 7 allows display list interrupts, bit 6 the vertical blank
NMIRES = $D40F ; Write: any value clears NMIST
NMIST  = $D40F ; Read: cause of the last NMI. Bit 7 display list, 6 vertical blank, 5 the Reset key of an 800
.export DMACTL, CHACTL, DLISTL, DLISTH, HSCROL, VSCROL, PMBASE, CHBASE, WSYNC, VCOUNT, PENH, PENV, NMIEN, NMIRES
.export NMIST

; OS, zero page: start-up and interrupts

LNFLG  = $00 ; Scratch for start-up
NGFLAG = $01 ; 1 once start-up has found the memory good
CASINI = $02 ; Word: routine called at each Reset after a cassette boot (BOOTQ bit 1)
RAMLO  = $04 ; Word: scratch pointer for start-up and the disk boot
TRAMSZ = $06 ; Scratch for start-up; afterwards 1 if a cartridge is present
CMCMD  = $07 ; Command flag of the modem handlers
WARMST = $08 ; 0 during a cold start, $FF after Reset
BOOTQ  = $09 ; What has booted, BOOT? in the manuals. Bit 1 cassette, 0 disk
DOSVEC = $0A ; Word: where the booted program starts, and where a program goes to leave for DOS
DOSINI = $0C ; Word: routine called after a disk boot and at each Reset (BOOTQ bit 0)
APPMHI = $0E ; Word: the program's highest address; S: and E: refuse to put the screen below it
POKMSK = $10 ; Shadow of IRQEN, which cannot be read. Write both
BRKKEY = $11 ; 0 once Break has been pressed
ATRACT = $4D ; Attract timer, up by one every 256 frames; colours cycle from 128. Write 0 to hold it off
DRKMSK = $4E ; Mask for colour shadows: $FE, or $F6 in attract mode
COLRSH = $4F ; Value that colour shadows are exclusive-ored with in attract mode, else 0
CRITIC = $42 ; Non-zero skips the second stage of the vertical blank, and the deferred routine
PALNTS = $62 ; 0 on NTSC, 1 on PAL
RAMTOP = $6A ; Number of pages of RAM; the screen is built below it
.export LNFLG, NGFLAG, CASINI, RAMLO, TRAMSZ, CMCMD, WARMST, BOOTQ, DOSVEC, DOSINI, APPMHI, POKMSK, BRKKEY
.export ATRACT, DRKMSK, COLRSH, CRITIC, PALNTS, RAMTOP

; OS, zero page: CIO's copy of the current IOCB

BUFADR = $15 ; Word: scratch pointer for DSKINV
ICCOMT = $17 ; Scratch for CIO's command
DSKFMS = $18 ; Word: pointer kept for DOS's file manager
DSKUTL = $1A ; Word: pointer kept for DOS's utilities
ABUFPT = $1C ; Four bytes reserved for the OS
ICHIDZ = $20 ; ICHID of the current CIO call
ICDNOZ = $21 ; ICDNO of the current CIO call
ICCOMZ = $22 ; ICCOM of the current CIO call
ICSTAZ = $23 ; ICSTA of the current CIO call
ICBALZ = $24 ; ICBAL of the current CIO call
ICBAHZ = $25 ; ICBAH of the current CIO call
ICPTLZ = $26 ; ICPTL of the current CIO call
ICPTHZ = $27 ; ICPTH of the current CIO call
ICBLLZ = $28 ; ICBLL of the current CIO call
ICBLHZ = $29 ; ICBLH of the current CIO call
ICAX1Z = $2A ; ICAX1 of the current CIO call
ICAX2Z = $2B ; ICAX2 of the current CIO call
ICSPRZ = $2C ; Word: scratch pointer for CIO
ICIDNO = $2E ; IOCB number times 16 of the current CIO call
CIOCHR = $2F ; The byte that CIO is moving
.export BUFADR, ICCOMT, DSKFMS, DSKUTL, ABUFPT, ICHIDZ, ICDNOZ, ICCOMZ, ICSTAZ, ICBALZ, ICBAHZ, ICPTLZ, ICPTHZ
.export ICBLLZ, ICBLHZ, ICAX1Z, ICAX2Z, ICSPRZ, ICIDNO, CIOCHR

; OS, zero page: the serial bus

STATUS = $30 ; Status of the current SIO call
CHKSUM = $31 ; Running checksum of the serial frame
BUFRLO = $32 ; Address of the next serial byte, low
BUFRHI = $33 ; Address of the next serial byte, high
BFENLO = $34 ; Address just past the serial buffer, low
BFENHI = $35 ; Address just past the serial buffer, high
LTEMP  = $36 ; Word: scratch for the handler loader
BUFRFL = $38 ; Non-zero once the serial buffer is full and only the checksum is to come
RECVDN = $39 ; Non-zero once a serial frame has been received
XMTDON = $3A ; Non-zero once a serial frame has been sent
CHKSNT = $3B ; Non-zero once the checksum has been sent
NOCKSM = $3C ; Non-zero when no checksum follows the bytes being received
BPTR   = $3D ; Index into the cassette buffer
FTYPE  = $3E ; Cassette gaps: bit 7 set for short ones
FEOF   = $3F ; Non-zero at the end of a cassette file
FREQ   = $40 ; Number of beeps that the cassette handler has left
SOUNDR = $41 ; 0 makes serial transfers silent
FMSZPG = $43 ; Seven bytes kept for DOS's file manager
ZCHAIN = $4A ; Word: scratch for the chain of loaded handlers
.export STATUS, CHKSUM, BUFRLO, BUFRHI, BFENLO, BFENHI, LTEMP, BUFRFL, RECVDN, XMTDON, CHKSNT, NOCKSM, BPTR
.export FTYPE, FEOF, FREQ, SOUNDR, FMSZPG, ZCHAIN

; OS, zero page: screen, editor and keyboard

DSTAT  = $4C ; Status of the current S:, E: or K: call
TMPCHR = $50 ; Scratch for S:
HOLD1  = $51 ; Scratch for S:
LMARGN = $52 ; Left margin of the text screen; starts as 2
RMARGN = $53 ; Right margin of the text screen; starts as 39
ROWCRS = $54 ; Cursor row
COLCRS = $55 ; Word: cursor column
DINDEX = $57 ; The GRAPHICS mode that S: draws in, 0 to 15
SAVMSC = $58 ; Word: address of the top left of the screen
OLDROW = $5A ; Row where the next line starts
OLDCOL = $5B ; Word: column where the next line starts
OLDCHR = $5D ; The screen code under the cursor
OLDADR = $5E ; Word: screen address of the cursor
FKDEF  = $60 ; Word: table of the eight codes of F1 to F4, plain and shifted
LOGCOL = $63 ; Cursor position in the logical line, 0 to 119
ADRESS = $64 ; Word: scratch pointer for S: and E:
TOADR  = $66 ; Word: scratch pointer for S: and E:
FRMADR = $68 ; Word: scratch pointer for S: and E:
BUFCNT = $6B ; Characters of the entered line that E: has yet to hand over
BUFSTR = $6C ; Row, then column, where E: input began
BITMSK = $6E ; Scratch for S: and E:
SHFAMT = $6F ; Scratch for S: how far the pixel is from the right of its byte
ROWAC  = $70 ; Word: scratch for drawing lines
COLAC  = $72 ; Word: scratch for drawing lines
ENDPT  = $74 ; Word: scratch for drawing lines
DELTAR = $76 ; Height of the line being drawn
DELTAC = $77 ; Word: width of the line being drawn
KEYDEF = $79 ; Word: table of 192 bytes that turns key codes into ATASCII
SWPFLG = $7B ; $FF while the text window's cursor is swapped with the graphics cursor
HOLDCH = $7C ; The key code that K: is working on
INSDAT = $7D ; Scratch for E:
COUNTR = $7E ; Word: steps left of the line being drawn
.export DSTAT, TMPCHR, HOLD1, LMARGN, RMARGN, ROWCRS, COLCRS, DINDEX, SAVMSC, OLDROW, OLDCOL, OLDCHR, OLDADR
.export FKDEF, LOGCOL, ADRESS, TOADR, FRMADR, BUFCNT, BUFSTR, BITMSK, SHFAMT, ROWAC, COLAC, ENDPT, DELTAR
.export DELTAC, KEYDEF, SWPFLG, HOLDCH, INSDAT, COUNTR

; OS, zero page: floating point. Free for a program that does not call the pack

FR0     = $D4 ; Floating-point register 0, six bytes: first operand and result
FRE     = $DA ; Six bytes that extend FR0 in a multiplication or division
FR1     = $E0 ; Floating-point register 1, six bytes: second operand
FR2     = $E6 ; Six bytes of floating-point scratch
FRX     = $EC ; Floating-point scratch
EEXP    = $ED ; Floating-point scratch: exponent
NSIGN   = $EE ; Floating-point scratch: sign of the number
ESIGN   = $EF ; Floating-point scratch: sign of the exponent
FCHRFLG = $F0 ; Floating-point scratch: first-character flag
DIGRT   = $F1 ; Floating-point scratch: digit count
CIX     = $F2 ; Index into the text at INBUFF
INBUFF  = $F3 ; Word: the text that AFP reads and FASC wrote
ZTEMP1  = $F5 ; Word: floating-point scratch
ZTEMP4  = $F7 ; Word: floating-point scratch
ZTEMP3  = $F9 ; Word: floating-point scratch
RADFLG  = $FB ; BASIC's angles: 0 radians, 6 degrees
FLPTR   = $FC ; Word: the number that FLD0P, FLD1P and FST0P use
FPTR2   = $FE ; Word: floating-point scratch pointer
.export FR0, FRE, FR1, FR2, FRX, EEXP, NSIGN, ESIGN, FCHRFLG, DIGRT, CIX, INBUFF, ZTEMP1, ZTEMP4, ZTEMP3, RADFLG
.export FLPTR, FPTR2

; OS: interrupt vectors and timers

VDSLST = $0200 ; Vector: display list interrupt. Save what you change and end with rti
VPRCED = $0202 ; Vector: serial bus proceed IRQ. A is on the stack; end with pla, rti
VINTER = $0204 ; Vector: serial bus interrupt IRQ. A is on the stack; end with pla, rti
VBREAK = $0206 ; Vector: the brk instruction. A is on the stack; end with pla, rti
VKEYBD = $0208 ; Vector: keyboard IRQ. A is on the stack; end with pla, rti
VSERIN = $020A ; Vector: serial byte received IRQ. A is on the stack; end with pla, rti
VSEROR = $020C ; Vector: serial byte wanted IRQ. A is on the stack; end with pla, rti
VSEROC = $020E ; Vector: serial output complete IRQ. A is on the stack; end with pla, rti
VTIMR1 = $0210 ; Vector: POKEY timer 1 IRQ. A is on the stack; end with pla, rti
VTIMR2 = $0212 ; Vector: POKEY timer 2 IRQ. A is on the stack; end with pla, rti
VTIMR4 = $0214 ; Vector: POKEY timer 4 IRQ. A is on the stack; end with pla, rti
VIMIRQ = $0216 ; Vector: every IRQ, before the OS looks for its cause. Nothing has been saved
CDTMV1 = $0218 ; Word: frames until CDTMA1 is called; SIO uses it. Set it with SETVBV, A = 1
CDTMV2 = $021A ; Word: frames until CDTMA2 is called. Set it with SETVBV, A = 2
CDTMV3 = $021C ; Word: frames until CDTMF3 is cleared. Set it with SETVBV, A = 3
CDTMV4 = $021E ; Word: frames until CDTMF4 is cleared. Set it with SETVBV, A = 4
CDTMV5 = $0220 ; Word: frames until CDTMF5 is cleared. Set it with SETVBV, A = 5
VVBLKI = $0222 ; Vector: immediate vertical blank; end with jmp SYSVBV. Set it with SETVBV, A = 6
VVBLKD = $0224 ; Vector: deferred vertical blank; end with jmp XITVBV. Set it with SETVBV, A = 7
CDTMA1 = $0226 ; Vector: called when CDTMV1 reaches zero; end with rts
CDTMA2 = $0228 ; Vector: called when CDTMV2 reaches zero; end with rts
CDTMF3 = $022A ; Cleared when CDTMV3 reaches zero
CDTMF4 = $022C ; Cleared when CDTMV4 reaches zero
INTEMP = $022D ; Scratch for SETVBV
CDTMF5 = $022E ; Cleared when CDTMV5 reaches zero
BRKKY  = $0236 ; Vector: Break key IRQ. A is on the stack; end with pla, rti
VPIRQ  = $0238 ; Vector: parallel bus IRQ
.export VDSLST, VPRCED, VINTER, VBREAK, VKEYBD, VSERIN, VSEROR, VSEROC, VTIMR1, VTIMR2, VTIMR4, VIMIRQ, CDTMV1
.export CDTMV2, CDTMV3, CDTMV4, CDTMV5, VVBLKI, VVBLKD, CDTMA1, CDTMA2, CDTMF3, CDTMF4, INTEMP, CDTMF5, BRKKY
.export VPIRQ

; OS: shadows. The vertical blank copies them to or from their registers

SSKCTL = $0232 ; Shadow of SKCTL, which cannot be read. Write both
LPENH  = $0234 ; Shadow of PENH: horizontal position of the light pen
LPENV  = $0235 ; Shadow of PENV: vertical position of the light pen
GPRIOR = $026F ; Shadow of PRIOR: bits 7-6 GTIA mode, 5 blend players, 4 fifth player, 3-0 priority
PADDL0 = $0270 ; Shadow of POT0: position of paddle 0, 0 to 228
PADDL1 = $0271 ; Shadow of POT1: position of paddle 1, 0 to 228
PADDL2 = $0272 ; Shadow of POT2: position of paddle 2, 0 to 228
PADDL3 = $0273 ; Shadow of POT3: position of paddle 3, 0 to 228
PADDL4 = $0274 ; Shadow of POT4: position of paddle 4, 0 to 228
PADDL5 = $0275 ; Shadow of POT5: position of paddle 5, 0 to 228
PADDL6 = $0276 ; Shadow of POT6: position of paddle 6, 0 to 228
PADDL7 = $0277 ; Shadow of POT7: position of paddle 7, 0 to 228
STICK0 = $0278 ; Shadow of PORTA for joystick 0. Bit 3 right, 2 left, 1 down, 0 up, each 0 while held
STICK1 = $0279 ; Shadow of PORTA for joystick 1. Bit 3 right, 2 left, 1 down, 0 up, each 0 while held
STICK2 = $027A ; Joystick 2 of an 800; a copy of STICK0 on an XL
STICK3 = $027B ; Joystick 3 of an 800; a copy of STICK1 on an XL
PTRIG0 = $027C ; The button of paddle 0, from PORTA; 0 while held
PTRIG1 = $027D ; The button of paddle 1, from PORTA; 0 while held
PTRIG2 = $027E ; The button of paddle 2, from PORTA; 0 while held
PTRIG3 = $027F ; The button of paddle 3, from PORTA; 0 while held
PTRIG4 = $0280 ; The button of paddle 4, from PORTA; 0 while held
PTRIG5 = $0281 ; The button of paddle 5, from PORTA; 0 while held
PTRIG6 = $0282 ; The button of paddle 6, from PORTA; 0 while held
PTRIG7 = $0283 ; The button of paddle 7, from PORTA; 0 while held
STRIG0 = $0284 ; Shadow of TRIG0: the button of joystick 0, 0 while held
STRIG1 = $0285 ; Shadow of TRIG1: the button of joystick 1, 0 while held
STRIG2 = $0286 ; The button of joystick 2 of an 800; a copy of STRIG0 on an XL
STRIG3 = $0287 ; The button of joystick 3 of an 800; a copy of STRIG1 on an XL
PCOLR0 = $02C0 ; Shadow of COLPM0: colour of player and missile 0
PCOLR1 = $02C1 ; Shadow of COLPM1: colour of player and missile 1
PCOLR2 = $02C2 ; Shadow of COLPM2: colour of player and missile 2
PCOLR3 = $02C3 ; Shadow of COLPM3: colour of player and missile 3
COLOR0 = $02C4 ; Shadow of COLPF0: playfield colour 0
COLOR1 = $02C5 ; Shadow of COLPF1: playfield colour 1, and the luminance of GRAPHICS 0 text
COLOR2 = $02C6 ; Shadow of COLPF2: playfield colour 2, and the paper of GRAPHICS 0
COLOR3 = $02C7 ; Shadow of COLPF3: playfield colour 3
COLOR4 = $02C8 ; Shadow of COLBK: background and border colour
CHACT  = $02F3 ; Shadow of CHACTL: bit 2 text upside down, 1 invert and 0 blank the characters from 128 up
CHBAS  = $02F4 ; Shadow of CHBASE: page of the character set; starts as $E0
.export SSKCTL, LPENH, LPENV, GPRIOR, PADDL0, PADDL1, PADDL2, PADDL3, PADDL4, PADDL5, PADDL6, PADDL7, STICK0
.export STICK1, STICK2, STICK3, PTRIG0, PTRIG1, PTRIG2, PTRIG3, PTRIG4, PTRIG5, PTRIG6, PTRIG7, STRIG0, STRIG1
.export STRIG2, STRIG3, PCOLR0, PCOLR1, PCOLR2, PCOLR3, COLOR0, COLOR1, COLOR2, COLOR3, COLOR4, CHACT, CHBAS

; OS: keyboard

SRTIMR = $022B ; Frames until the held key repeats
KEYDIS = $026D ; Non-zero makes the OS ignore the keyboard
INVFLG = $02B6 ; $80 while the inverse key is on, else 0
SHFLOK = $02BE ; Caps lock: 0 off, $40 capitals, $80 control characters
KRPDEL = $02D9 ; Frames before a held key first repeats
KEYREP = $02DA ; Frames between repeats of a held key
NOCLIK = $02DB ; Non-zero silences the key click
HELPFG = $02DC ; 17 after Help, 81 with Shift, 145 with Control. The program clears it
KEYDEL = $02F1 ; Frames until the same key is accepted again
CH1    = $02F2 ; Code of the key before the one in CH
SSFLAG = $02FF ; Non-zero pauses screen output; Control-1 turns it on and off
SUPERF = $03E8 ; Non-zero while E: must obey the key's control code whatever ESCFLG and DSPFLG say
.export SRTIMR, KEYDIS, INVFLG, SHFLOK, KRPDEL, KEYREP, NOCLIK, HELPFG, KEYDEL, CH1, SSFLAG, SUPERF

; OS: screen and editor

CHSALT = $026B ; Page of the other character set; starts as $CC
VSFLAG = $026C ; Scan lines left of a fine scroll
FINE   = $026E ; Non-zero asks E: for fine scrolling when it is opened
TXTROW = $0290 ; Cursor row in the text window
TXTCOL = $0291 ; Word: cursor column in the text window
TINDEX = $0293 ; The GRAPHICS mode of the text window, which is 0
TXTMSC = $0294 ; Word: address of the top left of the text window
TXTOLD = $0296 ; Six bytes: OLDROW to OLDADR for the text window
HOLD3  = $029D ; Scratch for S: and E:
SUBTMP = $029E ; Scratch for S: and E:
HOLD2  = $029F ; Scratch for S: and E:
DMASK  = $02A0 ; The bits of a screen byte that the current pixel takes
TMPLBT = $02A1 ; Scratch for S: and E:
ESCFLG = $02A2 ; $80 after Escape: the next control character is shown and not obeyed
TABMAP = $02A3 ; Fifteen bytes: a bit for each tab stop of the logical line, column 0 in bit 7
LOGMAP = $02B2 ; Four bytes: a bit for each row that starts a logical line, row 0 in bit 7
FILFLG = $02B7 ; Non-zero while the line being drawn also fills
TMPROW = $02B8 ; Scratch for the cursor row
TMPCOL = $02B9 ; Word: scratch for the cursor column
SCRFLG = $02BB ; Number of rows that the last E: output scrolled
HOLD4  = $02BC ; Scratch for S: and E:
BOTSCR = $02BF ; Rows of text: 24, 4 with a text window, or 0
DMASAV = $02DD ; SDMCTL from before the screen was switched off from the keyboard
CRSINH = $02F0 ; Non-zero hides the text cursor from its next move
NEWROW = $02F5 ; Row where the line being drawn ends
NEWCOL = $02F6 ; Word: column where the line being drawn ends
ROWINC = $02F8 ; Vertical direction of the line being drawn, 1 or -1
COLINC = $02F9 ; Horizontal direction of the line being drawn, 1 or -1
CHAR   = $02FA ; The last screen code or pixel written or read
ATACHR = $02FB ; The last character written or read, and the colour that lines are drawn in
FILDAT = $02FD ; The colour that CIO_FILL fills with
DSPFLG = $02FE ; Non-zero shows control characters, apart from EOL, and does not obey them
DERRF  = $03EC ; Non-zero when the screen could not be opened
.export CHSALT, VSFLAG, FINE, TXTROW, TXTCOL, TINDEX, TXTMSC, TXTOLD, HOLD3, SUBTMP, HOLD2, DMASK, TMPLBT
.export ESCFLG, TABMAP, LOGMAP, FILFLG, TMPROW, TMPCOL, SCRFLG, HOLD4, BOTSCR, DMASAV, CRSINH, NEWROW, NEWCOL
.export ROWINC, COLINC, CHAR, ATACHR, FILDAT, DSPFLG, DERRF

; OS: start-up, loading and memory

LCOUNT = $0233 ; Counter of the handler loader
DFLAGS = $0240 ; First byte of the boot sector
DBSECT = $0241 ; Number of boot sectors
BOOTAD = $0242 ; Word: where the boot sectors load
COLDST = $0244 ; Non-zero turns Reset into a cold start
RECLEN = $0245 ; Record length of the handler loader
PDVMSK = $0247 ; A bit for each parallel bus device present
SHPDVS = $0248 ; Shadow of the parallel bus select register
PDIMSK = $0249 ; A bit for each parallel bus device that may interrupt
RELADR = $024A ; Word: scratch for the handler loader
PPTMPA = $024C ; A during a parallel bus call
PPTMPX = $024D ; X during a parallel bus call
HIBYTE = $0288 ; Scratch for the handler loader
JVECK  = $028C ; Word: scratch vector of the IRQ dispatcher
RUNADR = $02C9 ; Word: start address from the handler loader
HIUSED = $02CB ; Word: first free address after a loaded handler
ZHIUSE = $02CD ; Word: first free zero-page address after a loaded handler
GBYTEA = $02CF ; Word: the handler loader's get-byte routine
LOADAD = $02D1 ; Word: where the handler loader loads
ZLOADA = $02D3 ; Word: where the handler loader loads zero-page bytes
RUNAD  = $02E0 ; Word: where DOS starts a binary file once all of it has loaded
INITAD = $02E2 ; Word: routine that DOS calls as soon as a segment of a binary file sets it
RAMSIZ = $02E4 ; Number of pages of RAM that start-up found
MEMTOP = $02E5 ; Word: the last free byte, just below the display list
MEMLO  = $02E7 ; Word: the first free byte, above the OS and DOS
HNDLOD = $02E9 ; Non-zero lets CIO load a handler from a peripheral
PUPBT1 = $033D ; $5C once the machine has started; anything else makes Reset a cold start
PUPBT2 = $033E ; $93 once the machine has started; anything else makes Reset a cold start
PUPBT3 = $033F ; $25 once the machine has started; anything else makes Reset a cold start
CKEY   = $03E9 ; Non-zero when Start was held at power-on
CASSBT = $03EA ; Non-zero during a cassette boot
CARTCK = $03EB ; Checksum of the cartridge's last bytes; a change makes Reset a cold start
BASICF = $03F8 ; Non-zero keeps BASIC off at Reset
MINTLK = $03F9 ; Reserved for the OS
GINTLK = $03FA ; TRIG3 as start-up found it: 1 with a cartridge
CHLINK = $03FB ; Word: chain of loaded handlers
CARTCS = $BFFA ; Word in a cartridge: where it starts
CART   = $BFFC ; Byte in a cartridge: 0 says that one is present
CARTFG = $BFFD ; Byte in a cartridge: bit 7 run before the OS starts, 2 start it, 0 boot the disk first
CARTAD = $BFFE ; Word in a cartridge: routine that start-up calls first
.export LCOUNT, DFLAGS, DBSECT, BOOTAD, COLDST, RECLEN, PDVMSK, SHPDVS, PDIMSK, RELADR, PPTMPA, PPTMPX, HIBYTE
.export JVECK, RUNADR, HIUSED, ZHIUSE, GBYTEA, LOADAD, ZLOADA, RUNAD, INITAD, RAMSIZ, MEMTOP, MEMLO, HNDLOD
.export PUPBT1, PUPBT2, PUPBT3, CKEY, CASSBT, CARTCK, BASICF, MINTLK, GINTLK, CHLINK, CARTCS, CART, CARTFG
.export CARTAD

; OS: the device control block for SIOV and DSKINV, and SIO's own variables

DDEVIC = $0300 ; Bus number of the device, such as SIO_DISK
DUNIT  = $0301 ; Unit number, from 1
DCOMND = $0302 ; Command, such as SIO_READ
DSTATS = $0303 ; Before the call SIO_RECEIVE, SIO_SEND or 0; after it the status
DBUFLO = $0304 ; Buffer address, low byte
DBUFHI = $0305 ; Buffer address, high byte
DTIMLO = $0306 ; Time that the device may take, in units of 64 frames
DUNUSE = $0307 ; Unused byte of the device control block
DBYTLO = $0308 ; Number of bytes to move, low byte
DBYTHI = $0309 ; Number of bytes to move, high byte
DAUX1  = $030A ; First parameter; the low byte of a sector number
DAUX2  = $030B ; Second parameter; the high byte of a sector number
CDEVIC = $023A ; Command frame: device
CCOMND = $023B ; Command frame: command
CAUX1  = $023C ; Command frame: first parameter
CAUX2  = $023D ; Command frame: second parameter
TEMP   = $023E ; The device's one-byte reply
ERRFLG = $023F ; Non-zero when the device replied with an error
DSKTIM = $0246 ; DTIMLO that DSKINV uses for formatting
WMODE  = $0289 ; Cassette direction: 0 reading, $80 writing
BLIM   = $028A ; Number of data bytes in the cassette buffer
CRETRY = $029C ; Tries left for the command frame
DRETRY = $02BD ; Tries left for the whole SIO operation
DSCTLN = $02D5 ; Word: sector size that DSKINV uses; starts as 128
PBPNT  = $02DE ; Index into the printer buffer
PBUFSZ = $02DF ; Length of a printer record
DVSTAT = $02EA ; Four bytes: the reply to a status command
CBAUDL = $02EE ; Cassette bit period, low byte
CBAUDH = $02EF ; Cassette bit period, high byte
TIMER1 = $030C ; Word: start time for measuring cassette speed
ADDCOR = $030E ; Correction for measuring cassette speed
CASFLG = $030F ; Non-zero while SIO is talking to the cassette
TIMER2 = $0310 ; Word: end time for measuring cassette speed
PTIMOT = $0314 ; DTIMLO that P: uses
TIMFLG = $0317 ; Cleared when SIO's time is up
STACKP = $0318 ; Stack pointer at the start of the SIO call
TSTAT  = $0319 ; Scratch for SIO's status
.export DDEVIC, DUNIT, DCOMND, DSTATS, DBUFLO, DBUFHI, DTIMLO, DUNUSE, DBYTLO, DBYTHI, DAUX1, DAUX2, CDEVIC
.export CCOMND, CAUX1, CAUX2, TEMP, ERRFLG, DSKTIM, WMODE, BLIM, CRETRY, DRETRY, DSCTLN, PBPNT, PBUFSZ, DVSTAT
.export CBAUDL, CBAUDH, TIMER1, ADDCOR, CASFLG, TIMER2, PTIMOT, TIMFLG, STACKP, TSTAT

; OS: CIO. Index the fields of an IOCB with X = its number times 16

HATABS = $031A ; Device table: eleven entries of a letter and the address of its handler table
IOCB   = $0340 ; Eight control blocks of 16 bytes; number 0 is open on E:
ICHID  = $0340 ; IOCB: offset of the device in HATABS, $FF when closed
ICDNO  = $0341 ; IOCB: unit number
ICCOM  = $0342 ; IOCB: command, such as CIO_OPEN
ICSTA  = $0343 ; IOCB: status of the last call
ICBAL  = $0344 ; IOCB: address of the buffer or the file name, low byte
ICBAH  = $0345 ; IOCB: address of the buffer or the file name, high byte
ICPTL  = $0346 ; IOCB: address less one of the device's put-byte routine, low byte
ICPTH  = $0347 ; IOCB: address less one of the device's put-byte routine, high byte
ICBLL  = $0348 ; IOCB: buffer length, and afterwards the bytes moved, low byte. Length 0 moves one byte in A
ICBLH  = $0349 ; IOCB: buffer length, and afterwards the bytes moved, high byte
ICAX1  = $034A ; IOCB: first parameter; to open, OPEN_READ, OPEN_WRITE and the like
ICAX2  = $034B ; IOCB: second parameter; to open S:, the GRAPHICS mode
ICAX3  = $034C ; IOCB: for the device's own use; DOS's sector number, low byte
ICAX4  = $034D ; IOCB: for the device's own use; DOS's sector number, high byte
ICAX5  = $034E ; IOCB: for the device's own use; DOS's byte in the sector
ICAX6  = $034F ; IOCB: for the device's own use
PRNBUF = $03C0 ; The printer's buffer, 40 bytes
CASBUF = $03FD ; The cassette's buffer, 131 bytes; the first boot sector is read into its last 128
LBPR1  = $057E ; Two bytes in front of LBUFF, for a sign and a zero
LBUFF  = $0580 ; Text buffer of the floating-point pack and BASIC
PLYARG = $05E0 ; Six bytes: PLYEVL's argument
FPSCR  = $05E6 ; Six bytes of floating-point scratch
FPSCR1 = $05EC ; Six bytes of floating-point scratch
.export HATABS, IOCB, ICHID, ICDNO, ICCOM, ICSTA, ICBAL, ICBAH, ICPTL, ICPTH, ICBLL, ICBLH, ICAX1, ICAX2, ICAX3
.export ICAX4, ICAX5, ICAX6, PRNBUF, CASBUF, LBPR1, LBUFF, PLYARG, FPSCR, FPSCR1

; OS ROM: character sets and handler tables

CHARSET1 = $E000 ; The standard character set, 1 KB
CHARSET2 = $CC00 ; The international character set, 1 KB
EDITRV   = $E400 ; Handler table of E:. Addresses less one of open, close, get, put, status and special
SCRENV   = $E410 ; Handler table of S:. Addresses less one of open, close, get, put, status and special
KEYBDV   = $E420 ; Handler table of K:. Addresses less one of open, close, get, put, status and special
PRINTV   = $E430 ; Handler table of P:. Addresses less one of open, close, get, put, status and special
CASETV   = $E440 ; Handler table of C:. Addresses less one of open, close, get, put, status and special
.export CHARSET1, CHARSET2, EDITRV, SCRENV, KEYBDV, PRINTV, CASETV

; OS ROM: entry points

DISKIV = $E450 ; Call: reset DSKTIM and DSCTLN
DSKINV = $E453 ; Call: do DCOMND on sector DAUX1 of drive DUNIT with the buffer at DBUFLO. Status in Y, N on error
CIOV   = $E456 ; Call: do the command of the IOCB whose number times 16 is in X. Status in Y, N on error
SIOV   = $E459 ; Call: do the serial bus operation described from DDEVIC on. Status in Y, N on error
SYSVBV = $E45F ; Jump: the OS's part of the vertical blank; ends an immediate routine
SIOINV = $E465 ; Call: set up POKEY and the PIA for the serial bus, which also readies POKEY for sound
SENDEV = $E468 ; Call: set POKEY up to send on the serial bus
INTINV = $E46B ; Call: turn the vertical blank on and display list interrupts off
CIOINV = $E46E ; Call: mark every IOCB closed
BLKBDV = $E471 ; Jump: the memo pad, where the OS goes with nothing to run
WARMSV = $E474 ; Jump: warm start, as Reset does
COLDSV = $E477 ; Jump: cold start, as power-on does
RBLOKV = $E47A ; Call: read a cassette record
CSOPIV = $E47D ; Call: open the cassette for reading
PUPDIV = $E480 ; Jump: the power-on display
SLFTSV = $E483 ; Jump: the self test
PHENTV = $E486 ; Call: add device letter X, with its handler table at A (high) and Y, to HATABS. Carry set if not added
PHUNLV = $E489 ; Call: unlink a loaded handler
PHINIV = $E48C ; Call: initialise a loaded handler
.export DISKIV, DSKINV, CIOV, SIOV, SYSVBV, SIOINV, SENDEV, INTINV, CIOINV, BLKBDV, WARMSV, COLDSV, RBLOKV
.export CSOPIV, PUPDIV, SLFTSV, PHENTV, PHUNLV, PHINIV

; OS ROM: floating point. Carry set reports an error

AFP     = $D800 ; Call: FR0 = the number written at INBUFF + CIX; CIX moves past it
FASC    = $D8E6 ; Call: write FR0 as text at INBUFF, with bit 7 set on the last character
IFP     = $D9AA ; Call: FR0 = the unsigned word in FR0
FPI     = $D9D2 ; Call: the unsigned word in FR0 = FR0, rounded
ZFR0    = $DA44 ; Call: FR0 = 0
ZF1     = $DA46 ; Call: clear the six zero-page bytes at X
ZFL     = $DA48 ; Call: clear Y zero-page bytes at X
LDBUFA  = $DA51 ; Call: point INBUFF at LBUFF
FSUB    = $DA60 ; Call: FR0 = FR0 - FR1
FADD    = $DA66 ; Call: FR0 = FR0 + FR1
FMUL    = $DADB ; Call: FR0 = FR0 * FR1
FDIV    = $DB28 ; Call: FR0 = FR0 / FR1
SKPSPC  = $DBA1 ; Call: move CIX past spaces
ISDIGT  = $DBAF ; Call: A = the value of the digit at INBUFF + CIX; carry set if it is no digit
NORMAL  = $DC00 ; Call: normalise FR0
PLYEVL  = $DD40 ; Call: FR0 = the polynomial in FR0 whose A coefficients, highest power first, are at X (low) and Y
FLD0R   = $DD89 ; Call: FR0 = the number at X (low) and Y
FLD0P   = $DD8D ; Call: FR0 = the number at FLPTR
FLD1R   = $DD98 ; Call: FR1 = the number at X (low) and Y
FLD1P   = $DD9C ; Call: FR1 = the number at FLPTR
FST0R   = $DDA7 ; Call: store FR0 at X (low) and Y
FST0P   = $DDAB ; Call: store FR0 at FLPTR
FMOVE   = $DDB6 ; Call: FR1 = FR0
EXP     = $DDC0 ; Call: FR0 = e to the power FR0
EXP10   = $DDCC ; Call: FR0 = 10 to the power FR0
REDRNG  = $DE95 ; Call: FR0 = (FR0 - c) / (FR0 + c), with c the number at X (low) and Y
LOG     = $DECD ; Call: FR0 = the natural logarithm of FR0
LOG10   = $DED1 ; Call: FR0 = the base 10 logarithm of FR0
FHALF   = $DF6C ; The number 0.5
ATNCOEF = $DFAE ; Eleven coefficients in x squared for arctan(x) / x, then pi / 4
.export AFP, FASC, IFP, FPI, ZFR0, ZF1, ZFL, LDBUFA, FSUB, FADD, FMUL, FDIV, SKPSPC, ISDIGT, NORMAL, PLYEVL
.export FLD0R, FLD0P, FLD1R, FLD1P, FST0R, FST0P, FMOVE, EXP, EXP10, REDRNG, LOG, LOG10, FHALF, ATNCOEF

; Values for SETVBV, NMIEN and SDMCTL

VBI_IMMEDIATE = $06 ; A for SETVBV: the routine runs first, in place of the OS's; end it with jmp SYSVBV
VBI_DEFERRED  = $07 ; A for SETVBV: the routine runs after the OS's; end it with jmp XITVBV
NMI_VBI       = $40 ; NMIEN: allow the vertical blank
NMI_DLI       = $80 ; NMIEN: allow display list interrupts
DMA_NARROW    = $01 ; SDMCTL: a playfield of 128 colour clocks
DMA_NORMAL    = $02 ; SDMCTL: a playfield of 160 colour clocks
DMA_WIDE      = $03 ; SDMCTL: a playfield of 192 colour clocks
DMA_MISSILES  = $04 ; SDMCTL: fetch missiles
DMA_PLAYERS   = $08 ; SDMCTL: fetch players and missiles
DMA_ONE_LINE  = $10 ; SDMCTL: a byte of player or missile for each scan line, not for every two
DMA_DLIST     = $20 ; SDMCTL: fetch the display list
.export VBI_IMMEDIATE, VBI_DEFERRED, NMI_VBI, NMI_DLI, DMA_NARROW, DMA_NORMAL, DMA_WIDE, DMA_MISSILES
.export DMA_PLAYERS, DMA_ONE_LINE, DMA_DLIST

; Display list instructions. A mode line is its ANTIC mode, 2 to 15, with any of the flags

DL_BLANK1 = $00 ; Display list: one blank scan line; add $10 for each further one
DL_BLANK4 = $30 ; Display list: four blank scan lines
DL_BLANK8 = $70 ; Display list: eight blank scan lines
DL_JUMP   = $01 ; Display list: go on at the address that follows
DL_JVB    = $41 ; Display list: wait for the vertical blank, then go on at the address that follows
DL_HSCROL = $10 ; Display list flag: this line follows HSCROL
DL_VSCROL = $20 ; Display list flag: this line follows VSCROL
DL_LMS    = $40 ; Display list flag: this line's screen address follows
DL_DLI    = $80 ; Display list flag: interrupt on the last scan line of this line
.export DL_BLANK1, DL_BLANK4, DL_BLANK8, DL_JUMP, DL_JVB, DL_HSCROL, DL_VSCROL, DL_LMS, DL_DLI

; Input bits, each 0 while held

STICK_UP      = $01 ; Bit of STICK0 or STICK1
STICK_DOWN    = $02 ; Bit of STICK0 or STICK1
STICK_LEFT    = $04 ; Bit of STICK0 or STICK1
STICK_RIGHT   = $08 ; Bit of STICK0 or STICK1
CONSOL_START  = $01 ; Bit of CONSOL
CONSOL_SELECT = $02 ; Bit of CONSOL
CONSOL_OPTION = $04 ; Bit of CONSOL
.export STICK_UP, STICK_DOWN, STICK_LEFT, STICK_RIGHT, CONSOL_START, CONSOL_SELECT, CONSOL_OPTION

; Bits of IRQEN, IRQST and POKMSK

IRQ_TIMER1 = $01 ; IRQ bit: timer 1, through VTIMR1
IRQ_TIMER2 = $02 ; IRQ bit: timer 2, through VTIMR2
IRQ_TIMER4 = $04 ; IRQ bit: timer 4, through VTIMR4
IRQ_SENT   = $08 ; IRQ bit: serial output is complete, through VSEROC
IRQ_SEROUT = $10 ; IRQ bit: SEROUT is ready for a byte, through VSEROR
IRQ_SERIN  = $20 ; IRQ bit: SERIN holds a byte, through VSERIN
IRQ_KEY    = $40 ; IRQ bit: a key was pressed, through VKEYBD
IRQ_BREAK  = $80 ; IRQ bit: Break was pressed, through BRKKY
.export IRQ_TIMER1, IRQ_TIMER2, IRQ_TIMER4, IRQ_SENT, IRQ_SEROUT, IRQ_SERIN, IRQ_KEY, IRQ_BREAK

; CIO commands and open modes

CIO_OPEN       = $03 ; ICCOM: open the device or file named at ICBAL
CIO_GET_RECORD = $05 ; ICCOM: read up to and including an EOL
CIO_GET_BYTES  = $07 ; ICCOM: read ICBLL bytes
CIO_PUT_RECORD = $09 ; ICCOM: write up to and including an EOL, adding one if the buffer has none
CIO_PUT_BYTES  = $0B ; ICCOM: write ICBLL bytes
CIO_CLOSE      = $0C ; ICCOM: close
CIO_STATUS     = $0D ; ICCOM: ask for the device's status
CIO_DRAW       = $11 ; ICCOM for S:. Draw a line to the cursor in the colour in ATACHR
CIO_FILL       = $12 ; ICCOM for S:. Draw a line to the cursor, and fill to its right with FILDAT
CIO_RENAME     = $20 ; ICCOM for DOS: rename a file
CIO_DELETE     = $21 ; ICCOM for DOS: delete a file
CIO_LOCK       = $23 ; ICCOM for DOS: protect a file
CIO_UNLOCK     = $24 ; ICCOM for DOS: unprotect a file
CIO_POINT      = $25 ; ICCOM for DOS: move to the position in ICAX3 to ICAX5
CIO_NOTE       = $26 ; ICCOM for DOS: put the position in ICAX3 to ICAX5
OPEN_APPEND    = $01 ; ICAX1: with OPEN_WRITE, add to a file. For E:, read the screen without waiting for Return
OPEN_DIRECTORY = $02 ; ICAX1: with OPEN_READ, read a directory
OPEN_READ      = $04 ; ICAX1: open for reading
OPEN_WRITE     = $08 ; ICAX1: open for writing
OPEN_SPLIT     = $10 ; ICAX1 for S:. Put a text window under the picture
OPEN_KEEP      = $20 ; ICAX1 for S:. Do not clear screen memory
.export CIO_OPEN, CIO_GET_RECORD, CIO_GET_BYTES, CIO_PUT_RECORD, CIO_PUT_BYTES, CIO_CLOSE, CIO_STATUS, CIO_DRAW
.export CIO_FILL, CIO_RENAME, CIO_DELETE, CIO_LOCK, CIO_UNLOCK, CIO_POINT, CIO_NOTE, OPEN_APPEND, OPEN_DIRECTORY
.export OPEN_READ, OPEN_WRITE, OPEN_SPLIT, OPEN_KEEP

; SIO devices and commands

SIO_DISK            = $31 ; DDEVIC: disk drives
SIO_PRINTER         = $40 ; DDEVIC: printers
SIO_CASSETTE        = $60 ; DDEVIC: the cassette recorder
SIO_FORMAT          = $21 ; DCOMND: format the disk
SIO_FORMAT_ENHANCED = $22 ; DCOMND: format the disk in enhanced density
SIO_PUT             = $50 ; DCOMND: write a sector
SIO_READ            = $52 ; DCOMND: read a sector
SIO_STATUS          = $53 ; DCOMND: read four bytes of status
SIO_WRITE           = $57 ; DCOMND: write a sector and verify it
SIO_RECEIVE         = $40 ; DSTATS: data comes from the device
SIO_SEND            = $80 ; DSTATS: data goes to the device
.export SIO_DISK, SIO_PRINTER, SIO_CASSETTE, SIO_FORMAT, SIO_FORMAT_ENHANCED, SIO_PUT, SIO_READ, SIO_STATUS
.export SIO_WRITE, SIO_RECEIVE, SIO_SEND

; Status codes of CIO and SIO

STATUS_OK         = $01 ; Status 1: done
ERR_BREAK         = $80 ; Status 128: Break was pressed
ERR_ALREADY_OPEN  = $81 ; Status 129: the IOCB is already open
ERR_NO_DEVICE     = $82 ; Status 130: no such device in HATABS
ERR_WRITE_ONLY    = $83 ; Status 131: the IOCB is not open for reading
ERR_BAD_COMMAND   = $84 ; Status 132: no such command
ERR_NOT_OPEN      = $85 ; Status 133: the IOCB is not open
ERR_BAD_IOCB      = $86 ; Status 134: X is not an IOCB number times 16
ERR_READ_ONLY     = $87 ; Status 135: the IOCB is not open for writing
ERR_END_OF_FILE   = $88 ; Status 136: end of file
ERR_TRUNCATED     = $89 ; Status 137: the record was longer than the buffer
ERR_TIMEOUT       = $8A ; Status 138: the device did not answer
ERR_NAK           = $8B ; Status 139: the device refused the command
ERR_FRAMING       = $8C ; Status 140: a serial byte was malformed
ERR_CURSOR_RANGE  = $8D ; Status 141: the cursor is off the screen
ERR_OVERRUN       = $8E ; Status 142: a serial byte was lost
ERR_CHECKSUM      = $8F ; Status 143: a serial frame had the wrong checksum
ERR_DEVICE        = $90 ; Status 144: the device could not do the command
ERR_BAD_MODE      = $91 ; Status 145: no such screen mode
ERR_NOT_SUPPORTED = $92 ; Status 146: the handler has no such function
ERR_NO_MEMORY     = $93 ; Status 147: too little memory for the screen mode
.export STATUS_OK, ERR_BREAK, ERR_ALREADY_OPEN, ERR_NO_DEVICE, ERR_WRITE_ONLY, ERR_BAD_COMMAND, ERR_NOT_OPEN
.export ERR_BAD_IOCB, ERR_READ_ONLY, ERR_END_OF_FILE, ERR_TRUNCATED, ERR_TIMEOUT, ERR_NAK, ERR_FRAMING
.export ERR_CURSOR_RANGE, ERR_OVERRUN, ERR_CHECKSUM, ERR_DEVICE, ERR_BAD_MODE, ERR_NOT_SUPPORTED, ERR_NO_MEMORY

; ATASCII control characters

EOL             = $9B ; ATASCII: end of line, the Return key
CHR_ESCAPE      = $1B ; ATASCII: show the next control character
CHR_UP          = $1C ; ATASCII: cursor up
CHR_DOWN        = $1D ; ATASCII: cursor down
CHR_LEFT        = $1E ; ATASCII: cursor left
CHR_RIGHT       = $1F ; ATASCII: cursor right
CHR_CLEAR       = $7D ; ATASCII: clear the screen
CHR_BACKSPACE   = $7E ; ATASCII: rub out the character to the left
CHR_TAB         = $7F ; ATASCII: move to the next tab stop
CHR_DELETE_LINE = $9C ; ATASCII: delete the logical line
CHR_INSERT_LINE = $9D ; ATASCII: insert a row
CHR_CLEAR_TAB   = $9E ; ATASCII: clear the tab stop at the cursor
CHR_SET_TAB     = $9F ; ATASCII: set a tab stop at the cursor
CHR_BELL        = $FD ; ATASCII: sound the buzzer
CHR_DELETE      = $FE ; ATASCII: delete the character under the cursor
CHR_INSERT      = $FF ; ATASCII: insert a space at the cursor
NO_KEY          = $FF ; The value of CH while no key is waiting
.export EOL, CHR_ESCAPE, CHR_UP, CHR_DOWN, CHR_LEFT, CHR_RIGHT, CHR_CLEAR, CHR_BACKSPACE, CHR_TAB
.export CHR_DELETE_LINE, CHR_INSERT_LINE, CHR_CLEAR_TAB, CHR_SET_TAB, CHR_BELL, CHR_DELETE, CHR_INSERT, NO_KEY

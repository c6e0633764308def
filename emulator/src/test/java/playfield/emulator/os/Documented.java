package playfield.emulator.os;

/** Addresses as the manuals give them, written apart from hardware.asm so that the tests check that too. */
final class Documented {
    static final int WARMST = 0x08;
    static final int BOOTQ = 0x09;
    static final int DOSVEC = 0x0A;
    static final int APPMHI = 0x0E;
    static final int POKMSK = 0x10;
    static final int BRKKEY = 0x11;
    static final int RTCLOK = 0x12;
    static final int CHKSNT = 0x3B;
    static final int CRITIC = 0x42;
    static final int ATRACT = 0x4D;
    static final int LMARGN = 0x52;
    static final int ROWCRS = 0x54;
    static final int COLCRS = 0x55;
    static final int DINDEX = 0x57;
    static final int SAVMSC = 0x58;
    static final int RAMTOP = 0x6A;
    static final int VDSLST = 0x200;
    static final int VBREAK = 0x206;
    static final int VTIMR1 = 0x210;
    static final int VVBLKI = 0x222;
    static final int CDTMA1 = 0x226;
    static final int SDLSTL = 0x230;
    static final int SSKCTL = 0x232;
    static final int COLDST = 0x244;
    static final int STICK0 = 0x278;
    static final int MEMTOP = 0x2E5;
    static final int DVSTAT = 0x2EA;
    static final int ATACHR = 0x2FB;
    static final int CH = 0x2FC;
    static final int FILDAT = 0x2FD;
    static final int DDEVIC = 0x300;
    static final int TIMFLG = 0x317;
    static final int HATABS = 0x31A;
    static final int IOCB = 0x340;

    static final int TEXT_WINDOW = 0xBF60;

    static final int DSKINV = 0xE453;
    static final int CIOV = 0xE456;
    static final int SIOV = 0xE459;
    static final int SETVBV = 0xE45C;

    static final int OPEN = 3;
    static final int GET_RECORD = 5;
    static final int GET_BYTES = 7;
    static final int PUT_RECORD = 9;
    static final int PUT_BYTES = 11;
    static final int CLOSE = 12;
    static final int DRAW = 17;
    static final int FILL = 18;
    static final int READ = 4;
    static final int WRITE = 8;
    static final int OK = 1;

    /** ATASCII's end of line. Text in these tests is ATASCII, a character for each byte. */
    static final String EOL = "\u009B";

    private Documented() {}
}

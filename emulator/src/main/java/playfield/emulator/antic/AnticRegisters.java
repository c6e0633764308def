package playfield.emulator.antic;

import static playfield.emulator.antic.Antic.CYCLES_PER_LINE;

/** What the CPU reads and writes at $D400, in the cycle that the beam has reached. */
public final class AnticRegisters {
    private static final int DMACTL = 0x0;
    private static final int CHACTL = 0x1;
    private static final int DLISTL = 0x2;
    private static final int DLISTH = 0x3;
    private static final int HSCROL = 0x4;
    private static final int VSCROL = 0x5;
    private static final int PMBASE = 0x7;
    private static final int CHBASE = 0x9;
    private static final int WSYNC = 0xA;
    private static final int VCOUNT = 0xB;
    private static final int PENH = 0xC;
    private static final int NMIEN = 0xE;
    private static final int NMIST = 0xF;

    private static final int VCOUNT_STEP = 111;
    private static final int CHBASE_DELAY = 2;

    private final Antic antic;
    private final int lines;
    private final BeamClock clock;
    private final DisplayList list;
    private final Playfield playfield;
    private final Header header;
    private final Nmis nmis;
    private final Fetches fetches;

    AnticRegisters(
            Antic antic,
            int lines,
            BeamClock clock,
            DisplayList list,
            Playfield playfield,
            Header header,
            Nmis nmis,
            Fetches fetches) {
        this.antic = antic;
        this.lines = lines;
        this.clock = clock;
        this.list = list;
        this.playfield = playfield;
        this.header = header;
        this.nmis = nmis;
        this.fetches = fetches;
    }

    /** Reads a register, which changes nothing. */
    public int read(int address) {
        return switch (address & 0xF) {
            case VCOUNT -> vcount();
            case NMIST -> nmis.nmist();
            case PENH -> 0;
            default -> 0xFF;
        };
    }

    /** The machine cycle before which a register will read as it does now. */
    public long steadyUntil(int address) {
        if ((address & 0xF) != VCOUNT) {
            return antic.nmistSteadyUntil();
        }
        int count = countedLine();
        return count == lines
                ? 0
                : clock.lineStart() + ((count | 1) - antic.line()) * (long) CYCLES_PER_LINE + VCOUNT_STEP;
    }

    /** The counter takes one more cycle to notice the end of the frame. */
    private int vcount() {
        int count = countedLine();
        return count == lines && antic.x() > VCOUNT_STEP ? 0 : count >> 1;
    }

    private int countedLine() {
        return antic.line() + (antic.x() < VCOUNT_STEP ? 0 : 1);
    }

    public void write(int address, int value) {
        int register = address & 0xF;
        if (register == WSYNC) {
            antic.wsync();
            return;
        }
        int x = antic.x();
        // The two fetches after a write to CHBASE use the old value, so they are made now.
        boolean ahead =
                register == CHBASE && x >= DmaPlan.HEADER_CYCLES && clock.plan().fetchesAllBefore(x + CHBASE_DELAY);
        int until = ahead ? Math.min(x + CHBASE_DELAY, CYCLES_PER_LINE) : x;
        antic.fetchTo(until);
        switch (register) {
            case DMACTL -> antic.setControls(value & 0x3F, playfield.hscrol);
            case HSCROL -> antic.setControls(antic.dmactl(), value & 0xF);
            case CHACTL -> playfield.chactl = value & 7;
            case DLISTL -> list.setPointer((list.pointer() & 0xFF00) | value);
            case DLISTH -> list.setPointer((list.pointer() & 0x00FF) | value << 8);
            case VSCROL -> list.setVscrol(value & 0xF, x);
            case PMBASE -> header.pmbase = value;
            case CHBASE -> playfield.chbase = value;
            case NMIEN -> nmis.setNmien(value);
            case NMIST -> nmis.resetStatus(x);
            default -> {}
        }
        fetches.watchMemory();
    }

    /** What the Reset key does. */
    public void reset() {
        write(DMACTL, 0);
        write(NMIEN, 0);
    }

    /** Call {@link Antic#fetch} first. */
    public AnticState view() {
        return new AnticState(
                antic.dmactl(),
                playfield.chactl,
                list.pointer(),
                playfield.hscrol,
                list.vscrol(),
                header.pmbase,
                playfield.chbase,
                nmis.nmien(),
                nmis.nmist(),
                vcount(),
                list.instruction(),
                list.row(),
                playfield.scan,
                list.waiting());
    }
}

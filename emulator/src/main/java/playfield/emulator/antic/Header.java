package playfield.emulator.antic;

import playfield.emulator.gtia.Gtia;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The fetches of a line's first eight cycles: missiles, the instruction, four players, and an address. */
final class Header implements Stateful {
    private static final int INSTRUCTION_CYCLE = 1;
    private static final int FIRST_PLAYER_CYCLE = 2;
    private static final int LAST_CYCLE = 7;
    private static final int SINGLE_LINE = 0x10;
    private static final int MISSILE_AREA = 3;
    private static final int PLAYER_AREA = 4;

    private final VideoMemory memory;
    private final BeamClock clock;
    private final DmaPlanner planner;
    private final DisplayList list;
    private final Playfield playfield;
    private final Gtia gtia;
    private final int[] addresses = new int[DmaPlan.HEADER_CYCLES];

    int pmbase;
    private int done;
    private int addressLow;

    Header(VideoMemory memory, BeamClock clock, DmaPlanner planner, DisplayList list, Playfield playfield, Gtia gtia) {
        this.memory = memory;
        this.clock = clock;
        this.planner = planner;
        this.list = list;
        this.playfield = playfield;
        this.gtia = gtia;
    }

    int addressIn(int x) {
        return addresses[x];
    }

    void beginLine() {
        done = 0;
    }

    /** Where the screen will be fetched from next, once any LMS on this line has been done. */
    int comingScanAddress() {
        DmaPlan plan = clock.plan();
        if (done >= LAST_CYCLE || !plan.has(LAST_CYCLE, DmaPlan.ADDRESS)) {
            return playfield.scan;
        }
        return list.peekAddress(done <= INSTRUCTION_CYCLE && plan.has(INSTRUCTION_CYCLE, DmaPlan.INSTRUCTION));
    }

    /** Makes the fetches of the cycles before {@code until}. */
    void runTo(int until, int line) {
        if (done == DmaPlan.HEADER_CYCLES) {
            return;
        }
        int end = Math.min(until, DmaPlan.HEADER_CYCLES);
        DmaPlan plan = clock.plan();
        if (plan.hasHeader) {
            boolean objects = gtia.takesDma();
            for (int x = done; x < end; x++) {
                int data = fetch(plan, x, line);
                if (objects) {
                    feedObjects(plan, x, data < 0 ? clock.dataIn(x) : data, line);
                }
            }
        }
        done = Math.max(done, end);
    }

    /** Gives the byte fetched, or -1 if the cycle is not the header's. */
    private int fetch(DmaPlan plan, int x, int line) {
        if (plan.has(x, DmaPlan.MISSILES | DmaPlan.PLAYER)) {
            int area = x == 0 ? MISSILE_AREA : PLAYER_AREA + x - FIRST_PLAYER_CYCLE;
            addresses[x] = (planner.controlsIn(x) & SINGLE_LINE) != 0
                    ? (pmbase & 0xF8) << 8 | area << 8 | line
                    : (pmbase & 0xFC) << 8 | area << 7 | line >> 1;
            return memory.read(addresses[x]);
        }
        if (!plan.has(x, DmaPlan.INSTRUCTION | DmaPlan.ADDRESS)) {
            return -1;
        }
        addresses[x] = list.advance();
        int data = memory.read(addresses[x]);
        if (x == LAST_CYCLE && Mode.hasPlayfield(list.instruction())) {
            playfield.scan = data << 8 | addressLow;
        } else if (x == LAST_CYCLE) {
            list.setPointer(data << 8 | addressLow);
        } else if (x != INSTRUCTION_CYCLE) {
            addressLow = data;
        }
        return data;
    }

    /** GTIA takes the line's first stolen cycle for the missiles', whatever it is, and counts the players' from it. */
    private void feedObjects(DmaPlan plan, int x, int data, int line) {
        int first = plan.uses[0] != 0 ? 0 : INSTRUCTION_CYCLE;
        int player = x - first - FIRST_PLAYER_CYCLE;
        if (plan.uses[first] != 0 && x == first) {
            gtia.missileDma(data, line, x);
        } else if (plan.uses[first] != 0 && player >= 0 && player < Gtia.PLAYERS) {
            gtia.playerDma(player, data, line, x);
        }
    }

    @Override
    public void exchange(State state) {
        state.array("addresses", addresses);
        pmbase = state.value("pmbase", pmbase);
        done = state.value("done", done);
        addressLow = state.value("addressLow", addressLow);
    }
}

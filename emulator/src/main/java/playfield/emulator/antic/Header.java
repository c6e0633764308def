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

    /** Has the memory watch what the rest of the header may read. */
    void watch() {
        memory.watchList(list.pointer(), list.lastAddress());
        int controls = planner.controlsIn(0);
        if (planner.changing()) {
            memory.watchObjects(pmbase & 0xF8, 8);
        } else if (!DmaPlan.fetchesObjects(controls)) {
            memory.watchObjects(0, 0);
        } else {
            int first = objectAddress(controls, MISSILE_AREA, 0) >> 8;
            int last = objectAddress(controls, PLAYER_AREA + Gtia.PLAYERS - 1, 0) >> 8;
            memory.watchObjects(first, last + 1 - first);
        }
    }

    private int objectAddress(int controls, int area, int line) {
        return (controls & SINGLE_LINE) != 0
                ? (pmbase & 0xF8) << 8 | area << 8 | line
                : (pmbase & 0xFC) << 8 | area << 7 | line >> 1;
    }

    boolean finished() {
        return done == DmaPlan.HEADER_CYCLES;
    }

    /** Makes the fetches of the cycles before {@code until}. */
    void runTo(int until, int line) {
        int end = Math.min(until, DmaPlan.HEADER_CYCLES);
        DmaPlan plan = clock.plan();
        if (plan.hasHeader) {
            if (done == 0
                    && end == DmaPlan.HEADER_CYCLES
                    && plan.lasting
                    && (plan.has(FIRST_PLAYER_CYCLE, DmaPlan.PLAYER) || !gtia.takesDma())) {
                runUsual(plan, line);
            } else {
                runByCycle(plan, end, line);
            }
        }
        done = Math.max(done, end);
    }

    /** A whole header, in which GTIA takes only bytes that are meant for it. */
    private void runUsual(DmaPlan plan, int line) {
        if (plan.has(0, DmaPlan.MISSILES)) {
            int controls = planner.controlsIn(0);
            gtia.missileDma(fetchObject(controls, 0, line), line, 0);
            if (plan.has(FIRST_PLAYER_CYCLE, DmaPlan.PLAYER)) {
                gtia.playersDma(fetchPlayers(controls, line), line, FIRST_PLAYER_CYCLE);
            }
        }
        if (plan.has(INSTRUCTION_CYCLE, DmaPlan.INSTRUCTION)) {
            fetchFromList(INSTRUCTION_CYCLE);
        }
        if (plan.has(LAST_CYCLE, DmaPlan.ADDRESS)) {
            fetchFromList(LAST_CYCLE - 1);
            fetchFromList(LAST_CYCLE);
        }
    }

    private void runByCycle(DmaPlan plan, int end, int line) {
        for (int x = done; x < end; x++) {
            int data = fetch(plan, x, line);
            if (gtia.takesDma()) {
                feedObjects(plan, x, data < 0 ? clock.dataIn(x) : data, line);
            }
        }
    }

    /** Gives the byte fetched, or -1 if the cycle is not the header's. */
    private int fetch(DmaPlan plan, int x, int line) {
        if (plan.has(x, DmaPlan.MISSILES | DmaPlan.PLAYER)) {
            return fetchObject(planner.controlsIn(x), x, line);
        }
        return plan.has(x, DmaPlan.INSTRUCTION | DmaPlan.ADDRESS) ? fetchFromList(x) : -1;
    }

    private int fetchObject(int controls, int x, int line) {
        addresses[x] = objectAddress(controls, x == 0 ? MISSILE_AREA : PLAYER_AREA + x - FIRST_PLAYER_CYCLE, line);
        return memory.read(addresses[x]);
    }

    /** A byte for each, the first lowest. */
    private int fetchPlayers(int controls, int line) {
        int first = objectAddress(controls, PLAYER_AREA, line);
        int apart = (controls & SINGLE_LINE) != 0 ? 0x100 : 0x80;
        byte[] bytes = memory.array();
        int offset = memory.offset(first);
        int data = 0;
        for (int player = 0; player < Gtia.PLAYERS; player++) {
            addresses[FIRST_PLAYER_CYCLE + player] = first + player * apart;
            data |= (bytes[offset + player * apart] & 0xFF) << (Byte.SIZE * player);
        }
        return data;
    }

    private int fetchFromList(int x) {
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
        state.bits("addresses", addresses, 16);
        pmbase = state.bits("pmbase", pmbase, 8);
        done = state.within("done", done, 0, DmaPlan.HEADER_CYCLES);
        addressLow = state.bits("addressLow", addressLow, 8);
    }
}

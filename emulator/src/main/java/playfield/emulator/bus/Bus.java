package playfield.emulator.bus;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/**
 * Every CPU cycle is one access to this bus. Plain memory is served straight from an array, and all else goes to the
 * machine's {@link Devices}. It is one final class so that the JIT inlines it into every instruction.
 */
public final class Bus implements Stateful {
    /** In place of an offset: the page is not memory. */
    public static final int DEVICE = -1;

    private static final int PAGES = 256;
    private static final int NO_PAGE = PAGES << 8;
    /** The last place in a page from which an instruction cannot reach into the next. */
    private static final int LAST_WHOLE = 0xFC;

    private static final int LONGEST_INSTRUCTION = 8;
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int RECENT = 256;
    private static final int LONGEST_ROUND = 128;
    private static final int[] ALL_DEVICES = devicePages();

    private final byte[] memory;
    private final byte[] recentData = new byte[RECENT];
    private final Marks marks;

    private final int[] readPages = devicePages();
    private final int[] writePages = devicePages();
    private final int[] unwatchedWritePages = devicePages();
    private final int[] watchers = new int[PAGES];
    private Devices devices;
    private int[] directReads = readPages;
    private int[] directWrites = unwatchedWritePages;

    // The page of plain memory, with no mark, that the CPU is running in: its address and its offset.
    private int codePage = NO_PAGE;
    private int codeOffset;

    private long cycle;
    private long limit;
    /** The machine cycle before which the accesses since {@link #beginRound} could be repeated to no effect. */
    private long steadyUntil;

    /** Not zero if something has happened since then that would not happen alike again. */
    private int disturbance = 1;

    private final byte[] roundData = new byte[LONGEST_ROUND];
    private int roundLength = 1;
    private boolean recording;
    private boolean watchingEverything;
    private long sampledFrom = Long.MAX_VALUE;
    private boolean repeatsRounds = true;
    private long directWritesUntil = Long.MAX_VALUE;

    @SuppressWarnings("NullAway.Init") // The devices need the bus, so they are connected afterwards.
    public Bus(byte[] memory, Marks marks) {
        this.memory = memory;
        this.marks = marks;
    }

    /** Call it while the machine is being built. */
    public void connect(Devices newDevices) {
        devices = newDevices;
    }

    private static int[] devicePages() {
        int[] pages = new int[PAGES];
        Arrays.fill(pages, DEVICE);
        return pages;
    }

    public int read(int address) {
        int offset = directReads[address >> 8] | (address & 0xFF);
        if (offset < 0) {
            return readSeen(address);
        }
        cycle++;
        return memory[offset] & 0xFF;
    }

    /**
     * Makes the page of an address the code page, if it can be. Says whether {@link #code} may be asked for that
     * address, as nobody would see its instruction being read.
     */
    public boolean turnTo(int address) {
        codeOffset = directReads[address >> 8];
        codePage = codeOffset < 0 || marks.anyInPageOf(address) ? NO_PAGE : address & 0xFF00;
        return codeOffset >= 0 && (address & 0xFF) <= LAST_WHOLE;
    }

    public void leaveCodePage() {
        codePage = NO_PAGE;
    }

    /** Whether {@link #code} may be asked for an address with no more ado. Such an address is not {@link #marked}. */
    public boolean inCodePage(int address) {
        return (address ^ codePage) <= LAST_WHOLE;
    }

    /** The four bytes from an address on, the first lowest. The CPU must {@link #pass} the cycles that read them. */
    public int code(int address) {
        return (int) INTS.get(memory, codeOffset | (address & 0xFF));
    }

    public boolean marked(int address) {
        return marks.any(address);
    }

    public void pass(int cycles) {
        cycle += cycles;
    }

    private int readSeen(int address) {
        int value = watchingEverything ? DEVICE : load(address);
        if (value == DEVICE) {
            value = devices.read(address);
            if (!disturbed()) {
                steadyUntil = Math.min(steadyUntil, devices.steadyUntil(address));
                disturbance = steadyUntil == 0 ? 1 : 0;
            }
        }
        record(value);
        return value;
    }

    public void write(int address, int value) {
        int offset = directWrites[address >> 8] | (address & 0xFF);
        if (offset < 0 || cycle >= directWritesUntil) {
            writeSeen(address, value);
        } else {
            cycle++;
            change(offset, value);
        }
    }

    private void writeSeen(int address, int value) {
        if (watchingEverything || unwatchedWritePages[address >> 8] < 0 || cycle >= directWritesUntil) {
            disturb();
            devices.write(address, value);
        } else {
            change(writePages[address >> 8] + (address & 0xFF), value);
        }
        record(value);
    }

    private void change(int offset, int value) {
        disturbance |= memory[offset] ^ (byte) value;
        memory[offset] = (byte) value;
    }

    private void record(int value) {
        recentData[(int) cycle++ & (RECENT - 1)] = (byte) value;
    }

    /** Starts to watch for a round of a loop that changes nothing. */
    public void beginRound() {
        steadyUntil = Long.MAX_VALUE;
        disturbance = 0;
    }

    public boolean disturbed() {
        return disturbance != 0;
    }

    /** Says that the round in progress is not to be repeated unseen. */
    public void disturb() {
        disturbance = 1;
    }

    /** Lets the round that has just taken so many cycles pass again, as often as it safely can. Gives how often. */
    public int repeatRound(long length) {
        if (length > LONGEST_ROUND || !withinBudget() || !repeatsRounds) {
            return 0;
        }
        roundLength = (int) length;
        long room = Math.min(devices.waitUntil(steadyUntil), limit) - cycle;
        if (room < length || disturbed()) {
            return 0;
        }
        int rounds = (int) Math.min(room, Integer.MAX_VALUE) / roundLength;
        long end = cycle + rounds * length;
        if (sampledFrom < end) {
            repeatData(Math.max(Math.max(cycle, end - LONGEST_ROUND), sampledFrom), end);
        }
        cycle = end;
        return rounds;
    }

    private void repeatData(long from, long until) {
        for (int i = 0; i < roundLength; i++) {
            roundData[i] = (byte) dataIn(from + i);
        }
        for (long each = from; each < until; each++) {
            recentData[(int) each & (RECENT - 1)] = roundData[(int) (each - from) % roundLength];
        }
    }

    /** Says from which cycle someone will ask for {@link #dataIn}. Shortly before, the bus starts to record. */
    public void setSampledFrom(long firstCycle) {
        sampledFrom = firstCycle;
        if (recording != (cycle >= firstCycle - LONGEST_INSTRUCTION)) {
            recording = !recording;
            route();
            if (recording) {
                disturb();
            }
        }
    }

    public boolean recording() {
        return recording;
    }

    /**
     * What was on the data lines in one of the last 256 cycles, if it was recorded, or will be in a round that it is waiting out. It
     * is no part of the state.
     */
    public int dataIn(long someCycle) {
        long past = someCycle < cycle ? someCycle : cycle - roundLength + (int) (someCycle - cycle) % roundLength;
        return recentData[(int) past & (RECENT - 1)] & 0xFF;
    }

    /** The memory at an address, in no time, or {@link #DEVICE}. */
    public int load(int address) {
        int offset = readPages[address >> 8] | (address & 0xFF);
        return offset < 0 ? DEVICE : memory[offset] & 0xFF;
    }

    /** Stores in no time, if the address is writable memory. */
    public void store(int address, int value) {
        int page = writePages[address >> 8];
        if (page >= 0) {
            memory[page + (address & 0xFF)] = (byte) value;
        }
    }

    /** Shows whole pages of the array from {@code offset} on at an address. Writes to read-only ones go to devices. */
    public void map(int address, int length, int offset, boolean writable) {
        leaveCodePage();
        for (int done = 0; done < length; done += 256) {
            int page = (address + done) >> 8;
            readPages[page] = offset == DEVICE ? DEVICE : offset + done;
            writePages[page] = writable ? readPages[page] : DEVICE;
            updateWrites(page);
        }
    }

    /** Adds to the count of those who need writes to some pages to go to the devices, or with -1 takes from it. */
    public void watchWrites(int firstPage, int count, int change) {
        for (int page = firstPage; page < firstPage + count; page++) {
            watchers[page] += change;
            updateWrites(page);
        }
    }

    private void updateWrites(int page) {
        unwatchedWritePages[page] = watchers[page] == 0 ? writePages[page] : DEVICE;
    }

    public boolean watched(int address) {
        return watchers[address >> 8] != 0;
    }

    /** Sends every write from this cycle on to the devices. */
    public void allowDirectWritesUntil(long until) {
        directWritesUntil = until;
    }

    public void setRepeatsRounds(boolean repeat) {
        repeatsRounds = repeat;
    }

    /** Sends every access to the devices, or stops doing so. */
    public void watchEverything(boolean watch) {
        watchingEverything = watch;
        route();
    }

    private void route() {
        leaveCodePage();
        directReads = watchingEverything || recording ? ALL_DEVICES : readPages;
        directWrites = watchingEverything || recording ? ALL_DEVICES : unwatchedWritePages;
    }

    /** How many cycles the CPU has run, which is also the number of the one in progress. */
    public long cycle() {
        return cycle;
    }

    /** Whether the CPU may start another instruction before the machine has to look at it. */
    public boolean withinBudget() {
        return cycle < limit;
    }

    /** Lets the CPU start instructions before that cycle of its own. */
    public void setBudget(long limit) {
        this.limit = recording ? limit : Math.min(limit, sampledFrom - LONGEST_INSTRUCTION);
    }

    public void shortenBudget(long newLimit) {
        limit = Math.min(limit, newLimit);
    }

    /** Makes the instruction in progress the last of this budget. */
    public void endBudget() {
        limit = 0;
    }

    @Override
    public void exchange(State state) {
        cycle = state.count("cycle", cycle);
    }
}

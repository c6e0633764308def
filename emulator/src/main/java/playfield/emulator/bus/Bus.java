package playfield.emulator.bus;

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
    private static final int[] ALL_DEVICES = devicePages();

    private final byte[] memory;
    private final byte[] recentData = new byte[256];
    private final Devices devices;
    private final int[] readPages = devicePages();
    private final int[] writePages = devicePages();
    private final int[] unwatchedWritePages = devicePages();
    private final int[] watchers = new int[PAGES];
    private int[] directReads = readPages;
    private int[] directWrites = unwatchedWritePages;

    private long cycle;
    private long limit;
    /** The cycle before which the accesses since {@link #beginRound} could be repeated to no effect. */
    private long steadyUntil;

    private boolean sampled;
    private boolean repeatsRounds = true;
    private long directWritesUntil = Long.MAX_VALUE;

    public Bus(byte[] memory, Devices devices) {
        this.memory = memory;
        this.devices = devices;
    }

    private static int[] devicePages() {
        int[] pages = new int[PAGES];
        Arrays.fill(pages, DEVICE);
        return pages;
    }

    public int read(int address) {
        int page = directReads[address >> 8];
        int value = page < 0 ? readDevice(address) : memory[page + (address & 0xFF)] & 0xFF;
        finishCycle(value);
        return value;
    }

    private int readDevice(int address) {
        int value = devices.read(address);
        steadyUntil = Math.min(steadyUntil, devices.steadyUntil(address));
        return value;
    }

    public void write(int address, int value) {
        disturb();
        int page = directWrites[address >> 8];
        if (page < 0 || cycle >= directWritesUntil) {
            devices.write(address, value);
        } else {
            memory[page + (address & 0xFF)] = (byte) value;
        }
        finishCycle(value);
    }

    private void finishCycle(int value) {
        recentData[(int) cycle++ & (recentData.length - 1)] = (byte) value;
    }

    /** Starts to watch for a round of a loop that changes nothing. */
    public void beginRound() {
        steadyUntil = Long.MAX_VALUE;
    }

    /** Says that the round in progress is not to be repeated unseen. */
    public void disturb() {
        steadyUntil = 0;
    }

    /** Lets the round that has just taken so many cycles pass again, as often as it safely can. Gives how often. */
    public int repeatRound(long length) {
        long room = Math.min(limit, steadyUntil) - cycle;
        if (room < length || length >= recentData.length || !repeatsRounds) {
            return 0;
        }
        int rounds = (int) Math.min(room, Integer.MAX_VALUE) / (int) length;
        long end = cycle + rounds * length;
        while (sampled && cycle < end) {
            finishCycle(dataIn(cycle - length));
        }
        cycle = end;
        return rounds;
    }

    /** Says whether anyone will ask for {@link #dataIn} the cycles of this budget. */
    public void setSampled(boolean sampled) {
        this.sampled = sampled;
    }

    /** What was on the data lines in one of the CPU's last 256 cycles. It is no part of the state. */
    public int dataIn(long pastCycle) {
        return recentData[(int) pastCycle & (recentData.length - 1)] & 0xFF;
    }

    /** The memory at an address, in no time, or {@link #DEVICE}. */
    public int load(int address) {
        int page = readPages[address >> 8];
        return page < 0 ? DEVICE : memory[page + (address & 0xFF)] & 0xFF;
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
        directReads = watch ? ALL_DEVICES : readPages;
        directWrites = watch ? ALL_DEVICES : unwatchedWritePages;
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
        this.limit = limit;
    }

    /** Makes the instruction in progress the last of this budget. */
    public void endBudget() {
        limit = 0;
    }

    @Override
    public void exchange(State state) {
        cycle = state.value("cycle", cycle);
    }
}

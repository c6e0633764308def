package playfield.emulator.pokey;

import static playfield.emulator.pokey.Clocks.KHZ_15;
import static playfield.emulator.pokey.Clocks.NEVER;

import java.util.Arrays;
import playfield.emulator.input.Input;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The paddle scan: a counter that each input's register follows until its capacitor has charged. */
final class Pots implements Stateful {
    private static final int LAST_COUNT = Input.Paddle.MAX_POSITION;

    private final Clocks clocks;
    private final int[] positions = new int[8];
    private final int[] values = new int[8];
    private boolean fast;
    private boolean scanning;
    private int count;
    /** The cycle up to which the scan has run. */
    private long at;
    /** When the capacitors were last let go; {@code NEVER} while they are drained. */
    private long chargingSince = NEVER;

    Pots(Clocks clocks) {
        this.clocks = clocks;
        Arrays.fill(positions, LAST_COUNT);
        Arrays.fill(values, LAST_COUNT);
    }

    void setPosition(int pot, int position, long cycle) {
        runTo(cycle);
        positions[pot] = position;
    }

    /** Fast mode counts every cycle, and never drains the capacitors. Call it before the clocks start or stop. */
    void setFast(boolean fastMode, long cycle) {
        runTo(cycle);
        fast = fastMode;
        chargingSince = fast || scanning ? Math.min(chargingSince, cycle) : NEVER;
    }

    void start(long cycle) {
        runTo(cycle);
        chargingSince = Math.min(chargingSince, cycle);
        scanning = true;
        count = 0;
        at = fast ? cycle + 1 : cycle;
    }

    int read(int pot, long cycle) {
        runTo(cycle);
        int value = values[pot];
        // A register that is read as it counts gives the bits that its old and new values share.
        boolean counting = scanning && chargedAt(pot) > cycle && clocks.nextTick(divisor(), cycle) == cycle;
        return counting && value > 0 ? value & (value - 1) : value;
    }

    int allpot(long cycle) {
        runTo(cycle);
        int charging = 0;
        for (int pot = 0; scanning && pot < 8; pot++) {
            charging |= chargedAt(pot) > cycle ? 1 << pot : 0;
        }
        return charging;
    }

    void runTo(long cycle) {
        if (!scanning || cycle < at) {
            return;
        }
        long firstTick = clocks.nextTick(divisor(), at + 1);
        int lastCount = fast ? LAST_COUNT + 1 : LAST_COUNT;
        for (int pot = 0; pot < 8; pot++) {
            if (chargedAt(pot) >= at) {
                values[pot] = Math.min(lastCount, countAt(Math.min(cycle, chargedAt(pot)), firstTick));
            }
        }
        // The scan takes a cycle to notice its last count.
        scanning = countAt(cycle - 1, firstTick) < lastCount || cycle == at;
        count = scanning ? countAt(cycle, firstTick) : 0;
        at = scanning ? cycle : 0;
        if (!scanning && !fast) {
            chargingSince = NEVER;
        }
    }

    private int countAt(long cycle, long firstTick) {
        return cycle < firstTick ? count : (int) Math.min(0xFF, count + 1 + (cycle - firstTick) / divisor());
    }

    /** An input with no paddle, or one turned past the scan's range, never charges. */
    private long chargedAt(int pot) {
        return positions[pot] >= LAST_COUNT ? NEVER : chargingSince + (long) positions[pot] * KHZ_15;
    }

    private int divisor() {
        return fast ? Clocks.MACHINE : KHZ_15;
    }

    @Override
    public void exchange(State state) {
        state.bits("positions", positions, 8);
        state.bits("values", values, 8);
        fast = state.value("fast", fast);
        scanning = state.value("scanning", scanning);
        count = state.bits("count", count, 8);
        at = state.cycle("at", at);
        chargingSince = state.value("chargingSince", chargingSince);
    }
}

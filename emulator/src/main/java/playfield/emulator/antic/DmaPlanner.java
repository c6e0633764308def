package playfield.emulator.antic;

import static playfield.emulator.antic.Antic.CYCLES_PER_LINE;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** Gives the plan of the present line. Plans of lines in which DMACTL and HSCROL hold still are built only once. */
final class DmaPlanner implements Stateful {
    /** A write to DMACTL or HSCROL acts this many cycles later. */
    private static final int WRITE_DELAY = 2;

    private static final long NOT_ONE = -1;
    private static final int MOST_CHANGED_PLANS = 2048;
    private static final int SHAPES = 1 << 10;
    private static final int CONTROL_SETTINGS = 1 << 9;
    /** Bits of the ring from here up have left even the longest ring before a new mode can catch them. */
    private static final int LIVE_RING = 0x1F;

    private final @Nullable DmaPlan[] @Nullable [] steadyPlans = new DmaPlan[CONTROL_SETTINGS][];
    private final DmaPlan changingPlan = new DmaPlan();

    /** Plans of lines with one write, as parallax scrolling has, by their shape and {@link #onlyChange}. */
    private final Map<Long, DmaPlan> changedOnce = new HashMap<>();

    private final int[] steadyControls = new int[CYCLES_PER_LINE];
    /** The controls in each cycle of the line, and in the next line's first. Kept only while {@link #changing}. */
    private final int[] history = new int[CYCLES_PER_LINE + 1];

    private boolean changing;

    /** The cycle of the line's write and the controls before and after it, in one number; or {@link #NOT_ONE}. */
    private long onlyChange = NOT_ONE;

    private int controls;
    private int ringBefore;
    private int periodBefore;

    void nextLine(int ring, int period) {
        ringBefore = (ring & (LIVE_RING | (period == 8 ? 0xFF : 0))) == 0 ? 0 : ring;
        periodBefore = period;
        if (changing) {
            int first = history[CYCLES_PER_LINE];
            Arrays.fill(history, controls);
            history[0] = first;
            changing = first != controls;
            onlyChange = NOT_ONE;
        }
    }

    /** Takes a write in cycle {@code x}, and says whether it changed anything. */
    boolean setControls(int dmactl, int hscrol, int x) {
        int written = dmactl | hscrol >> 1 << DmaPlan.SCROLL_SHIFT;
        if (written == controls) {
            return false;
        }
        onlyChange = changing ? NOT_ONE : ((long) x * CONTROL_SETTINGS + controls) * CONTROL_SETTINGS + written;
        if (!changing) {
            Arrays.fill(history, controls);
            changing = true;
        }
        Arrays.fill(history, x + WRITE_DELAY, history.length, written);
        controls = written;
        return true;
    }

    boolean changing() {
        return changing;
    }

    int controlsIn(int x) {
        return changing ? history[x] : controls;
    }

    DmaPlan plan(int shape) {
        if (changing && onlyChange != NOT_ONE && ringBefore == 0) {
            return planChangedOnce(shape);
        }
        if (changing || ringBefore != 0) {
            changingPlan.build(shape, changing ? history : steadyControls(), ringBefore, periodBefore);
            return changingPlan;
        }
        @Nullable DmaPlan[] plans = steadyPlans[controls];
        if (plans == null) {
            plans = new DmaPlan[SHAPES];
            steadyPlans[controls] = plans;
        }
        DmaPlan plan = plans[shape];
        if (plan == null) {
            plan = new DmaPlan();
            plan.build(shape, steadyControls(), 0, 0);
            plan.lasting = true;
            plans[shape] = plan;
        }
        return plan;
    }

    private DmaPlan planChangedOnce(int shape) {
        if (changedOnce.size() == MOST_CHANGED_PLANS) {
            changedOnce.clear();
        }
        return changedOnce.computeIfAbsent(onlyChange * SHAPES + shape, key -> {
            var plan = new DmaPlan();
            plan.build(shape, history, 0, 0);
            return plan;
        });
    }

    private int[] steadyControls() {
        Arrays.fill(steadyControls, controls);
        return steadyControls;
    }

    @Override
    public void exchange(State state) {
        state.bits("history", history, 9);
        changing = state.value("changing", changing);
        controls = state.bits("controls", controls, 9);
        ringBefore = state.bits("ringBefore", ringBefore, 8);
        periodBefore = state.within("periodBefore", periodBefore, 0, 8);
        onlyChange = NOT_ONE;
    }
}

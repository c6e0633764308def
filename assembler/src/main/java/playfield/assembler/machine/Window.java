package playfield.assembler.machine;

import java.util.List;
import playfield.assembler.source.Span;

/**
 * Addresses that the hardware switches as one. Its states are numbered from zero, in the order of its views.
 *
 * @param base the state that it shows while nothing has switched it, or {@link #NO_STATE}
 */
public record Window(String name, Pool memory, List<View> views, int base, Span span) {
    public static final int NO_STATE = -1;

    /**
     * A named state, or the Banks of a unit set.
     *
     * @param first the number of its first state
     */
    public record View(String name, int first, int count, boolean isBanks) {
        public boolean holds(int state) {
            return state >= first && state < first + count;
        }
    }

    public Window {
        views = List.copyOf(views);
    }

    public boolean holds(int address) {
        return memory.overlaps(address, 1);
    }

    /** The number of a named state, or {@link #NO_STATE}. */
    public int state(String named) {
        for (View view : views) {
            if (!view.isBanks && view.name.equals(named)) {
                return view.first;
            }
        }
        return NO_STATE;
    }

    public List<String> stateNames() {
        return views.stream().filter(view -> !view.isBanks).map(View::name).toList();
    }

    public View viewOf(int state) {
        return views.stream().filter(view -> view.holds(state)).findFirst().orElseThrow();
    }

    /** What to call a state: {@code main}, or {@code extension 2} for a Bank. */
    public String title(int state) {
        View view = viewOf(state);
        return view.isBanks ? view.name + " " + (state - view.first) : view.name;
    }
}

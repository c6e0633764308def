package playfield.ui.breakpoints;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playfield.workspace.debug.BoundBreakpoint;
import playfield.workspace.debug.Debugger;

/** What a machine has made of the breakpoints, by their ids. */
record Report(Map<Integer, String> problems, Map<Integer, Long> hits) {
    static final Report NONE = new Report(Map.of(), Map.of());

    static Report of(Debugger debugger, List<Integer> ids) {
        List<BoundBreakpoint> all = debugger.breakpoints().all();
        // The machine may not have the latest yet, or be catching up with none.
        if (all.size() != ids.size()) {
            return NONE;
        }
        Map<Integer, String> problems = new HashMap<>();
        Map<Integer, Long> hits = new HashMap<>();
        for (int index = 0; index < all.size(); index++) {
            int id = ids.get(index);
            all.get(index).problem().ifPresent(problem -> problems.put(id, problem));
            hits.put(id, all.get(index).hits());
        }
        return new Report(Map.copyOf(problems), Map.copyOf(hits));
    }
}

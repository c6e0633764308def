package playfield.assembler.machine;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A Target's memory beyond what the CPU always sees. */
public record Banking(List<Window> windows, List<Pane> panes, Storage storage, Optional<Board> board) {
    public Banking {
        windows = List.copyOf(windows);
        panes = List.copyOf(panes);
    }

    /** The number of the Window that holds an address, or -1. */
    public int windowAt(int address) {
        return find(windows, window -> window.holds(address));
    }

    /** The number of the Window of a name, or -1. */
    public int window(String name) {
        return find(windows, window -> window.name().equals(name));
    }

    /** The number of the Pane of a name, or -1. */
    public int pane(String name) {
        return find(panes, pane -> pane.name().equals(name));
    }

    public List<String> windowNames() {
        return windows.stream().map(Window::name).toList();
    }

    public Window windowOf(int pane) {
        return windows.get(panes.get(pane).window());
    }

    private static <T> int find(List<T> items, Predicate<T> wanted) {
        for (int i = 0; i < items.size(); i++) {
            if (wanted.test(items.get(i))) {
                return i;
            }
        }
        return -1;
    }
}

package playfield.emulator.state;

/** A part whose state is plain data. */
public interface Stateful {
    /**
     * Passes every field through {@code state}, the same ones in the same order each time:
     * {@code row = state.value("row", row)}. The names are the save-state format, so never change one.
     */
    void exchange(State state);
}

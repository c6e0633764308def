package playfield.emulator.machine;

import playfield.emulator.input.Input;

/** What a person can press, push and turn on a machine. */
public interface Controls {
    /** Applies an input at {@link Machine#cycles}. To replay it, run until that cycle and apply it again. */
    void apply(Input input);
}

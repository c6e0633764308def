package playfield.workspace.history;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import playfield.emulator.input.Input;
import playfield.emulator.machine.Machine;

/**
 * Something done to a machine from outside, on arrival at a moment.
 *
 * @param input the input that it is, or null for an edit of memory or registers
 */
record Change(
        long moment,
        long cycle,
        Consumer<Machine> action,
        @Nullable Input input) {}

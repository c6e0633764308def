package playfield.workspace.beam;

import org.jspecify.annotations.Nullable;
import playfield.workspace.history.Mapping;

/**
 * An instruction of a recorded frame, or the entry into an interrupt.
 *
 * @param moment the moment of history just before it
 * @param cycle the machine cycle in which it starts
 * @param address the instruction's; for an entry, the handler's
 * @param mnemonic for an entry, the interrupt's name
 * @param routine the start of the innermost open call or handler, or {@link #TOP_LEVEL}
 * @param interrupt the innermost interrupt that it is part of, such as {@code dli}
 */
public record Step(
        long moment,
        long cycle,
        int address,
        Mapping mapping,
        String mnemonic,
        int routine,
        @Nullable String interrupt,
        boolean isEntry) {
    public static final int TOP_LEVEL = -1;
}

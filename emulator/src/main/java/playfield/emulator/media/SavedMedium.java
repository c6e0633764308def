package playfield.emulator.media;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import playfield.emulator.state.SaveStateException;
import playfield.emulator.state.State;

/** Keeps a medium in a machine's state as its file, so that a save state needs nothing beside it. */
final class SavedMedium {
    private static final byte[] NO_FILE = {};

    interface Parser<M> {
        M parse(byte[] file) throws MediaException;
    }

    private SavedMedium() {}

    static <M> @Nullable M exchange(State state, @Nullable M medium, Function<M, byte[]> fileOf, Parser<M> parser) {
        byte[] before = medium == null ? NO_FILE : fileOf.apply(medium);
        byte[] after = state.shared("file", before);
        if (Arrays.equals(before, after)) {
            return medium;
        }
        try {
            return after.length == 0 ? null : parser.parse(after);
        } catch (MediaException e) {
            throw new SaveStateException("the save state is damaged: " + e.getMessage());
        }
    }
}

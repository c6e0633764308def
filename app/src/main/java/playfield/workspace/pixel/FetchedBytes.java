package playfield.workspace.pixel;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import playfield.emulator.atari.Atari;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.Use;
import playfield.workspace.chips.Chip;
import playfield.workspace.history.Past;

/** The byte on the bus at a position, even where the CPU changed or banked out a fetched byte later on its line. */
final class FetchedBytes implements IntUnaryOperator {
    private static final int CARTRIDGE_PAGE = 0xD5;

    private final Frame frame;
    private final Past past;
    private final Map<Integer, Integer> known = new HashMap<>();

    FetchedBytes(Frame frame, Past past) {
        this.frame = frame;
        this.past = past;
    }

    @Override
    public int applyAsInt(int position) {
        return frame.use(position).isFetch() ? known.computeIfAbsent(position, this::fetched) : frame.value(position);
    }

    private int fetched(int position) {
        int address = frame.address(position);
        for (int later = position + 1; Raster.line(later) == Raster.line(position); later++) {
            if (mayChange(later, address)) {
                long before = frame.step(later).orElseThrow().moment();
                return past.lookAt(before, machine -> ((Atari) machine).peekAsAntic(address));
            }
        }
        return frame.value(position);
    }

    private boolean mayChange(int position, int address) {
        int target = frame.address(position);
        boolean stores = target == address || Chip.at(target).orElse(null) == Chip.PIA;
        return (frame.use(position) == Use.WRITE && stores)
                || (frame.use(position).isCpu() && target >> 8 == CARTRIDGE_PAGE);
    }
}

package playfield.assembler.emit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Storage;
import playfield.assembler.machine.Window;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Segment;

/** The segments by which a {@code .xex} fills Banks: it has the loader call code that shows one, and loads into the Window. */
final class BankLoading {

    private final List<Segment> segments = new ArrayList<>();
    private final int cell;
    private final int routine;

    private BankLoading(int cell, int routine) {
        this.cell = cell;
        this.routine = routine;
    }

    /**
     * The segments, which end with each Window at its base.
     *
     * @param added the address of a Label of the Modules that the assembler adds
     */
    static List<Segment> segments(Contents contents, Banking banking, Function<String, OptionalInt> added) {
        if (contents.banked().isEmpty() && contents.storage().size() == 0) {
            return List.of();
        }
        var loading = new BankLoading(
                added.apply("ngaLoadWindow").orElseThrow(),
                added.apply("ngaLoadShow").orElseThrow());
        Storage storage = banking.storage();
        for (int index = 0; index < banking.windows().size(); index++) {
            Window window = banking.windows().get(index);
            int before = loading.segments.size();
            for (int unit = 0;
                    storage.window() == index
                            && unit * storage.unitSize() < contents.storage().size();
                    unit++) {
                loading.show(index, storage.firstState() + unit);
                loading.spread(contents.unit(unit, storage.unitSize()), window);
            }
            Map<Integer, List<Contents.Part>> byState = contents.banked().stream()
                    .filter(part -> window.holds(part.segment().address()))
                    .collect(Collectors.groupingBy(Contents.Part::state, TreeMap::new, Collectors.toList()));
            for (Map.Entry<Integer, List<Contents.Part>> bank : byState.entrySet()) {
                loading.show(index, bank.getKey());
                loading.segments.addAll(Contents.joined(bank.getValue()));
            }
            if (loading.segments.size() > before && window.base() != Window.NO_STATE) {
                loading.show(index, window.base());
            }
        }
        return loading.segments;
    }

    private void show(int window, int state) {
        segments.add(new Segment(cell, Bytes.copyOf(new byte[] {(byte) window, (byte) state})));
        segments.add(new Segment(Xex.INITAD, Bytes.copyOf(new byte[] {(byte) routine, (byte) (routine >> Byte.SIZE)})));
    }

    private void spread(Bytes unit, Window window) {
        int done = 0;
        for (Range range : window.memory().ranges()) {
            if (done < unit.size()) {
                segments.add(new Segment(range.first(), unit.slice(done, Math.min(unit.size(), done + range.size()))));
            }
            done += range.size();
        }
    }
}

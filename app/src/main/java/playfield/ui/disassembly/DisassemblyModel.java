package playfield.ui.disassembly;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import playfield.assembler.source.Notation;
import playfield.ui.widgets.AddressCursor;
import playfield.workspace.debug.Debugger;
import playfield.workspace.inspect.Disassembly;
import playfield.workspace.inspect.MemoryCopy;

/** The instructions that are in view. */
final class DisassemblyModel {
    record Row(Disassembly.Row code, boolean isNext, boolean chosen, boolean hasBreakpoint) {}

    /** Memory, and the addresses that a breakpoint stops at. */
    record Reading(MemoryCopy memory, Set<Integer> stops) {
        static Reading of(Debugger debugger) {
            return new Reading(
                    MemoryCopy.of(debugger),
                    debugger.breakpoints().addresses(debugger.history().mapping()));
        }
    }

    final AddressCursor cursor = new AddressCursor(this::rowStart, 0);
    private final ReadOnlyObjectWrapper<List<Row>> rows = new ReadOnlyObjectWrapper<>(List.of());
    private Optional<Reading> reading = Optional.empty();
    private int anchor;

    DisassemblyModel() {
        cursor.window().subscribe(window -> refresh());
    }

    ObservableValue<List<Row>> rows() {
        return rows.getReadOnlyProperty();
    }

    /** @param paused a new stop brings its instruction into view, and a running program leaves the view alone */
    void show(Optional<Reading> now, boolean paused) {
        boolean isFirst = reading.isEmpty();
        boolean moved = !reading.map(DisassemblyModel::place).equals(now.map(DisassemblyModel::place));
        reading = now;
        if (isFirst || (moved && paused)) {
            goToNext();
        }
        refresh();
    }

    void goToNext() {
        reading.ifPresent(now -> goTo(now.memory().pc()));
    }

    /** Goes to an address, and takes it for the start of an instruction. */
    void goTo(int address) {
        anchor = address;
        cursor.jumpTo(address);
        refresh();
    }

    /** Chooses a whole row, wherever the keys have left the cursor within it. */
    Optional<Disassembly.Row> chosen() {
        return disassembly()
                .map(code -> code.rows(code.rowHolding(cursor.chosen()), 1).get(0));
    }

    /** The chosen row's address as an expression, by name if it has one, so that it follows rebuilds. */
    Optional<String> chosenName() {
        return chosen().map(row -> reading.flatMap(now -> now.memory().source().expressionFor(row.address()))
                .orElse(Notation.address(row.address())));
    }

    private static List<Long> place(Reading reading) {
        return List.of(reading.memory().moment(), (long) reading.memory().pc());
    }

    private void refresh() {
        AddressCursor.Window window = cursor.window().getValue();
        rows.set(disassembly().stream()
                .flatMap(code -> code.rows(window.top(), window.rows()).stream())
                .map(row -> new Row(
                        row,
                        row.address() == reading.orElseThrow().memory().pc(),
                        window.chosen() >= row.address() && window.chosen() < row.address() + row.size(),
                        reading.orElseThrow().stops().contains(row.address())))
                .toList());
    }

    private int rowStart(int address, int rowsOn) {
        return disassembly()
                .map(code -> code.moved(code.rowHolding(address), rowsOn))
                .orElse(address);
    }

    private Optional<Disassembly> disassembly() {
        return reading.map(now -> new Disassembly(now.memory(), anchor));
    }
}

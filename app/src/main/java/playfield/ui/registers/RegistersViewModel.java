package playfield.ui.registers;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import playfield.assembler.source.Notation;
import playfield.emulator.machine.Register;
import playfield.workspace.debug.BusCycle;
import playfield.workspace.debug.Halt;

/** The registers pane's text. At a stop, whatever differs from the stop before is marked. */
final class RegistersViewModel {
    /**
     * A register or one of its flags.
     *
     * @param value the register's value to offer for changing, or for a flag the value that flips it
     */
    record Cell(String name, Register register, String value, boolean set, boolean changed) {}

    record Row(String caption, String text) {}

    record Shown(List<Cell> registers, List<Cell> flags, List<Row> rows) {}

    private final ReadOnlyObjectWrapper<Optional<Shown>> shown = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Optional<CpuState> lastStop = Optional.empty();
    private Optional<CpuState> stopBefore = Optional.empty();

    ObservableValue<Optional<Shown>> shown() {
        return shown.getReadOnlyProperty();
    }

    /** Forgets the last machine's stops. */
    void restart() {
        lastStop = Optional.empty();
        stopBefore = Optional.empty();
    }

    void show(Optional<CpuState> state, Optional<Halt> halt) {
        if (halt.isPresent() && !state.equals(lastStop)) {
            stopBefore = lastStop;
            lastStop = state;
        }
        shown.set(
                state.map(now -> describe(now, halt.flatMap(stop -> stopBefore).orElse(now), halt)));
    }

    private static Shown describe(CpuState now, CpuState before, Optional<Halt> halt) {
        List<Cell> registers = new ArrayList<>();
        List<Cell> flags = new ArrayList<>();
        for (int i = 0; i < now.registers().size(); i++) {
            CpuState.Value value = now.registers().get(i);
            int difference = value.value() ^ before.registers().get(i).value();
            String name = value.register().name();
            registers.add(new Cell(
                    name.toUpperCase(Locale.ROOT),
                    value.register(),
                    Notation.hex(value.value(), value.register().digits()),
                    false,
                    difference != 0 && !name.equals("pc")));
            String letters = value.register().flags();
            for (int place = 0; place < letters.length(); place++) {
                int bit = 1 << (letters.length() - 1 - place);
                if (letters.charAt(place) != '-') {
                    flags.add(new Cell(
                            letters.substring(place, place + 1),
                            value.register(),
                            name + " ^ " + bit,
                            (value.value() & bit) != 0,
                            (difference & bit) != 0));
                }
            }
        }
        return new Shown(registers, flags, rows(now, halt));
    }

    private static List<Row> rows(CpuState now, Optional<Halt> halt) {
        List<Row> rows = new ArrayList<>();
        boolean ended =
                halt.filter(stop -> stop.reason() == Halt.Reason.RETURNED).isPresent();
        boolean stepped =
                halt.filter(stop -> stop.reason() == Halt.Reason.STEPPED).isPresent();
        rows.add(new Row("Next", halt.isPresent() && !ended ? now.next() : "–"));
        rows.add(halt.map(Halt::passed)
                .filter(passed -> !passed.isEmpty())
                .map(passed -> new Row("Cycle " + passed.size(), text(passed.get(passed.size() - 1))))
                .orElse(new Row(
                        "Data", halt.isPresent() && !ended && !now.data().isEmpty() ? now.data() : "–")));
        rows.add(new Row(
                stepped || halt.isEmpty() ? "Last step" : "Last run",
                halt.map(Halt::cost)
                        .filter(cost -> !cost.equals(Halt.Cost.NONE))
                        .map(RegistersViewModel::text)
                        .orElse("–")));
        now.beam().ifPresent(beam -> {
            int passed = halt.map(stop -> stop.passed().size()).orElse(0);
            String place = "line " + beam.line() + ", cycle " + beam.cycle() + (passed == 0 ? "" : " + " + passed);
            rows.add(new Row("Beam", halt.isEmpty() ? "–" : place));
            rows.add(new Row("Frame", count(now.frame())));
        });
        if (now.beam().isEmpty()) {
            rows.add(new Row("Total", cycles(now.cycles())));
        }
        return rows;
    }

    static String text(Halt.Cost cost) {
        return cycles(cost.cpuCycles())
                + (cost.stolenCycles() == 0 ? "" : " + " + count(cost.stolenCycles()) + " stolen")
                + (cost.interruptCycles() == 0 ? "" : " + " + count(cost.interruptCycles()) + " in interrupts");
    }

    private static String text(BusCycle cycle) {
        return cycle.access()
                .map(access -> (access.isWrite() ? "wrote " : "read ") + Notation.hex(access.value(), 2)
                        + (access.isWrite() ? " to " : " from ") + Notation.address(access.address())
                        + " (" + access.role().name().toLowerCase(Locale.ROOT) + ")")
                .orElse("stolen from the CPU");
    }

    private static String cycles(long cycles) {
        return count(cycles) + (cycles == 1 ? " cycle" : " cycles");
    }

    private static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }
}

package playfield.ui.registers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import playfield.emulator.machine.Register;
import playfield.emulator.machine.Video;
import playfield.ui.registers.RegistersViewModel.Cell;
import playfield.ui.registers.RegistersViewModel.Row;
import playfield.workspace.debug.Halt;

class RegistersViewModelTest {
    private static final Optional<Halt> STEP =
            Optional.of(new Halt(Halt.Reason.STEPPED, 0, Optional.empty(), new Halt.Cost(22, 1200, 9), "", List.of()));

    private final RegistersViewModel model = new RegistersViewModel();

    @Test
    void marksWhatDiffersFromTheStopBefore() {
        model.show(state(1, 0x02), STEP);
        assertThat(changed()).isEmpty();
        model.show(state(7, 0x80), Optional.empty());
        assertThat(changed()).isEmpty();
        model.show(state(1, 0x03), STEP);
        model.show(state(1, 0x03), STEP);
        assertThat(changed()).containsExactly("P", "C");
        assertThat(shown().flags().stream().filter(Cell::set).map(Cell::name)).containsExactly("Z", "C");
    }

    @Test
    void aNewMachineIsNotComparedWithTheLast() {
        model.show(state(1, 0), STEP);
        model.restart();
        model.show(state(2, 0), STEP);
        assertThat(changed()).isEmpty();
    }

    @Test
    void tellsTheStepsCyclesApartFromThoseOfOthers() {
        model.show(state(1, 0), STEP);
        assertThat(shown().rows())
                .contains(
                        new Row("Last step", "22 cycles + 9 stolen + 1,200 in interrupts"),
                        new Row("Beam", "line 112, cycle 37"));
    }

    private RegistersViewModel.Shown shown() {
        return model.shown().getValue().orElseThrow();
    }

    private Stream<String> changed() {
        return Stream.concat(shown().registers().stream(), shown().flags().stream())
                .filter(Cell::changed)
                .map(Cell::name);
    }

    private static Optional<CpuState> state(int a, int p) {
        List<CpuState.Value> registers = List.of(
                new CpuState.Value(new Register("a", 8, ""), a),
                new CpuState.Value(new Register("p", 8, "NV-BDIZC"), p));
        return Optional.of(new CpuState(registers, "nop", "", 0, 52, Optional.of(new Video.Beam(112, 37))));
    }
}

package playfield.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Expansion;
import playfield.assembler.result.Location;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Stop;
import playfield.workspace.Programs;

/** Runs the Forth example on both CPUs. These are the figures of docs/kimklone.md. */
class ForthTest {
    /** The whole run's cycles, and for each instruction or macro of the source, every cost that it was seen to have. */
    private record Timing(long cycles, Map<String, Set<Long>> costs) {}

    private static Timing run(String project) {
        Build build = Programs.example(project);
        Machine machine = Boards.boot(build);
        Map<String, Set<Long>> costs = new HashMap<>();
        Emitted first = statement(build, machine);
        long start = 0;
        while (machine.step() != Stop.PROGRAM_RETURNED && machine.pc() != 0xFFFF) {
            Emitted now = statement(build, machine);
            Expansion use = first.expansion();
            // The software `next` ends with a jump that lies among the data.
            if (now.isCode() && (use == null || !isAfterIn(now, first, use.outermost()))) {
                String name = use == null ? first.mnemonic() : use.outermost().macro();
                costs.computeIfAbsent(name, key -> new TreeSet<>()).add(machine.cycles() - start);
                first = now;
                start = machine.cycles();
            }
        }
        assertThat(machine.peek(Boards.addressOf(build, "result"))).isEqualTo(168);
        return new Timing(machine.cycles(), costs);
    }

    private static boolean isAfterIn(Emitted now, Emitted first, Expansion use) {
        return now.address() > first.address() && now.macroUses().contains(use);
    }

    private static Emitted statement(Build build, Machine machine) {
        return build.code().at(Location.of(machine.pc())).orElseThrow();
    }

    @Test
    void theKimKloneRunsTheSameForthInLessThanHalfTheCycles() {
        Timing hardware = run("forth/main.ngp");
        Timing software = run("forth/65sc02.ngp");
        assertThat(hardware.costs())
                .containsEntry("sinc", Set.of(2L))
                .containsEntry("dinc", Set.of(2L))
                .containsEntry("next", Set.of(9L));
        assertThat(software.costs().get("sinc")).first().isEqualTo(8L);
        assertThat(software.costs().get("dinc")).first().isEqualTo(13L);
        assertThat(software.costs().get("next")).first().isEqualTo(40L);
        assertThat(hardware.cycles()).isEqualTo(1_512_885);
        assertThat(software.cycles()).isEqualTo(3_175_984);
    }
}

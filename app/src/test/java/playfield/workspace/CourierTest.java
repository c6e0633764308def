package playfield.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.result.Build;
import playfield.assembler.result.SectionInfo;
import playfield.emulator.input.Input;
import playfield.emulator.machine.Machine;
import playfield.workspace.batch.BatchRun;
import playfield.workspace.batch.Limits;
import playfield.workspace.checks.Checks;
import playfield.workspace.checks.Violation;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.expression.ExpressionException;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.Program;

/** Plays the example from its title to its end, by looking at the road ahead. */
class CourierTest {
    private static final int MOST_FRAMES = 9_000;
    private static final int SOLID = 96;
    private static final int HAZARD = 116;
    private static final int COLUMNS_AHEAD = 4;
    private static final int RUNNER_BEHIND_DRAWN = 37;

    /** One for all, since it remembers what its scripts and its compressor made. */
    private static final Assembler ASSEMBLER = new Assembler();

    @ParameterizedTest
    @ValueSource(strings = {"main.ngp", "disk.ngp", "cartridge.ngp"})
    void itIsPlayedThroughEveryPhaseWithNoFault(String project) throws Exception {
        Build build = ASSEMBLER.build(
                BuildRequest.of(Programs.EXAMPLES.resolve("courier").resolve(project)));
        assertThat(FindingRenderer.render(build.findings())).isEmpty();
        assertThat(build.layout().byAddress().stream()
                        .filter(SectionInfo::hasBytes)
                        .mapToInt(SectionInfo::size)
                        .sum())
                .isGreaterThan(0x10000);

        Launch launch = Launch.of(new Program.Assembled(build), Hardware.DEFAULT);
        SourceMap source = launch.sourceMap();
        Machine machine = launch.boot();
        var checks = new Checks(machine, () -> source, violation -> {});
        var run = new BatchRun(machine);
        // The checks slow the run, and the code of the levels is the same in every container.
        boolean skips = !project.equals("main.ngp");
        run.follow(launch, checks);
        run.run(new Limits(OptionalLong.empty(), OptionalLong.empty(), build.entry()));

        List<String> visited = new ArrayList<>();
        for (int frame = 0; frame < MOST_FRAMES && visited.size() < 7; frame++) {
            String phase = build.phases()
                    .all()
                    .get(source.in(machine).mapping().phase())
                    .name();
            if (visited.isEmpty() || !visited.get(visited.size() - 1).equals(phase)) {
                visited.add(phase);
            }
            boolean isLevel = phase.equals("dunes") || phase.equals("glacier");
            int stretch = (int) source.valueOf("road.stretch");
            if (skips && isLevel && machine.peek(stretch) == 0) {
                machine.poke(stretch, 12);
            }
            boolean presses = isLevel ? mustJump(machine, source) : frame % 8 < 4;
            machine.controls().orElseThrow().apply(new Input.Joystick(0, presses ? Input.Joystick.FIRE : 0));
            run.run(Limits.ofFrames(1));
        }

        assertThat(visited).containsExactly("title", "toDunes", "dunes", "toGlacier", "glacier", "home", "title");
        assertThat(checks.found()).flatMap(Violation::lines).isEmpty();
        assertThat(machine.peek((int) source.valueOf("score.lives")) & 0x0F).isEqualTo(5);
    }

    /** Whether something stands in the way, or the ground ends. */
    private static boolean mustJump(Machine machine, SourceMap source) throws ExpressionException {
        int column = machine.peek((int) source.valueOf("road.drawn")) - RUNNER_BEHIND_DRAWN;
        int under =
                (int) source.valueOf("road.rows") + 256 * (machine.peek((int) source.valueOf("runner.feet") + 1) / 8);
        int ahead = machine.peek(under - 256 + ((column + COLUMNS_AHEAD) & 0x7F));
        int ground = machine.peek(under + ((column + 1) & 0x7F));
        return ahead >= HAZARD || (ahead & 0xF0) == SOLID || (ground & 0xF0) != SOLID;
    }
}

package playfield.boards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Stop;
import playfield.workspace.Programs;
import playfield.workspace.map.Branch;

class LongBranchTest {
    private static final List<String> RESULTS =
            List.of("d", "df", "x", "p", "q", "t", "ie", "r2", "r4", "r5", "r6", "r7", "r8", "r9");

    private static List<Integer> result(Build build) {
        Machine machine = Boards.boot(build);
        assertThat(machine.runUntil(1_000_000)).isEqualTo(Stop.PROGRAM_RETURNED);
        List<Integer> result =
                new ArrayList<>(RESULTS.stream().map(machine::register).toList());
        IntStream.range(0, 256).forEach(offset -> result.add(machine.peek(RandomElfProgram.DATA + offset)));
        return result;
    }

    @Property(tries = 40, seed = "1802")
    void aRandomProgramComputesTheSameAsWrittenShortenedAndEliminated(@ForAll long seed) {
        List<Integer> asWritten = result(Boards.elf("", RandomElfProgram.source(seed, 30, ", exempt")));
        String source = RandomElfProgram.source(seed, 30, "");
        Build shortened = Boards.elf("", source);
        Build eliminated = Boards.elf("pixie", source);
        assertThat(result(shortened)).isEqualTo(asWritten);
        assertThat(result(eliminated)).isEqualTo(asWritten);
        assertThat(eliminated.code().all().stream().flatMap(statement -> statement.instructions().stream()))
                .allMatch(instruction -> instruction.code() >> 4 != 0xC);
        assertThat(shortened.code().all())
                .filteredOn(statement -> statement.form() == Emitted.Form.PAGE_LONG)
                .noneMatch(statement ->
                        (statement.address() + 1) >> 8 == statement.targets().get(0) >> 8);
    }

    @Test
    void theBranchesTableListsLongBranchesByThePageThatTheyGoTo() {
        String source = ".proc entry\n lbz @near\n@near lsz\n inc r4\n inc r4\n lbnz @far\n" + " inc r4\n".repeat(256)
                + "@far idl\n.endp\n";
        assertThat(Branch.allOf(Boards.elf("", source)))
                .map(branch -> branch.text() + ": " + branch.form() + ", " + branch.reach() + ", " + branch.distance())
                .containsExactly("lbz @near: short, in its page, 0", "lbnz @far: long, off its page, 256");
        assertThat(Branch.allOf(Boards.elf("pixie", source))).map(Branch::form).containsExactly("short", "tramp");
    }

    @Test
    void aProcThatNearlyFillsItsPageIsNotGuardedOutOfIt() {
        assertThat(result(Boards.elf("pixie", RandomElfProgram.source(159_234_998_632L, 40, ""))))
                .isEqualTo(result(Boards.elf("", RandomElfProgram.source(159_234_998_632L, 40, ", exempt"))));
    }

    /** In both, the bytes saved would let a Proc into a gap, and so part the branch from its target. */
    @ParameterizedTest
    @CsvSource({"115279504201, 12", "150112160171, 40"})
    void aBranchStaysFarWithinItsPageOnlyIfItWouldNotReachWhenShort(long seed, int size) {
        String source = RandomElfProgram.source(seed, size, "");
        int at = Boards.elf("pixie", source).code().all().stream()
                .filter(statement -> statement.form() == Emitted.Form.TRAMPOLINE
                        && (statement.address() + 1) >> 8 == statement.targets().get(0) >> 8)
                .findFirst()
                .orElseThrow()
                .span()
                .start();
        assertThat(source).startsWith(source.substring(0, at) + "lb");
        assertThatThrownBy(() -> Boards.elf("pixie", source.substring(0, at) + source.substring(at + 1)))
                .hasMessageContaining("PF7202");
    }

    /** Every place near a page's end, taken and not; the cycles run must be those that the gutter gives. */
    @ParameterizedTest
    @CsvSource({"lbz far, 0, 1", "lbz far, 1, 2", "lbr far, 1, 1", "lsz, 0, 0", "lsz, 1, 2"})
    void aReplacementIsSafeAtEveryPlaceInAPage(String instruction, int d, int increments) {
        for (int address = 0x2E8; address <= 0x301; address++) {
            Build build = Boards.elf("pixie", """
                    .proc entry, absolute at %d
                      %s
                      inc r5
                      inc r5
                      idl
                    .endp
                    .proc far, absolute at $4000, root
                      inc r5
                      idl
                    .endp
                    """.formatted(address, instruction));
            Machine machine = Boards.boot(build);
            machine.setRegister("d", d);
            assertThat(machine.runUntil(100)).isEqualTo(Stop.PROGRAM_RETURNED);
            assertThat(machine.register("r5")).isEqualTo(increments);
            assertThat(machine.register("d")).isEqualTo(d);
            var cycles = build.code().all().get(0).cycles();
            assertThat(machine.cycles() - 2L * increments - 2).isEqualTo(d == 0 ? cycles.taken() : cycles.notTaken());
        }
    }

    private static long disturbedFrames(String project) {
        Build build = Programs.example(project);
        Machine machine = Boards.boot(build);
        int picture = Boards.addressOf(build, "picture.picture");
        byte[] wanted = new byte[64 * 128];
        for (int pixel = 0; pixel < wanted.length; pixel++) {
            wanted[pixel] = (byte) (machine.peek(picture + pixel / 8) >> (7 - pixel % 8) & 1);
        }
        byte[] shown = new byte[wanted.length];
        long disturbed = 0;
        for (int frame = 0; frame < 100; frame++) {
            machine.runFrame();
            machine.video().orElseThrow().copyFrame(shown);
            disturbed += Arrays.equals(shown, wanted) ? 0 : 1;
        }
        return disturbed;
    }

    @Test
    void theExamplesPictureIsSteadyOnlyWithoutLongBranches() {
        assertThat(disturbedFrames("pixie/main.ngp")).isZero();
        assertThat(disturbedFrames("pixie/disturbed.ngp")).isEqualTo(100);
    }
}

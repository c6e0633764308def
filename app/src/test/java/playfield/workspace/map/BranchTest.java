package playfield.workspace.map;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.workspace.Programs;

/** Taking out as many bytes as a branch is said to be too far makes it short. */
class BranchTest {
    @ParameterizedTest
    @CsvSource({"126, false, 126, 1 to spare", "127, false, 127, 0 to spare", "128, true, 128, 1 too far"})
    void forward(int between, boolean isLong, int distance, String reach) {
        check(" jcc @on\n" + " nop\n".repeat(between) + "@on rts\n", isLong, distance, reach);
    }

    @ParameterizedTest
    @CsvSource({"125, false, -127, 1 to spare", "126, false, -128, 0 to spare", "127, true, -129, 1 too far"})
    void backward(int between, boolean isLong, int distance, String reach) {
        check("@back\n" + " nop\n".repeat(between) + " jcc @back\n rts\n", isLong, distance, reach);
    }

    private static void check(String body, boolean isLong, int distance, String reach) {
        assertThat(Branch.allOf(Programs.bare(".proc entry\n" + body + ".endp\n")))
                .singleElement()
                .returns(isLong, Branch::isLong)
                .returns(distance, Branch::distance)
                .returns(reach, Branch::reach);
    }
}

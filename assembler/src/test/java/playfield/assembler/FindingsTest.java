package playfield.assembler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;
import playfield.assembler.result.Build;

class FindingsTest {
    @TestFactory
    Stream<DynamicTest> eachFixtureRaisesExactlyItsFindings() throws IOException {
        return Fixture.in("findings").stream().map(fixture -> dynamicTest(fixture.title(), fixture::check));
    }

    @Test
    void everyCodeHasAFixture() throws IOException {
        Set<String> covered = Fixture.in("findings").stream()
                .flatMap(fixture -> fixture.findings().stream())
                .map(finding -> finding.substring(0, finding.indexOf(' ')))
                .collect(Collectors.toSet());
        // PF9 is for programs of other assemblers, which no source of ours can raise.
        // A fixture's build waits for everything; ScriptTest has the one that does not.
        assertThat(Arrays.stream(Code.values())
                        .map(Code::id)
                        .filter(id -> !covered.contains(id) && !id.startsWith("PF9")))
                .containsExactly(Code.STILL_WORKING.id());
    }

    @Test
    void everyFixRemovesItsFinding() throws IOException {
        int tried = 0;
        for (Fixture fixture : Fixture.in("findings")) {
            Build build = fixture.sources().build();
            for (Finding finding : build.findings()) {
                for (Finding.Fix fix : finding.fixes()) {
                    assertThat(count(fixture.sources().with(fix).build(), finding.code()))
                            .as("%s: %s", fixture.title(), fix.title())
                            .isLessThan(count(build, finding.code()));
                    tried++;
                }
            }
        }
        assertThat(tried).isGreaterThan(30);
    }

    private static long count(Build build, Code code) {
        return build.findings().stream()
                .filter(finding -> finding.code() == code)
                .count();
    }
}

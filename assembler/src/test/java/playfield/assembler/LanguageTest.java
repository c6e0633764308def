package playfield.assembler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;
import playfield.assembler.finding.Treatment;
import playfield.assembler.result.Build;

class LanguageTest {
    @TestFactory
    Stream<DynamicTest> eachFixtureGivesItsBytesAndMap() throws IOException {
        return Fixture.in("language").stream().map(fixture -> dynamicTest(fixture.title(), fixture::check));
    }

    @Test
    void definesReplaceAndAddToTheProjectsConstants() {
        Sources sources = Sources.of(".section\ndata .byte OWN, ADDED\n.ends")
                .with("main.ngp", "constants { OWN = 1 } modules { \"main.asm\" }");
        Build build = new Assembler().build(sources.request().withDefines(Map.of("OWN", 2L, "ADDED", 3L)));
        assertThat(build.outputs().get(0).bytes()).hasToString("02 03");
    }

    @Test
    void oneAssemblerFollowsEditsAndTheChoiceOfProcessor() {
        var assembler = new Assembler();
        Sources sources = Sources.of(".proc entry\n stz V\n rts\n.endp")
                .with("v.asm", "V = 1\n.export V")
                .with("main.ngp", "modules { \"main.asm\" \"v.asm\" }");
        Build first = assembler.build(sources.request());
        Build second = assembler.build(
                sources.with("v.asm", "V = $200\n.export V").request().withCpu(Cpus.WDC_65SC02));
        assertThat(first.findings()).extracting(Finding::code).containsExactly(Code.OTHER_CPU);
        assertThat(second.outputs().get(0).bytes()).hasToString("9C 00 02 60");
        assertThat(second.files().get(1)).isSameAs(first.files().get(1));
    }

    @Test
    void theRequestsTreatmentsOutrankTheProjects() {
        Sources sources = Sources.of(".proc entry\n nop\n.endp")
                .with("main.ngp", "modules { \"main.asm\" } diagnostics { off NGA4612 }");
        assertThat(sources.build().findings()).isEmpty();
        assertThat(new Assembler()
                        .build(sources.request().withTreatments(Map.of("NGA4612", Treatment.DENY)))
                        .outputs())
                .isEmpty();
    }

    @Test
    void aCancelledBuildStops() {
        int[] asked = {0};
        BuildRequest request = Sources.of(".proc entry\n rts\n.endp").request().withCancel(() -> ++asked[0] > 2);
        assertThatThrownBy(() -> new Assembler().build(request)).isInstanceOf(CancellationException.class);
    }
}

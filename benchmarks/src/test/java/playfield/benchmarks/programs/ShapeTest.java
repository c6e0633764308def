package playfield.benchmarks.programs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;

class ShapeTest {
    @ParameterizedTest
    @EnumSource
    void buildsWithNoFinding(Shape shape, @TempDir Path folder) throws IOException {
        Path project = shape.with(shape.usualCount()).writeTo(folder);

        assertThat(new Assembler().build(BuildRequest.of(project)).findings()).isEmpty();
    }

    @Test
    void theGameHas20000LinesIn25Modules() {
        var modules = Game.of(Game.MODULES).modules().values();

        assertThat(modules).hasSize(25);
        assertThat(modules.stream().flatMap(String::lines).count()).isEqualTo(20_000);
    }
}

package playfield.ui.problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;
import playfield.assembler.finding.Severity;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;

class ProblemsModelTest {
    private final SourceFile first = new SourceFile(new SourceId.InLibrary("a.asm"), "a.asm", "x".repeat(20));
    private final SourceFile second = new SourceFile(new SourceId.InLibrary("b.asm"), "b.asm", "x".repeat(20));
    private final ProblemsModel model = new ProblemsModel();

    private static Finding at(SourceFile file, int offset, Severity severity) {
        return new Finding(
                Code.UNDEFINED_NAME, severity, file.name() + offset, file.span(offset, offset), List.of(), List.of());
    }

    @Test
    void errorsComeFirstAndVisitsGoRoundInSourceOrder() {
        model.show(
                List.of(at(first, 2, Severity.WARNING), at(first, 9, Severity.ERROR), at(second, 4, Severity.ERROR)));
        assertThat(model.findings()).extracting(Finding::message).containsExactly("a.asm9", "b.asm4", "a.asm2");
        assertThat(model.neighbour(first.id(), 2, true)).contains(first.span(9, 9));
        assertThat(model.neighbour(first.id(), 9, true)).contains(second.span(4, 4));
        assertThat(model.neighbour(second.id(), 4, true)).contains(first.span(2, 2));
        assertThat(model.neighbour(first.id(), 2, false)).contains(second.span(4, 4));
    }
}

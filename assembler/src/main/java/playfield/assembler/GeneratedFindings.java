package playfield.assembler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playfield.assembler.finding.Finding;
import playfield.assembler.project.ModuleSource;
import playfield.assembler.project.Project;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** Moves a finding in generated text to the generator's call, which is where it can be mended. */
final class GeneratedFindings {
    private final Map<SourceId, Span> calls = new HashMap<>();

    GeneratedFindings(Project project) {
        for (ModuleSource module : project.modules()) {
            if (module.file().id() instanceof SourceId.Generated && module.span() != null) {
                calls.put(module.file().id(), module.span());
            }
        }
    }

    Finding atCall(Finding finding) {
        Span span = finding.span();
        Span call = span == null ? null : calls.get(span.file().id());
        if (call == null) {
            return finding;
        }
        List<Finding.Note> notes = new ArrayList<>(finding.notes());
        notes.add(0, new Finding.Note("in the text that this call wrote", span));
        return new Finding(finding.code(), finding.severity(), finding.message(), call, notes, List.of());
    }
}

package playfield.assembler;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playfield.assembler.finding.Finding;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.ModuleSyntax;

/** The {@code .source} lines of a program, which say where generated text came from. */
final class Origins {
    private final Map<SourceFile, TreeMap<Integer, ModuleSyntax.Origin>> byFile = new HashMap<>();

    Origins(List<ModuleSyntax> modules) {
        for (ModuleSyntax module : modules) {
            for (ModuleSyntax.Origin origin : module.origins()) {
                byFile.computeIfAbsent(module.file(), absent -> new TreeMap<>()).put(origin.offset(), origin);
            }
        }
    }

    Finding annotate(Finding finding) {
        Span span = finding.span();
        if (span == null || !byFile.containsKey(span.file())) {
            return finding;
        }
        Map.Entry<Integer, ModuleSyntax.Origin> above = byFile.get(span.file()).floorEntry(span.start());
        return above == null
                ? finding
                : finding.withNote(new Finding.Note(
                        "this text was made from " + above.getValue().path() + ":"
                                + above.getValue().line(),
                        null));
    }
}

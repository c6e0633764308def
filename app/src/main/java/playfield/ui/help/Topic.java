package playfield.ui.help;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.finding.Finding;
import playfield.assembler.lex.Highlighter;

/** A page of the manual, and the words to find on it. */
record Topic(String page, String words) {
    /** What a line of a Module calls for: its first finding, or else its directive. */
    static Optional<Topic> of(String line, List<Finding> findings) {
        return findings.stream()
                .findFirst()
                .map(finding -> new Topic("findings.md", finding.code().id()))
                .or(() -> Highlighter.module(line, Cpus.MOS_6502).stream()
                        .filter(run -> run.style() == Highlighter.Style.DIRECTIVE)
                        .findFirst()
                        .map(run -> new Topic(
                                "language.md",
                                line.substring(run.start(), run.end()).toLowerCase(Locale.ROOT))));
    }
}

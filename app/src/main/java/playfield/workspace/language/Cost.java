package playfield.workspace.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import playfield.assembler.cpu.Cycles;
import playfield.assembler.cpu.Flow;
import playfield.assembler.result.Emitted;
import playfield.assembler.source.Notation;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;

/**
 * What some lines cost.
 *
 * @param cycles the quickest and slowest ways from their first instruction to any way out, with each loop run once;
 *     empty unless they hold code, and of one Section only
 * @param loops whether they branch back into themselves
 * @param calls whether they call a subroutine, whose own cycles are not counted
 */
public record Cost(int bytes, Optional<Cycles> cycles, boolean loops, boolean calls) {
    /** The cost of the lines that a selection touches; empty if they take no memory. */
    public static Optional<Cost> of(Source source, int start, int end) {
        SourceFile file = source.file();
        // A line of which only blanks are selected does not count.
        String text = file.text().substring(start, end);
        int first = end - text.stripLeading().length();
        int last = start + text.stripTrailing().length() - 1;
        return first > last ? Optional.empty() : ofLines(source, file.lineOf(first), file.lineOf(last));
    }

    /** Such as {@code 9 bytes, 11 to 14 cycles (one pass, calls not counted)}. */
    public String text() {
        List<String> caveats = new ArrayList<>();
        if (loops) {
            caveats.add("one pass");
        }
        if (calls) {
            caveats.add("calls not counted");
        }
        return Notation.count(bytes, "byte")
                + cycles.map(it ->
                                ", " + range(it) + (caveats.isEmpty() ? "" : " (" + String.join(", ", caveats) + ")"))
                        .orElse("");
    }

    /** What one line came to, for its hover. */
    static List<Card.Fact> factsOfLine(Source source, int line) {
        List<Emitted> statements = source.build().code().onLine(source.file().id(), line);
        if (statements.size() != 1) {
            return List.of();
        }
        Emitted statement = statements.get(0);
        List<Card.Fact> facts = new ArrayList<>();
        String bytes = statement.size() <= 8 ? "  " + statement.bytes() : "";
        facts.add(new Card.Fact("Address", Notation.address(statement.address())));
        facts.add(new Card.Fact("Size", (Notation.count(statement.size(), "byte") + bytes).strip()));
        if (statement.isCode()) {
            Cycles cycles = statement.cycles();
            facts.add(new Card.Fact(
                    "Cycles",
                    cycles.conditional()
                            ? cycles.taken() + " taken, " + cycles.notTaken() + " not taken"
                            : cycles.best() == cycles.worst()
                                    ? cycles.toString()
                                    : cycles.best() + ", or " + cycles.worst() + " across a page"));
        }
        return facts;
    }

    private static String range(Cycles cycles) {
        return cycles.best() == cycles.worst()
                ? Notation.count(cycles.best(), "cycle")
                : cycles.best() + " to " + cycles.worst() + " cycles";
    }

    private static Optional<Cost> ofLines(Source source, int first, int last) {
        Predicate<Span> selected = span -> source.holds(span) && span.line() >= first && span.line() <= last;
        List<Emitted> all = source.build().code().all();
        List<Emitted> statements =
                all.stream().filter(it -> selected.test(it.outermostSpan())).toList();
        if (statements.isEmpty()) {
            statements = ofFirstExpansion(all, selected);
        }
        if (statements.isEmpty()) {
            return Optional.empty();
        }
        List<Emitted> code = statements.stream().filter(Emitted::isCode).toList();
        boolean oneSection =
                code.stream().mapToInt(it -> it.section().index()).distinct().count() == 1;
        var paths = new Paths(source.cpu(), oneSection ? code : List.of());
        return Optional.of(new Cost(
                statements.stream().mapToInt(Emitted::size).sum(),
                paths.cycles(),
                paths.loops(),
                code.stream().anyMatch(it -> Paths.flow(source.cpu(), it) == Flow.CALL)));
    }

    /** Lines of a macro's body cost what they do in its first use. */
    private static List<Emitted> ofFirstExpansion(List<Emitted> all, Predicate<Span> selected) {
        List<Emitted> everywhere = all.stream()
                .filter(it ->
                        selected.test(it.span()) || it.macroUses().stream().anyMatch(use -> selected.test(use.use())))
                .toList();
        return everywhere.stream()
                .takeWhile(it -> it.outermostSpan().equals(everywhere.get(0).outermostSpan()))
                .toList();
    }
}

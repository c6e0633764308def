package playfield.ui.source;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playfield.assembler.cpu.Cycles;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Expansion;
import playfield.assembler.source.Notation;
import playfield.assembler.source.SourceId;
import playfield.workspace.map.Branch;

/** What the gutter says of one line of source. */
final class LineCost {
    private static final int BYTES_SPELT = 12;

    private final List<Emitted> statements;
    private final int copies;

    private LineCost(List<Emitted> statements, int copies) {
        this.statements = statements;
        this.copies = copies;
    }

    /** Empty for a line that came to nothing. A line of a macro's body has the figures of its first expansion. */
    static Optional<LineCost> of(Build build, SourceId file, int line) {
        Map<Optional<Expansion>, List<Emitted>> byCopy = new LinkedHashMap<>();
        for (Emitted statement : build.code().onLine(file, line)) {
            byCopy.computeIfAbsent(holder(statement, file, line), key -> new ArrayList<>())
                    .add(statement);
        }
        return byCopy.values().stream().findFirst().map(first -> new LineCost(first, byCopy.size()));
    }

    /** The expansion whose body holds the line, or none if a Section does. */
    private static Optional<Expansion> holder(Emitted statement, SourceId file, int line) {
        Expansion holder = statement.expansion();
        for (Expansion use = statement.expansion(); use != null; use = use.parent()) {
            if (use.use().line() == line && use.use().file().id().equals(file)) {
                holder = use.parent();
            }
        }
        return Optional.ofNullable(holder);
    }

    String address() {
        return copies > 1 ? "×" + copies : Notation.address(first().address()).substring(1);
    }

    int size() {
        return statements.stream().mapToInt(Emitted::size).sum();
    }

    String cycles() {
        return statements.stream().anyMatch(Emitted::isCode) ? total().toString() : "";
    }

    /** Which way a jump of two sizes came out. */
    String form() {
        return statements.size() > 1 ? "" : first().form().word();
    }

    static boolean hasForms(Build build, SourceId file) {
        return build.code().all().stream()
                .anyMatch(statement -> !statement.form().word().isEmpty()
                        && Stream.of(statement.span(), statement.outermostSpan())
                                .anyMatch(span -> span.file().id().equals(file)));
    }

    boolean isLong() {
        return statements.size() == 1 && first().form().isLong();
    }

    boolean branchCrossesPage() {
        return total().crossesPage() && (total().conditional() || form().equals("short"));
    }

    /** Why the line costs more than it might; empty if it does not. */
    String remark() {
        List<String> parts = new ArrayList<>();
        int excess = -new Branch(first()).slack();
        if (isLong() && !first().form().isPaged() && excess > 0) {
            parts.add(Notation.count(excess, "byte") + " too far for a branch");
        }
        if (isLong() && first().form() == Emitted.Form.TRAMPOLINE) {
            parts.add("leaves its page by a trampoline");
        } else if (isLong() && first().form() == Emitted.Form.PAGE_LONG) {
            parts.add("leaves its page");
        }
        if (branchCrossesPage()) {
            parts.add("crosses a page");
        }
        return String.join(", ", parts);
    }

    /** The figures in words. */
    String explanation() {
        List<String> lines = new ArrayList<>();
        if (copies > 1) {
            lines.add("Expanded " + copies + " times. The first:");
        }
        boolean spelt = size() <= BYTES_SPELT && first().bytes().size() > 0;
        lines.add(Notation.count(size(), "byte") + " at " + Notation.address(first().address())
                + (spelt
                        ? statements.stream()
                                .map(each -> each.bytes().toString())
                                .collect(Collectors.joining(" ", ": ", ""))
                        : ""));
        Cycles cycles = total();
        if (cycles.conditional()) {
            lines.add(cycles.notTaken() + " cycles when not taken, " + cycles.taken() + " when taken");
        } else if (!cycles().isEmpty()) {
            lines.add(cycles + " cycles" + (statements.size() > 1 ? ", if each instruction runs once" : ""));
        }
        if (cycles.crossesPage()) {
            lines.add(
                    branchCrossesPage()
                            ? "That includes a cycle for the branch into another page"
                            : "Crossing a page costs a cycle more");
        }
        return String.join("\n", lines);
    }

    private Emitted first() {
        return statements.get(0);
    }

    private Cycles total() {
        return statements.stream().map(Emitted::cycles).reduce(Cycles::plus).orElseThrow();
    }
}

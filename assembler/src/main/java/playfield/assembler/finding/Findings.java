package playfield.assembler.finding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Span;

/** Collects what one pass finds. */
public final class Findings {
    private static final int MAX_OF_ONE_CODE = 100_000;

    private final Map<Code, Integer> counts = new HashMap<>();
    private final List<Draft> drafts = new ArrayList<>();

    /** Adds a finding, and gives it back so that notes and fixes can be attached. */
    public Draft report(Code code, @Nullable Span span, String message) {
        var draft = new Draft(code, span, message);
        // A fault in a macro can repeat a million times; the first so many of a code say all there is to say.
        int seen = counts.getOrDefault(code, 0);
        if (seen < MAX_OF_ONE_CODE) {
            counts.put(code, seen + 1);
            drafts.add(draft);
        }
        return draft;
    }

    public void addAll(Findings others) {
        drafts.addAll(others.drafts);
        others.counts.forEach((code, count) -> counts.merge(code, count, Integer::sum));
    }

    public int count() {
        return drafts.size();
    }

    /** Whether a reader will see the next finding, so that a costly hint is worth working out. */
    public boolean wantsHints() {
        return drafts.size() < FindingRenderer.MAX_SHOWN;
    }

    public List<Finding> toList() {
        List<Finding> findings = new ArrayList<>(drafts.size());
        for (Draft draft : drafts) {
            findings.add(new Finding(
                    draft.code, draft.code.severity(), draft.message, draft.span, draft.notes, draft.fixes));
        }
        return findings;
    }

    /** The findings so far, which are then forgotten. */
    public List<Finding> drain() {
        List<Finding> findings = toList();
        drafts.clear();
        counts.clear();
        return findings;
    }

    /** A finding that is still being written. */
    public static final class Draft {
        private final Code code;
        private final @Nullable Span span;
        private final String message;
        private final List<Finding.Note> notes = new ArrayList<>();
        private final List<Finding.Fix> fixes = new ArrayList<>();

        private Draft(Code code, @Nullable Span span, String message) {
            this.code = code;
            this.span = span;
            this.message = message;
        }

        public Draft note(String text, @Nullable Span at) {
            notes.add(new Finding.Note(text, at));
            return this;
        }

        public Draft fix(String title, Span at, String replacement) {
            fixes.add(new Finding.Fix(title, at, replacement));
            return this;
        }

        /** Offers to put a directive on a line of its own above a statement. */
        public Draft insertAbove(Span statement, String directive) {
            int start = statement.file().lineStart(statement.line());
            return fix("Add `" + directive + "`", statement.file().span(start, start), "        " + directive + "\n");
        }

        /** Offers to write other text in place of a span. */
        public Draft replace(Span at, String replacement) {
            return fix("Change to `" + replacement + "`", at, replacement);
        }
    }
}

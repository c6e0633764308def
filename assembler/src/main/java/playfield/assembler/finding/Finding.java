package playfield.assembler.finding;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Span;

/**
 * One error or warning.
 *
 * @param span where it is; null for one about the Project as a whole
 * @param notes related places, the macro uses that led here among them
 * @param fixes edits that would mend it, best first
 */
public record Finding(
        Code code,
        Severity severity,
        String message,
        @Nullable Span span,
        List<Note> notes,
        List<Fix> fixes) {
    public Finding {
        notes = List.copyOf(notes);
        fixes = List.copyOf(fixes);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** Whether a build with this finding has no output. */
    public boolean stopsBuild() {
        return isError() || code == Code.STILL_WORKING;
    }

    public Finding withSeverity(Severity changed) {
        return new Finding(code, changed, message, span, notes, fixes);
    }

    public Finding withNote(Note note) {
        List<Note> more = new ArrayList<>(notes);
        more.add(note);
        return new Finding(code, severity, message, span, more, fixes);
    }

    /** A remark that follows a finding. */
    public record Note(String message, @Nullable Span span) {}

    /** Replaces a span, which is empty for an insertion. */
    public record Fix(String title, Span span, String replacement) {}
}

package playfield.workspace.checks;

import java.util.ArrayList;
import java.util.List;
import playfield.assembler.result.Emitted;
import playfield.assembler.source.Span;

/**
 * A fault that a check has found.
 *
 * @param span the line at fault, as it stands in its Section
 * @param notes other lines that have a part in it
 * @param moment the moment just before the step that showed it
 */
public record Violation(Check check, Span span, String message, List<Note> notes, long moment) {
    public Violation {
        notes = List.copyOf(notes);
    }

    public record Note(Span span, String text) {}

    static Violation of(Check check, Emitted culprit, String message, List<Note> notes, long moment) {
        List<Note> all = new ArrayList<>();
        if (culprit.expansion() != null) {
            all.add(new Note(culprit.span(), "the statement is here, in a macro"));
        }
        all.addAll(notes);
        return new Violation(check, culprit.outermostSpan(), message, all, moment);
    }

    /** In the form that editors and CI logs link: each line starts with {@code FILE:LINE}. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add(placeOf(span) + ": error: " + message + " [" + check.id() + "]");
        notes.forEach(note -> lines.add(placeOf(note.span()) + ": note: " + note.text()));
        return lines;
    }

    private static String placeOf(Span span) {
        return span.file().name() + ":" + span.line();
    }
}

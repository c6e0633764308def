package playfield.cli;

import com.google.gson.GsonBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Finding;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** A build's findings for other editors. The records' component names are the format; see docs/command-line.md. */
record FindingsJson(int version, boolean succeeded, List<Entry> findings) {
    private static final int VERSION = 1;

    record Entry(
            String code,
            String severity,
            String message,
            @Nullable Place location,
            List<Note> notes,
            List<Fix> fixes) {}

    record Note(String message, @Nullable Place location) {}

    record Fix(String title, Place location, String replacement) {}

    record Place(String file, int line, int column, int endLine, int endColumn) {}

    static String of(Build build) {
        var report = new FindingsJson(
                VERSION,
                build.succeeded(),
                build.findings().stream().map(FindingsJson::entry).toList());
        return new GsonBuilder()
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .create()
                .toJson(report);
    }

    private static Entry entry(Finding finding) {
        return new Entry(
                finding.code().id(),
                finding.severity().word(),
                finding.message(),
                placeIfAny(finding.span()),
                finding.notes().stream()
                        .map(note -> new Note(note.message(), placeIfAny(note.span())))
                        .toList(),
                finding.fixes().stream()
                        .map(fix -> new Fix(fix.title(), place(fix.span()), fix.replacement()))
                        .toList());
    }

    private static @Nullable Place placeIfAny(@Nullable Span span) {
        return span == null ? null : place(span);
    }

    private static Place place(Span span) {
        SourceFile file = span.file();
        String name = file.id() instanceof SourceId.OnDisk disk ? disk.path().toString() : file.name();
        int endColumn = span.end() - file.lineStart(span.lastLine()) + 1;
        return new Place(name, span.line(), span.column(), span.lastLine(), endColumn);
    }
}

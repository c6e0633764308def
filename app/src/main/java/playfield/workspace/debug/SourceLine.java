package playfield.workspace.debug;

import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** A line of a file, counted from 1, as the running build saw it. */
public record SourceLine(SourceId file, int line) {
    public static SourceLine of(Span span) {
        return new SourceLine(span.file().id(), span.line());
    }

    public boolean isWithin(Span span) {
        return span.file().id().equals(file) && span.line() <= line && line <= span.lastLine();
    }

    @Override
    public String toString() {
        return file.fileName() + ":" + line;
    }
}

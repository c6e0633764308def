package playfield.assembler.finding;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;

/** Writes findings for a terminal, each with its source line and carets. */
public final class FindingRenderer {
    /** Findings beyond this many are only counted. */
    public static final int MAX_SHOWN = 100;

    private static final int MAX_LINE = 160;
    private static final int MAX_MESSAGE = 600;
    private static final int BEFORE_CARET = 60;
    private static final int TAB_STOP = 8;
    private static final String CLIPPED = "...";

    private FindingRenderer() {}

    /** The findings in order, each followed by an empty line. If there are too many, errors are shown first. */
    public static String render(List<Finding> findings) {
        int errors = 0;
        for (Finding finding : findings) {
            errors += finding.isError() ? 1 : 0;
        }
        int errorsLeft = MAX_SHOWN;
        int warningsLeft = MAX_SHOWN - errors;
        var out = new StringBuilder();
        for (Finding finding : findings) {
            if (finding.isError() ? errorsLeft-- > 0 : warningsLeft-- > 0) {
                out.append(render(finding)).append('\n');
            }
        }
        if (findings.size() > MAX_SHOWN) {
            out.append("and ").append(Notation.count(findings.size() - MAX_SHOWN, "more finding"));
            out.append('\n');
        }
        return out.toString();
    }

    public static String render(Finding finding) {
        var out = new StringBuilder();
        entry(out, finding.severity().word() + "[" + finding.code().id() + "]", finding.message(), finding.span());
        for (Finding.Note note : finding.notes()) {
            entry(out, "note", note.message(), note.span());
        }
        return out.toString();
    }

    private static void entry(StringBuilder out, String heading, String message, @Nullable Span span) {
        String clipped = message.length() <= MAX_MESSAGE ? message : message.substring(0, MAX_MESSAGE) + CLIPPED;
        out.append(heading).append(": ").append(printable(clipped, 0)).append('\n');
        if (span != null) {
            excerpt(out, span);
        }
    }

    private static void excerpt(StringBuilder out, Span span) {
        String line = span.file().line(span.line());
        int start = span.column() - 1;
        int end = Math.min(line.length(), start + span.end() - span.start());
        int from = line.length() <= MAX_LINE ? 0 : Math.max(0, start - BEFORE_CARET);
        int to = Math.min(line.length(), from + MAX_LINE);
        String before = printable((from > 0 ? CLIPPED : "") + line.substring(from, start), 0);
        String marked = printable(line.substring(start, Math.min(end, to)), width(before));
        String after = printable(line.substring(Math.min(end, to), to), width(before) + width(marked));
        String number = Integer.toString(span.line());
        String margin = " ".repeat(number.length());
        int byteColumn = line.substring(0, start).getBytes(StandardCharsets.UTF_8).length + 1;

        out.append(margin + "--> " + printable(span.file().name(), 0) + ":" + number + ":" + byteColumn + "\n");
        out.append(margin + " |\n");
        out.append(number + " | " + before + marked + after + (to < line.length() ? CLIPPED : "") + "\n");
        out.append(margin + " | " + " ".repeat(width(before)) + "^".repeat(Math.max(1, width(marked))) + "\n");
    }

    /** Expands tabs, and shows control characters as pictures so that source text cannot drive the terminal. */
    private static String printable(String text, int startColumn) {
        var out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\t') {
                out.append(" ".repeat(TAB_STOP - (startColumn + out.length()) % TAB_STOP));
            } else if (c < ' ') {
                out.append((char) ('␀' + c));
            } else {
                out.append(Character.isISOControl(c) ? '␡' : c);
            }
        }
        return out.toString();
    }

    private static int width(String text) {
        return text.codePointCount(0, text.length());
    }
}

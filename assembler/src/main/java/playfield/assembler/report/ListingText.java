package playfield.assembler.report;

import java.util.List;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.result.Build;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;

/** Each Module's text with the address, bytes and cycles of every statement, and what each macro use came to. */
public final class ListingText {
    private static final int BYTES_A_ROW = 6;
    private static final String HEADINGS = " line  addr  bytes              cycles  source\n";
    private static final String UNFOLDED = "      + ";

    private final StringBuilder out = new StringBuilder();
    private final Build build;

    private ListingText(Build build) {
        this.build = build;
    }

    public static String of(Build build) {
        var listing = new ListingText(build);
        build.layout().sections().stream()
                .filter(section -> section.span().file().id() instanceof SourceId.OnDisk || isLoaded(section))
                .map(section -> section.span().file())
                .distinct()
                .forEach(listing::file);
        return listing.out.toString();
    }

    private static boolean isLoaded(SectionInfo section) {
        return section.isPlaced() && section.hasBytes();
    }

    private void file(SourceFile file) {
        out.append(out.isEmpty() ? "" : "\n").append(file.name()).append("\n\n").append(HEADINGS);
        int lines = file.text().endsWith("\n") ? file.lineCount() - 1 : file.lineCount();
        for (int line = 1; line <= lines; line++) {
            line(file, line);
        }
    }

    private void line(SourceFile file, int line) {
        String number = Integer.toString(line);
        List<Emitted> statements = build.code().onLine(file.id(), line).stream()
                .filter(it -> it.outermostSpan().file().equals(file)
                        && it.outermostSpan().line() == line)
                .toList();
        if (statements.size() == 1 && statements.get(0).expansion() == null) {
            statement(number, statements.get(0), file.line(line));
            return;
        }
        row(number, "", "", "", file.line(line));
        for (Emitted statement : statements) {
            statement("", statement, UNFOLDED + statement.span().text());
        }
    }

    private void statement(String number, Emitted statement, String text) {
        String cycles = statement.isCode() ? statement.cycles().toString() : "";
        if (statement.instructions().size() < 2) {
            bytes(number, statement, 0, statement.bytes().size(), cycles, text);
            return;
        }
        row(number, address(statement.address()), "", cycles, text);
        int done = 0;
        for (Instruction instruction : statement.instructions()) {
            bytes("", statement, done, done + instruction.size(), "", UNFOLDED + instruction.text());
            done += instruction.size();
        }
        if (done < statement.size()) {
            bytes("", statement, done, statement.size(), "", "");
        }
    }

    private void bytes(String number, Emitted statement, int from, int to, String cycles, String text) {
        byte[] bytes = statement.bytes().toArray();
        int at = from;
        do {
            String some =
                    Bytes.copyOf(bytes, at, Math.min(to, at + BYTES_A_ROW)).toString();
            boolean first = at == from;
            row(first ? number : "", address(statement.address() + at), some, first ? cycles : "", first ? text : "");
            at += BYTES_A_ROW;
        } while (at < to);
    }

    private void row(String number, String address, String bytes, String cycles, String text) {
        // The source starts on a tab stop, so that its own tabs line up.
        String row = " ".repeat(Math.max(0, 5 - number.length())) + number + "  " + Columns.padded(address, 6)
                + Columns.padded(bytes, 19) + Columns.padded(cycles, 8) + text;
        out.append(row.stripTrailing()).append('\n');
    }

    private static String address(int address) {
        return Notation.address(address).substring(1);
    }
}

package playfield.ui.breakpoints;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playfield.assembler.source.SourceId;
import playfield.workspace.debug.Breakpoint;
import playfield.workspace.debug.SourceLine;

/** A breakpoint as a project's state keeps it: fields parted by tabs, which no text field lets in. */
final class StoredEntry {
    private static final String TAB = "\t";
    /** Enabled, count, condition, message, kind, a number, and the rest of the trigger. */
    private static final Pattern ENTRY =
            Pattern.compile("(on|off)\t(\\d{1,10})\t([^\t]*)\t([^\t]*)\t([a-z]+)\t(\\d{1,10})\t(.*)", Pattern.DOTALL);

    private StoredEntry() {}

    static String write(Entry entry) {
        Breakpoint breakpoint = entry.breakpoint();
        return String.join(
                TAB,
                entry.enabled() ? "on" : "off",
                Integer.toString(breakpoint.fromHit()),
                breakpoint.condition(),
                breakpoint.log(),
                write(breakpoint.trigger()));
    }

    private static String write(Breakpoint.Trigger trigger) {
        if (trigger instanceof Breakpoint.Address on) {
            return fields("address", 0, on.address());
        } else if (trigger instanceof Breakpoint.Access on) {
            return fields(!on.reads() ? "write" : on.writes() ? "access" : "read", on.size(), on.address());
        } else if (trigger instanceof Breakpoint.Beam on) {
            return fields("beam", on.line(), on.cycle());
        } else if (trigger instanceof Breakpoint.Interrupt on) {
            return fields("interrupt", 0, on.name());
        }
        SourceLine line = ((Breakpoint.Line) trigger).line();
        if (line.file() instanceof SourceId.InLibrary library) {
            return fields("library", line.line(), library.name());
        }
        // Generated text holds no code and does not outlast its build, so an entry of that kind is not read back.
        return line.file() instanceof SourceId.OnDisk file
                ? fields("file", line.line(), file.path())
                : fields("generated", line.line(), line.file().fileName());
    }

    private static String fields(String kind, int number, Object rest) {
        return kind + TAB + number + TAB + rest;
    }

    /** Empty for an entry that is damaged, or whose path is of another system. */
    static Optional<Entry> read(String stored, int id) {
        Matcher parts = ENTRY.matcher(stored);
        if (!parts.matches()) {
            return Optional.empty();
        }
        try {
            int fromHit = Integer.parseInt(parts.group(2));
            return trigger(parts.group(5), Integer.parseInt(parts.group(6)), parts.group(7))
                    .map(trigger -> new Entry(
                            id,
                            new Breakpoint(trigger, parts.group(3), fromHit, parts.group(4)),
                            parts.group(1).equals("on")));
        } catch (NumberFormatException | InvalidPathException damaged) {
            return Optional.empty();
        }
    }

    private static Optional<Breakpoint.Trigger> trigger(String kind, int number, String rest) {
        return switch (kind) {
            case "file" -> line(new SourceId.OnDisk(Path.of(rest)), number);
            case "library" -> line(new SourceId.InLibrary(rest), number);
            case "address" -> Optional.of(new Breakpoint.Address(rest));
            case "read", "write", "access" ->
                Optional.of(new Breakpoint.Access(rest, number, !kind.equals("write"), !kind.equals("read")));
            case "beam" -> Optional.of(new Breakpoint.Beam(number, Integer.parseInt(rest)));
            case "interrupt" -> Optional.of(new Breakpoint.Interrupt(rest));
            default -> Optional.empty();
        };
    }

    private static Optional<Breakpoint.Trigger> line(SourceId file, int line) {
        return line < 1 ? Optional.empty() : Optional.of(new Breakpoint.Line(new SourceLine(file, line)));
    }
}

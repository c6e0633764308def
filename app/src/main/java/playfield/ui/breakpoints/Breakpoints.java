package playfield.ui.breakpoints;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import playfield.assembler.source.SourceId;
import playfield.settings.Store;
import playfield.workspace.debug.SourceLine;

/** The lines that have a breakpoint, numbered as their files now stand. */
final class Breakpoints {
    private static final String STORED = "breakpoints";
    private static final Pattern ENTRY = Pattern.compile("([1-9]\\d{0,8}) (file|library) (.+)");

    private final ReadOnlyObjectWrapper<Set<SourceLine>> lines = new ReadOnlyObjectWrapper<>(Set.of());
    private Store store = Store.inMemory();

    ObservableValue<Set<SourceLine>> lines() {
        return lines.getReadOnlyProperty();
    }

    List<Integer> linesOf(SourceId file) {
        return lines.get().stream()
                .filter(at -> at.file().equals(file))
                .map(SourceLine::line)
                .sorted()
                .toList();
    }

    /** Takes the breakpoints that a project remembers, and keeps later ones there. */
    void follow(Store projectState) {
        store = projectState;
        lines.set(Set.copyOf(store.list(STORED).stream()
                .flatMap(entry -> parse(entry).stream())
                .toList()));
    }

    void toggle(SourceLine line) {
        Set<SourceLine> next = new LinkedHashSet<>(lines.get());
        if (!next.remove(line)) {
            next.add(line);
        }
        set(next);
    }

    /** Replaces those of one file. */
    void move(SourceId file, Collection<Integer> to) {
        Set<SourceLine> next = new LinkedHashSet<>(lines.get());
        next.removeIf(line -> line.file().equals(file));
        to.forEach(line -> next.add(new SourceLine(file, line)));
        set(next);
    }

    void clear() {
        set(Set.of());
    }

    private void set(Set<SourceLine> next) {
        if (!next.equals(lines.get())) {
            store.put(STORED, next.stream().map(Breakpoints::write).sorted().toList());
            lines.set(Set.copyOf(next));
        }
    }

    private static String write(SourceLine line) {
        return line.line()
                + (line.file() instanceof SourceId.OnDisk file
                        ? " file " + file.path()
                        : " library " + ((SourceId.InLibrary) line.file()).name());
    }

    private static Optional<SourceLine> parse(String entry) {
        Matcher parts = ENTRY.matcher(entry);
        if (!parts.matches()) {
            return Optional.empty();
        }
        try {
            SourceId file = parts.group(2).equals("file")
                    ? new SourceId.OnDisk(Path.of(parts.group(3)))
                    : new SourceId.InLibrary(parts.group(3));
            return Optional.of(new SourceLine(file, Integer.parseInt(parts.group(1))));
        } catch (InvalidPathException ofAnotherSystem) {
            return Optional.empty();
        }
    }
}

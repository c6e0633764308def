package playfield.ui.breakpoints;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import playfield.assembler.source.SourceId;
import playfield.settings.Store;
import playfield.workspace.debug.Breakpoint;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.expression.Respelling;

/** The user's breakpoints, with their lines numbered as the files now stand. */
public final class Breakpoints {
    private static final String STORED = "breakpoints";

    private final ReadOnlyObjectWrapper<List<Entry>> entries = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<List<Integer>> sent = new ReadOnlyObjectWrapper<>(List.of());
    private Runnable whenChanged = () -> {};
    private Runnable showList = () -> {};
    private Store store = Store.inMemory();
    private int nextId;

    Breakpoints() {}

    /** Removes the breakpoint with a trigger, or else adds one. */
    public void toggle(Breakpoint.Trigger trigger) {
        find(trigger).ifPresentOrElse(this::remove, () -> add(Breakpoint.on(trigger)));
    }

    /** Adds a breakpoint that has no dot anywhere, and so shows the list. */
    public void addAndShow(Breakpoint.Trigger trigger) {
        if (find(trigger).isEmpty()) {
            add(Breakpoint.on(trigger));
        }
        showList.run();
    }

    /** The ids of those that the machine has been given, in its order. */
    public ObservableValue<List<Integer>> sent() {
        return sent.getReadOnlyProperty();
    }

    ObservableValue<List<Entry>> entries() {
        return entries.getReadOnlyProperty();
    }

    /** Hears of every change but a move with an edit, after which a line is still the same line of any build. */
    void onChanged(Runnable action) {
        whenChanged = action;
    }

    void onShowList(Runnable action) {
        showList = action;
    }

    /** Hands over those that are enabled. */
    void send(Consumer<List<Entry>> machine) {
        List<Entry> enabled = entries.get().stream().filter(Entry::enabled).toList();
        machine.accept(enabled);
        sent.set(enabled.stream().map(Entry::id).toList());
    }

    Optional<Entry> find(Breakpoint.Trigger trigger) {
        return entries.get().stream()
                .filter(entry -> entry.breakpoint().trigger().equals(trigger))
                .findFirst();
    }

    List<Integer> linesOf(SourceId file) {
        return entries.get().stream()
                .flatMap(entry -> entry.line().stream())
                .filter(at -> at.file().equals(file))
                .map(SourceLine::line)
                .sorted()
                .toList();
    }

    /** Takes the breakpoints that a project remembers, and keeps later ones there. */
    void follow(Store projectState) {
        store = projectState;
        entries.set(store.list(STORED).stream()
                .flatMap(stored -> StoredEntry.read(stored, nextId++).stream())
                .toList());
        whenChanged.run();
    }

    void add(Breakpoint breakpoint) {
        change(Stream.concat(entries.get().stream(), Stream.of(new Entry(nextId++, breakpoint, true))));
    }

    void replace(Entry changed) {
        change(entries.get().stream().map(entry -> entry.id() == changed.id() ? changed : entry));
    }

    void toggleEnabled(Entry entry) {
        replace(new Entry(entry.id(), entry.breakpoint(), !entry.enabled()));
    }

    void remove(Entry removed) {
        change(entries.get().stream().filter(entry -> entry.id() != removed.id()));
    }

    void respell(Respelling names) {
        List<Entry> next = entries.get().stream()
                .map(entry -> entry.with(entry.breakpoint().respelt(names)))
                .toList();
        if (!next.equals(entries.get())) {
            change(next.stream());
        }
    }

    /** Follows a file, or a folder of files, to its new name. */
    void renameFile(Path from, Path to) {
        change(entries.get().stream().map(entry -> {
            SourceLine at = entry.line().orElse(null);
            if (at != null
                    && at.file() instanceof SourceId.OnDisk file
                    && file.path().startsWith(from)) {
                var renamed = new SourceId.OnDisk(to.resolve(from.relativize(file.path())));
                return entry.with(
                        entry.breakpoint().withTrigger(new Breakpoint.Line(new SourceLine(renamed, at.line()))));
            }
            return entry;
        }));
    }

    void clear() {
        change(Stream.empty());
    }

    /** Renumbers one file's lines. A breakpoint with no new line is lost, and so is the second to come to one. */
    void move(SourceId file, IntFunction<OptionalInt> newLine) {
        Set<Integer> taken = new HashSet<>();
        List<Entry> next = new ArrayList<>();
        for (Entry entry : entries.get()) {
            Optional<SourceLine> line = entry.line().filter(at -> at.file().equals(file));
            OptionalInt to = line.map(at -> newLine.apply(at.line())).orElse(OptionalInt.empty());
            if (line.isEmpty()) {
                next.add(entry);
            } else if (to.isPresent() && taken.add(to.getAsInt())) {
                next.add(entry.with(
                        entry.breakpoint().withTrigger(new Breakpoint.Line(new SourceLine(file, to.getAsInt())))));
            }
        }
        if (next.size() < entries.get().size()) {
            change(next.stream());
        } else {
            keep(next);
        }
    }

    private void change(Stream<Entry> next) {
        keep(next.toList());
        whenChanged.run();
    }

    private void keep(List<Entry> next) {
        if (!next.equals(entries.get())) {
            store.put(STORED, next.stream().map(StoredEntry::write).toList());
            entries.set(List.copyOf(next));
        }
    }
}

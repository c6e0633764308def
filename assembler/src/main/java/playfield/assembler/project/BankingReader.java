package playfield.assembler.project;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Pane;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Storage;
import playfield.assembler.machine.Target;
import playfield.assembler.machine.Window;
import playfield.assembler.parse.Cursor;
import playfield.assembler.source.Span;

/** Sums the {@code units} and {@code window} lines and the {@code storage} and {@code panes} blocks. */
final class BankingReader {
    /** A unit's or a state's number is one byte. */
    private static final int MAX_UNITS = 256;

    private final Map<String, Span> names;
    private final Map<String, Integer> sets = new HashMap<>();
    private final List<WindowLine> windows = new ArrayList<>();
    private final List<PaneEntry> panes = new ArrayList<>();
    private @Nullable Span unitsSite;
    private @Nullable Span sizeSite;
    private int units;
    private int unitSize;

    private record WindowLine(
            Span name,
            Pool memory,
            List<Span> views,
            @Nullable Span base) {}

    /**
     * One name of a {@code panes} block.
     *
     * @param members 0 unless it is a family
     */
    private record PaneEntry(
            Span name, int members, Span window, @Nullable Span state) {}

    /** Shares the Target's one space of names. */
    BankingReader(Map<String, Span> names) {
        this.names = names;
    }

    private Span newName(Document document, Code missing, String message) {
        Span name = document.cursor.plainName(missing, message);
        names.put(
                name.text(),
                document.once(
                        names.get(name.text()), name, Code.TARGET_NAME_REPEATED, "the name `" + name.text() + "`"));
        return name;
    }

    void units(Document document) {
        Span name = newName(
                document, Code.MISSING_LIST_NAME, "a unit set has a name and a count, as in `units extension 4`");
        sets.put(name.text(), unitCount(document));
    }

    private static int unitCount(Document document) {
        Token first = document.cursor.peek();
        long count = document.value();
        if (count < 1 || count > MAX_UNITS) {
            throw document.cursor.fail(
                    count < 1 ? Code.NO_UNITS : Code.TOO_MANY_UNITS,
                    document.since(first),
                    "there are 1 to " + MAX_UNITS + " units");
        }
        return (int) count;
    }

    void window(Document document) {
        Cursor cursor = document.cursor;
        Span name = newName(document, Code.MISSING_LIST_NAME, "`window` needs a name");
        var memory = new BitSet();
        do {
            Token first = cursor.peek();
            long start = document.value();
            cursor.expect(TokenKind.RANGE, Code.BAD_RANGE, "a range is written `$4000 .. $7FFF`");
            long last = document.value();
            if (start < 0 || last < start || last >= Target.MEMORY_SIZE) {
                throw cursor.fail(
                        Code.WINDOW_RANGE, document.since(first), "a Window runs upwards, within $0000 to $FFFF");
            }
            memory.set((int) start, (int) last + 1);
        } while (cursor.accept(TokenKind.COMMA));
        if (!cursor.acceptWord("views")) {
            throw cursor.fail(
                    Code.WINDOW_WITHOUT_VIEWS, name, "say what this Window can show, as in `views main, extension`");
        }
        List<Span> views = document.names();
        Span base = cursor.acceptWord("base") ? cursor.plainName(Code.MISSING_LIST_NAME, "`base` names a state") : null;
        for (WindowLine other : windows) {
            if (other.memory.addresses().intersects(memory)) {
                throw cursor.unsupported(name, "a Window that overlaps `" + other.name.text() + "`");
            }
        }
        windows.add(new WindowLine(name, Pool.of(memory), views, base));
    }

    void storage(Document document, Span block) {
        document.entries(block, () -> {
            Cursor cursor = document.cursor;
            Span word = cursor.plainName(Code.UNKNOWN_STORAGE_WORD, "a `storage` block holds `units` and `size`");
            Token first = cursor.peek();
            switch (word.text()) {
                case "units" -> {
                    int count = cursor.accept(TokenKind.NAME) ? 0 : unitCount(document);
                    unitsSite = document.once(
                            unitsSite, document.since(first), Code.UNITS_REPEATED, "the storage's `units`");
                    units = count;
                }
                case "size" -> {
                    long size = document.value();
                    sizeSite = document.once(
                            sizeSite, document.since(first), Code.UNIT_SIZE_REPEATED, "the size of a unit");
                    unitSize = (int) Math.max(1, Math.min(size, Target.MEMORY_SIZE));
                    if (size != unitSize) {
                        throw cursor.fail(
                                Code.BAD_UNIT_SIZE, sizeSite, "a unit has 1 to " + Target.MEMORY_SIZE + " bytes");
                    }
                }
                default ->
                    throw document.unknownWord(
                            Code.UNKNOWN_STORAGE_WORD, word, "a word of a `storage` block", List.of("units", "size"));
            }
        });
    }

    void panes(Document document, Span block) {
        Cursor cursor = document.cursor;
        String form = "Panes name their Window, as in `panes in ext { level }`";
        if (!cursor.acceptWord("in")) {
            throw cursor.fail(Code.PANES_WITHOUT_WINDOW, block, form);
        }
        Span window = cursor.plainName(Code.PANES_WITHOUT_WINDOW, form);
        Span state = cursor.accept(TokenKind.ASSIGN)
                ? cursor.plainName(Code.UNKNOWN_PANE_STATE, "a named state follows `=`")
                : null;
        document.entries(block, () -> {
            Span name = newName(document, Code.PANE_WITHOUT_NAME, "this block lists Panes by name");
            long members = 0;
            if (cursor.accept(TokenKind.OPEN_BRACKET)) {
                members = document.value();
                cursor.expect(TokenKind.CLOSE_BRACKET, Code.FAMILY_SIZE, "a family is written `NAME[4]`");
                if (members < 1 || members >= MAX_UNITS) {
                    throw cursor.fail(Code.FAMILY_SIZE, name, "a family has 1 to " + (MAX_UNITS - 1) + " members");
                } else if (state != null) {
                    throw cursor.fail(
                            Code.FAMILY_PINNED,
                            name,
                            "`" + state.text() + "` is one state, so it cannot hold a family");
                }
            }
            panes.add(new PaneEntry(name, (int) members, window, state));
            document.comma();
        });
    }

    Banking finish(Findings findings) {
        List<Window> finished = new ArrayList<>();
        for (WindowLine line : windows) {
            finished.add(finish(line, findings));
        }
        var banking = new Banking(finished, List.of(), storage(finished, findings), Optional.empty());
        List<Pane> sound = new ArrayList<>();
        for (PaneEntry entry : panes) {
            pane(entry, banking, findings).ifPresent(sound::add);
        }
        return new Banking(finished, sound, banking.storage(), Optional.empty());
    }

    private Window finish(WindowLine line, Findings findings) {
        Map<String, Window.View> views = new LinkedHashMap<>();
        int states = 0;
        for (Span name : line.views) {
            int count = sets.getOrDefault(name.text(), 1);
            if (views.containsKey(name.text())) {
                findings.report(Code.VIEW_REPEATED, name, "`" + name.text() + "` is listed twice");
            } else if (states + count > (sets.containsKey(name.text()) ? MAX_UNITS : MAX_UNITS - 1)) {
                findings.report(
                        Code.TOO_MANY_UNITS, name, "a state's number is one byte, and this Window has too many");
            } else {
                views.put(name.text(), new Window.View(name.text(), states, count, sets.containsKey(name.text())));
                states += count;
            }
        }
        Window.View base = line.base == null ? null : views.get(line.base.text());
        if (line.base != null && (base == null || base.isBanks())) {
            findings.report(Code.BAD_WINDOW_BASE, line.base, "the base is one of the named states after `views`");
        }
        return new Window(
                line.name.text(),
                line.memory,
                List.copyOf(views.values()),
                base == null || base.isBanks() ? Window.NO_STATE : base.first(),
                line.name);
    }

    private Storage storage(List<Window> all, Findings findings) {
        if (unitsSite == null) {
            return Storage.NONE;
        } else if (units > 0) {
            if (sizeSite == null) {
                findings.report(Code.UNITS_WITHOUT_SIZE, unitsSite, "say how large a unit is, as in `size 65536`");
                return Storage.NONE;
            }
            return new Storage(units, unitSize, -1, 0);
        }
        String set = unitsSite.text();
        if (!sets.containsKey(set)) {
            Spelling.report(
                    findings,
                    Code.UNKNOWN_UNIT_SET,
                    unitsSite,
                    "the Target has no unit set `" + set + "`",
                    sets.keySet());
            return Storage.NONE;
        } else if (sizeSite != null) {
            findings.report(Code.SIZE_OF_BANKS, sizeSite, "a Bank is as large as its Window, so this takes no `size`");
        }
        Storage found = Storage.NONE;
        for (int index = 0; index < all.size(); index++) {
            Window window = all.get(index);
            for (Window.View view : window.views()) {
                if (view.name().equals(set) && !found.exists()) {
                    found = new Storage(view.count(), window.memory().size(), index, view.first());
                } else if (view.name().equals(set) && window.memory().size() != found.unitSize()) {
                    findings.report(
                            Code.WINDOWS_DIFFER, window.span(), "the Windows that show `" + set + "` differ in size");
                }
            }
        }
        if (!found.exists()) {
            findings.report(Code.STORAGE_NOT_SHOWN, unitsSite, "no Window shows `" + set + "`, so nothing can read it");
        }
        return found;
    }

    private static Optional<Pane> pane(PaneEntry entry, Banking banking, Findings findings) {
        int index = banking.window(entry.window.text());
        if (index < 0) {
            Spelling.report(
                    findings,
                    Code.UNKNOWN_PANE_WINDOW,
                    entry.window,
                    "the Target has no Window `" + entry.window.text() + "`",
                    banking.windowNames());
            return Optional.empty();
        }
        Window window = banking.windows().get(index);
        int pinned = entry.state == null ? Window.NO_STATE : window.state(entry.state.text());
        if (entry.state != null && pinned == Window.NO_STATE) {
            Spelling.report(
                    findings,
                    Code.UNKNOWN_PANE_STATE,
                    entry.state,
                    "`" + window.name() + "` has no named state `" + entry.state.text() + "`",
                    window.stateNames());
        } else if (entry.state == null && window.views().stream().noneMatch(Window.View::isBanks)) {
            findings.report(
                    Code.WINDOW_WITHOUT_BANKS,
                    entry.name,
                    "`" + window.name() + "` shows no Banks; name a state, as in `panes in " + window.name()
                            + " = STATE`");
        }
        return Optional.of(
                new Pane(entry.name.text(), index, entry.members > 0, Math.max(1, entry.members), pinned, entry.name));
    }
}

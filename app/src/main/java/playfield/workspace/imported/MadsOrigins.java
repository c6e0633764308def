package playfield.workspace.imported;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;
import playfield.assembler.model.MacroUse;
import playfield.assembler.result.Expansion;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;
import playfield.documents.FileNames;

/**
 * Follows a MADS listing through its includes, macros and repeats. Nothing marks the return from an include, so each
 * row is compared with the line of that number in the files that are open. A row that is in none stands for itself.
 */
final class MadsOrigins {
    private static final int DEEPEST_INCLUDE = 64;
    private static final int LONGEST_BODY = 256;
    private static final Pattern PARAMETER = Pattern.compile(":|%%");
    private static final Pattern QUOTED = Pattern.compile("['\"]([^'\"]+)['\"]");

    private final SourceFile listing;
    private final Sources sources;
    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<String, Span> macros = new HashMap<>();
    private final Map<String, Finding> findings = new LinkedHashMap<>();
    private @Nullable MadsRow previous;
    private @Nullable Span lastInFile;
    private @Nullable Expansion use;
    private int bodyLine;
    private State state = State.FILE;

    /** Where a row came from. */
    record Origin(Span span, @Nullable Expansion expansion) {}

    private enum State {
        FILE,
        REPEAT,
        MACRO,
        /** MADS marks the end of an inner macro just as it does that of the outer one. */
        MACRO_OR_FILE
    }

    private static final class Open {
        final String name;
        final Optional<SourceFile> file;
        int line;

        Open(String name, Optional<SourceFile> file) {
            this.name = name;
            this.file = file;
        }
    }

    MadsOrigins(SourceFile listing, Sources sources) {
        this.listing = listing;
        this.sources = sources;
    }

    /** One for each file that has code, and is missing or has changed. */
    Collection<Finding> findings() {
        return findings.values();
    }

    void sourceMarker(String name) {
        MadsRow include = previous != null && previous.words().operation().equals("icl") ? previous : null;
        previous = null;
        if (name.equals("REPT")) {
            state = use == null ? State.REPEAT : State.MACRO;
        } else if (include != null || open.stream().noneMatch(file -> file.name.equals(name))) {
            if (open.size() == DEEPEST_INCLUDE) {
                open.removeLast();
            }
            open.push(new Open(name, find(name, include)));
            leaveMacro();
        } else {
            state = use == null ? State.FILE : State.MACRO_OR_FILE;
        }
    }

    void macroMarker(String name) {
        if (use == null && lastInFile != null) {
            use = new MacroUse(name, lastInFile, null);
            bodyLine = 0;
        }
        previous = null;
        state = State.MACRO;
    }

    Origin of(MadsRow row) {
        previous = row;
        Optional<Span> line =
                switch (state) {
                    case FILE, MACRO_OR_FILE -> inFiles(row);
                    case REPEAT -> inRepeat(row);
                    case MACRO -> Optional.empty();
                };
        Expansion macro = use;
        if (line.isEmpty() && macro != null) {
            if (state == State.MACRO
                    || row.number() != macro.use().line() + 1
                    || inBody(macro, row).isPresent()) {
                return inMacro(macro, row);
            }
            leaveMacro();
        }
        lastInFile = line.orElse(null);
        if (line.isEmpty() && state == State.FILE && row.hasBytes()) {
            complain(row);
        }
        line.ifPresent(span -> noteMacro(row.words(), span));
        return new Origin(line.orElseGet(() -> Sources.line(listing, row.place())), null);
    }

    private Optional<SourceFile> find(String name, @Nullable MadsRow include) {
        Matcher quoted = QUOTED.matcher(include == null ? "" : include.text());
        Path from = Optional.ofNullable(open.peek())
                .flatMap(parent -> parent.file)
                .map(MadsOrigins::folderOf)
                .orElseGet(() -> folderOf(listing));
        // The marker has the ending that `icl` may leave out, and `icl` has the folders that the marker leaves out.
        String folders = quoted.find() && lastSlash(name) < 0
                ? quoted.group(1).substring(0, lastSlash(quoted.group(1)) + 1)
                : "";
        return sources.find(folders + name, from);
    }

    private static int lastSlash(String path) {
        return Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'));
    }

    private static Path folderOf(SourceFile file) {
        return FileNames.folderOf(((SourceId.OnDisk) file.id()).path());
    }

    private Optional<Span> inFiles(MadsRow row) {
        String text = row.text().strip();
        for (Open file : open) {
            boolean follows = row.number() == file.line + 1
                    || (row.number() > file.line && (!text.isEmpty() || file.equals(open.peek())));
            Optional<Span> line = follows ? lineOf(file, row.number()) : Optional.empty();
            if (line.isPresent() && isShownAs(line.get().text().strip(), text)) {
                while (!file.equals(open.peek())) {
                    open.pop();
                }
                file.line = row.number();
                leaveMacro();
                return line;
            }
        }
        // Each statement of a line that holds several has a row of its own.
        Open top = open.peek();
        return use == null && top != null && top.line == row.number() ? lineOf(top, top.line) : Optional.empty();
    }

    /** Of a branch that is joined to a macro, as in {@code seq:wait}, a row shows only the macro. */
    private boolean isShownAs(String line, String row) {
        return line.equalsIgnoreCase(row)
                || (line.contains(":" + row)
                        && macros.containsKey(Words.of(row, false).operation()));
    }

    /** Every row of a repeat has the number of its first line. */
    private Optional<Span> inRepeat(MadsRow row) {
        Open top = open.peek();
        if (top == null || row.number() > top.line) {
            return Optional.empty();
        }
        return IntStream.rangeClosed(row.number(), Math.min(top.line, row.number() + LONGEST_BODY))
                .mapToObj(number -> lineOf(top, number))
                .flatMap(Optional::stream)
                .filter(line -> !line.text().isEmpty() && expandsTo(line, row))
                .findFirst()
                .or(() -> lineOf(top, row.number()));
    }

    private Origin inMacro(Expansion macro, MadsRow row) {
        Optional<Span> line = inBody(macro, row);
        if (line.isPresent()) {
            bodyLine = row.number();
        }
        return line.or(() -> innerUse(macro))
                .map(span -> new Origin(span, macro))
                .orElseGet(() -> new Origin(macro.use(), null));
    }

    private Optional<Span> inBody(Expansion macro, MadsRow row) {
        return bodyLine(macro, row.number()).filter(line -> !line.text().isEmpty() && expandsTo(line, row));
    }

    /** The next line of the body that uses another macro. */
    private Optional<Span> innerUse(Expansion macro) {
        return IntStream.range(bodyLine + 1, bodyLine + LONGEST_BODY)
                .mapToObj(number -> bodyLine(macro, number))
                .flatMap(Optional::stream)
                .takeWhile(line -> !wordsOf(line).operation().startsWith(".endm"))
                .filter(line -> macros.containsKey(wordsOf(line).operation()))
                .findFirst();
    }

    private Optional<Span> bodyLine(Expansion macro, int number) {
        return Optional.ofNullable(macros.get(macro.macro().toLowerCase(Locale.ROOT)))
                .filter(head -> head.line() + number <= head.file().lineCount())
                .map(head -> Sources.line(head.file(), head.line() + number));
    }

    /** A row shows a line with its parameters filled in. */
    private static boolean expandsTo(Span line, MadsRow row) {
        String fixed = PARAMETER.split(line.text().strip(), 2)[0];
        return row.text().strip().regionMatches(true, 0, fixed, 0, fixed.length())
                && (!fixed.isEmpty()
                        || wordsOf(line).operation().equals(row.words().operation()));
    }

    private static Words wordsOf(Span line) {
        return Words.of(line.file().line(line.line()), true);
    }

    private void noteMacro(Words words, Span line) {
        if (words.operation().equals(".macro")) {
            String name = words.label().isEmpty() ? words.operand().split("[(;]", 2)[0] : words.label();
            macros.put(name.toLowerCase(Locale.ROOT), line);
        }
    }

    private static Optional<Span> lineOf(Open open, int number) {
        return open.file
                .filter(file -> number >= 1 && number <= file.lineCount())
                .map(file -> Sources.line(file, number));
    }

    private void leaveMacro() {
        use = null;
        state = State.FILE;
    }

    private void complain(MadsRow row) {
        Open top = open.peek();
        if (top != null && row.words().mayBeCode()) {
            findings.computeIfAbsent(
                    top.name,
                    name -> Sources.finding(
                            Code.SOURCE_DIFFERS,
                            top.file
                                            .map(file -> "`" + file.name() + "` has changed since it was assembled")
                                            .orElse("`" + name + "` was not found")
                                    + ", so the debugger shows the listing in its place",
                            Sources.line(listing, row.place())));
        }
    }
}

package playfield.workspace.imported;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;
import playfield.assembler.model.MacroUse;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;
import playfield.documents.Stamp;

/** Reads what {@code ld65 --dbgfile} writes: lines name spans, and spans lie in the linker's segments. */
final class DbgFile {
    private static final int C_LINE = 1;
    private static final int MACRO_LINE = 2;
    private static final int DEEPEST_SCOPE = 32;
    private static final Pattern COMPILERS_LABEL = Pattern.compile("[LM]\\p{XDigit}{4}");

    private final SourceFile file;
    private final DbgTables tables;
    private final Image image;
    private final Sources sources;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<Integer, Optional<SourceFile>> files = new HashMap<>();
    private final Map<Integer, Piece> segments = new HashMap<>();
    private final Map<Integer, Integer> dataSizes = new HashMap<>();

    /** The modules that are compiled C, whose assembly nobody wrote. */
    private final Set<Integer> compiled = new HashSet<>();

    private DbgFile(SourceFile file, Image image, Sources sources) throws UnusableException {
        this.file = file;
        this.tables = new DbgTables(file);
        this.image = image;
        this.sources = sources;
    }

    static Reading read(SourceFile file, Image image, Sources sources) throws UnusableException {
        var reader = new DbgFile(file, image, sources);
        reader.placeSegments();
        List<Piece> pieces = reader.pieces();
        if (pieces.isEmpty() && reader.findings.isEmpty()) {
            reader.findings.add(Sources.finding(
                    Code.NO_LINES,
                    "`" + file.name() + "` ties no line to an address; give `-g` to ca65 and cc65, or to cl65",
                    Sources.line(file, 1)));
        }
        return new Reading(pieces, reader.names(), reader.findings);
    }

    /** Finds each of the linker's segments in the executable, by its offset in the file. */
    private void placeSegments() throws UnusableException {
        String output = mainOutput();
        int end = 0;
        for (DbgEntry entry : tables.all("seg")) {
            int start = entry.number("start");
            int size = entry.number("size");
            Span span = Sources.line(file, entry.place());
            if (!entry.has("oname")) {
                segments.put(entry.number("id"), Piece.reservation(start, size, span));
            } else if (entry.text("oname").equals(output) && size > 0) {
                int offset = entry.number("ooffs");
                end = Math.max(end, offset + size);
                // The file's headers are segments to the linker too, and lie in none of the executable's.
                int holder = image.holdingOffset(offset).orElse(-1);
                if (holder >= 0) {
                    int stored = image.addressOfOffset(holder, offset);
                    segments.put(entry.number("id"), new Piece(holder, stored, start, size, span, null, true));
                }
            }
        }
        // The linker's own `atari` format adds headers that the offsets count, and a last one that they do not.
        if (end > image.fileSize() || end < image.endOfLoadedBytes()) {
            throw UnusableException.stale(
                    "it tells of " + Notation.count(end, "byte") + ", and there are " + image.fileSize(), 1);
        }
    }

    /** Of several files that the linker wrote, the one named like the debug file, or else the first. */
    private String mainOutput() {
        String stem = SymbolFiles.stemOf(file.id().fileName());
        List<String> outputs = tables.all("seg").stream()
                .filter(entry -> entry.has("oname"))
                .map(entry -> entry.text("oname"))
                .toList();
        return Stream.concat(outputs.stream().filter(name -> name.contains(stem + ".")), outputs.stream())
                .findFirst()
                .orElse("");
    }

    private List<Piece> pieces() throws UnusableException {
        for (DbgEntry line : tables.all("line")) {
            if (line.number("type", 0) == C_LINE) {
                compiled.addAll(tables.of(line, "file").numbers("mod"));
            }
        }
        List<DbgEntry> lines = new ArrayList<>(tables.all("line"));
        // Of macros within macros, the innermost comes last and so prevails.
        lines.sort(Comparator.comparing(line -> line.text("count")));
        List<Piece> outer = new ArrayList<>();
        Map<Integer, NavigableMap<Integer, Piece>> inMacros = new HashMap<>();
        for (DbgEntry line : lines) {
            for (int id : line.numbers("span")) {
                Piece piece = piece(line, tables.of(line, "span", id)).orElse(null);
                if (piece != null && line.number("type", 0) == MACRO_LINE) {
                    inMacros.computeIfAbsent(piece.segment(), key -> new TreeMap<>())
                            .put(piece.stored(), piece);
                } else if (piece != null) {
                    outer.add(piece);
                }
            }
        }
        return outer.stream()
                .flatMap(piece -> expanded(piece, inMacros.getOrDefault(piece.segment(), new TreeMap<>())))
                .toList();
    }

    /** A line that uses a macro gives way to the lines of the body, if they account for all of it. */
    private static Stream<Piece> expanded(Piece line, NavigableMap<Integer, Piece> inMacros) {
        Collection<Piece> body =
                inMacros.subMap(line.stored(), line.stored() + line.size()).values();
        if (body.stream().mapToInt(Piece::size).sum() != line.size()) {
            return Stream.of(line);
        }
        var use = new MacroUse(Words.of(line.span().text(), false).operation(), line.span(), null);
        return body.stream()
                .map(part -> new Piece(
                        part.segment(),
                        part.stored(),
                        part.address(),
                        part.size(),
                        part.span(),
                        use,
                        part.mayBeCode()));
    }

    private Optional<Piece> piece(DbgEntry line, DbgEntry span) throws UnusableException {
        Piece segment = segments.get(span.number("seg"));
        int start = span.number("start");
        int size = span.number("size");
        if (segment == null || start < 0 || size <= 0 || size > segment.size() - start) {
            return Optional.empty();
        }
        boolean isC = line.number("type", 0) == C_LINE;
        return spanOf(line)
                .map(text -> new Piece(
                        segment.segment(),
                        segment.stored() + start,
                        segment.address() + start,
                        size,
                        text,
                        null,
                        segment.mayBeCode()
                                && !span.has("type")
                                && (isC || Words.of(text.text(), false).mayBeCode())));
    }

    private Optional<Span> spanOf(DbgEntry line) throws UnusableException {
        DbgEntry source = tables.of(line, "file");
        if (line.number("type", 0) != C_LINE && compiled.containsAll(source.numbers("mod"))) {
            return Optional.empty();
        }
        int id = source.number("id");
        if (!files.containsKey(id)) {
            files.put(id, find(source));
        }
        int number = line.number("line");
        return requireNonNull(files.get(id)).map(found -> Sources.line(found, number));
    }

    private Optional<SourceFile> find(DbgEntry source) throws UnusableException {
        String name = source.text("name");
        int size = source.number("size");
        Optional<SourceFile> found = sources.find(name);
        Optional<SourceFile> same = found.filter(text -> hasSize(text, size));
        boolean inLibrary = false;
        for (int module : source.numbers("mod")) {
            inLibrary |= tables.of(source, "mod", module).has("lib");
        }
        if (same.isEmpty() && !inLibrary) {
            findings.add(Sources.finding(
                    Code.SOURCE_DIFFERS,
                    found.map(text -> "`" + text.name() + "` has changed since it was built")
                                    .orElse("`" + name + "` was not found")
                            + ", so the debugger shows its code as disassembly",
                    Sources.line(file, source.place())));
        }
        return same;
    }

    /** A copy with other line ends is the same file. */
    private static boolean hasSize(SourceFile source, int size) {
        int plain = source.text().getBytes(UTF_8).length;
        return size == plain
                || size == plain + source.lineCount() - 1
                || size == Stamp.of(((SourceId.OnDisk) source.id()).path()).size();
    }

    private List<Name> names() throws UnusableException {
        Set<Integer> procs = new HashSet<>();
        for (DbgEntry scope : tables.all("scope")) {
            procs.add(scope.number("sym", -1));
        }
        for (DbgEntry span : tables.all("span")) {
            Piece segment = segments.get(span.number("seg"));
            if (segment != null) {
                dataSizes.merge(segment.address() + span.number("start"), span.number("size"), Math::min);
            }
        }
        List<Name> names = new ArrayList<>();
        for (DbgEntry symbol : tables.all("sym")) {
            if (symbol.has("val")
                    && !COMPILERS_LABEL.matcher(symbol.text("name")).matches()) {
                names.add(name(symbol, procs.contains(symbol.number("id"))));
            }
        }
        return names;
    }

    private Name name(DbgEntry symbol, boolean isProc) throws UnusableException {
        SymbolInfo.Kind kind = SymbolInfo.Kind.CONSTANT;
        if (symbol.text("type").equals("lab")) {
            kind = isProc
                    ? SymbolInfo.Kind.PROC
                    : symbol.has("parent") ? SymbolInfo.Kind.LOCAL_LABEL : SymbolInfo.Kind.LABEL;
        }
        Span definition = null;
        for (int id : symbol.numbers("def")) {
            DbgEntry line = tables.of(symbol, "line", id);
            if (definition == null && files.containsKey(line.number("file"))) {
                definition = spanOf(line).orElse(null);
            }
        }
        return new Name(scopeOf(symbol) + symbol.text("name"), symbol.number("val"), kind, definition, sizeOf(symbol));
    }

    /** C's variables have no size of their own, but the span that starts at one has. */
    private int sizeOf(DbgEntry symbol) throws UnusableException {
        return symbol.number("size", symbol.has("seg") ? dataSizes.getOrDefault(symbol.number("val"), 0) : 0);
    }

    private String scopeOf(DbgEntry symbol) throws UnusableException {
        DbgEntry owner = symbol.has("parent") ? tables.of(symbol, "sym", symbol.number("parent")) : symbol;
        var path = new StringBuilder(symbol.has("parent") ? owner.text("name") + "." : "");
        int id = owner.number("scope", -1);
        for (int depth = 0; id >= 0 && depth < DEEPEST_SCOPE; depth++) {
            DbgEntry scope = tables.of(symbol, "scope", id);
            if (!scope.text("name").isEmpty()) {
                path.insert(0, scope.text("name") + ".");
            }
            id = scope.number("parent", -1);
        }
        return path.toString();
    }
}

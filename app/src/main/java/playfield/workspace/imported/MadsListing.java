package playfield.workspace.imported;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;

/** Reads a MADS {@code .lst}. A row shows six bytes at most, so sizes come from finding each row in the executable. */
final class MadsListing {
    private static final String SOURCE = "Source: ";
    private static final String MACRO = "Macro: ";
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,5})|\\$(\\p{XDigit}{1,4})");

    private final Image image;
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Name> names = new ArrayList<>();
    private int segment;

    /** From where the rows say that bytes are to where they are loaded, as after {@code org $600,$3000}. */
    private int shift;

    /** The address of a row with no bytes since the last with some, or -1. */
    private int labelled = -1;

    /** The last row that took memory. Its size may yet grow, and if it opens a segment its address may yet move. */
    private @Nullable MadsRow lastRow;

    private int lastLoaded = -1;

    private MadsListing(Image image) {
        this.image = image;
    }

    static boolean isOne(SourceFile file) {
        return file.text().startsWith("mads ");
    }

    static Reading read(SourceFile listing, Image image, Sources sources) throws UnusableException {
        var reader = new MadsListing(image);
        var origins = new MadsOrigins(listing, sources);
        for (int place = 2; place <= listing.lineCount(); place++) {
            String line = listing.line(place);
            if (line.startsWith(SOURCE)) {
                origins.sourceMarker(line.substring(SOURCE.length()).strip());
            } else if (line.startsWith(MACRO)) {
                origins.macroMarker(line.substring(MACRO.length()).split(" ", 2)[0]);
            } else {
                Optional<MadsRow> row = MadsRow.parse(line, place);
                if (row.isPresent()) {
                    reader.add(row.get(), origins.of(row.get()));
                }
            }
        }
        if (reader.lastLoaded < 0) {
            throw UnusableException.damaged("it lists no bytes of the executable", 1);
        }
        List<Finding> findings = new ArrayList<>(origins.findings());
        reader.unlisted(listing).ifPresent(findings::add);
        return new Reading(reader.pieces, reader.names, findings);
    }

    private void add(MadsRow row, MadsOrigins.Origin origin) throws UnusableException {
        if (row.hasAddress() && row.opens() == null) {
            endLastAt(row.address());
        }
        long value = row.value();
        if (row.hasBytes()) {
            load(row, origin);
            value = row.equals(lastRow) ? pieces.get(lastLoaded).address() : value;
            labelled = -1;
        } else if (row.isReservation() && row.hasAddress()) {
            pieces.add(Piece.reservation(row.address(), statedSize(row), origin.span()));
            lastRow = row;
        } else if (row.words().operation().equals("org")) {
            labelled = -1;
            shift = 0;
            if (lastRow != null && lastRow.isReservation()) {
                // The next address says nothing of its size.
                lastRow = null;
            }
        } else if (row.hasAddress()) {
            labelled = row.address();
        }
        if (value >= 0 && origin.expansion() == null) {
            name(row, value, origin.span());
        }
    }

    /** A row that was cut, or a reservation of no plain size, ends where the next row starts. */
    private void endLastAt(int address) {
        MadsRow row = lastRow;
        if (row != null && (row.isCut() || row.isReservation())) {
            int index = pieces.size() - 1;
            Piece last = pieces.get(index);
            int size = address - last.address();
            if (size > row.bytes().length && (last.size() == 0 || (row.isCut() && size < last.size()))) {
                pieces.set(index, last.resized(size));
            }
            lastRow = row.isCut() ? row : null;
        }
    }

    private static int statedSize(MadsRow row) {
        Matcher size = NUMBER.matcher(row.words().operand());
        if (!size.matches()) {
            return 0;
        }
        return size.group(1) != null ? Integer.parseInt(size.group(1)) : Integer.parseInt(size.group(2), 16);
    }

    private void load(MadsRow row, MadsOrigins.Origin origin) throws UnusableException {
        int before = segment;
        int stored = locate(row);
        if (stored < 0) {
            if (row.words().mayBeCode()) {
                throw UnusableException.stale(
                        "the bytes at " + Notation.address(row.address()) + " differ", row.place());
            }
            return;
        }
        int address = row.opens() != null && labelled >= 0 ? labelled : row.address();
        shift = stored - address;
        if (lastLoaded >= 0 && before == segment) {
            fitLastBefore(stored, address);
        }
        int size = row.isCut() ? image.range(segment).last() + 1 - stored : row.bytes().length;
        lastLoaded = pieces.size();
        lastRow = row;
        pieces.add(new Piece(
                segment,
                stored,
                address,
                size,
                origin.span(),
                origin.expansion(),
                row.words().mayBeCode()));
    }

    /** The row that opens a segment shows where it is loaded, and only the next row shows where it runs. */
    private void fitLastBefore(int stored, int address) {
        Piece last = pieces.get(lastLoaded);
        int size = stored > last.stored() ? Math.min(last.size(), stored - last.stored()) : last.size();
        boolean moves = lastRow != null && lastRow.opens() != null && last.stored() + size == stored && address >= size;
        int runsAt = moves ? address - size : last.address();
        pieces.set(
                lastLoaded,
                new Piece(
                        last.segment(), last.stored(), runsAt, size, last.span(), last.expansion(), last.mayBeCode()));
        int index = names.size() - 1;
        if (moves && index >= 0 && last.span().equals(names.get(index).definition())) {
            Name label = names.get(index);
            names.set(index, new Name(label.text(), runsAt, label.kind(), label.definition(), 0));
        }
    }

    /** Where a row's bytes are loaded, or -1. It goes on to the segment that holds them. */
    private int locate(MadsRow row) {
        if (row.opens() == null) {
            int stored = inSegment(row);
            if (stored >= 0) {
                return stored;
            }
        }
        // Rows are left out under `opt l-`, and a program may write its own headers.
        int first = row.opens() != null && lastLoaded >= 0 ? segment + 1 : segment;
        for (int step = 0; step < image.count(); step++) {
            int other = (first + step) % image.count();
            if (image.holds(other, row.address(), row.bytes())
                    && (row.opens() == null || image.range(other).equals(row.opens()))) {
                segment = other;
                return row.address();
            }
        }
        return -1;
    }

    private int inSegment(MadsRow row) {
        if (image.holds(segment, row.address() + shift, row.bytes())) {
            return row.address() + shift;
        }
        if (lastLoaded < 0) {
            return -1;
        }
        Piece last = pieces.get(lastLoaded);
        int end = last.stored() + last.size();
        boolean mayEndSooner = lastRow != null && lastRow.isCut();
        for (int at = mayEndSooner ? last.stored() + requireNonNull(lastRow).bytes().length : end; at <= end; at++) {
            if (image.holds(segment, at, row.bytes())) {
                return at;
            }
        }
        return -1;
    }

    private void name(MadsRow row, long value, Span span) {
        Words words = row.words();
        boolean isProc = words.operation().equals(".proc");
        String text = words.label();
        if (text.isEmpty()
                && (isProc
                        || words.operation().equals(".local")
                        || words.operation().equals(".def"))) {
            text = words.operand().split("[(,;=]", 2)[0];
        }
        if (!text.isEmpty() && !text.equals("@")) {
            SymbolInfo.Kind kind =
                    isProc ? SymbolInfo.Kind.PROC : row.hasAddress() ? SymbolInfo.Kind.LABEL : SymbolInfo.Kind.CONSTANT;
            names.add(new Name(text, value, kind, span, 0));
        }
    }

    /** An `opt l-` that is never undone silently takes the rest of the program out of the listing. */
    private Optional<Finding> unlisted(SourceFile listing) {
        int missing = IntStream.range(segment + 1, image.count())
                .filter(later -> !image.isVector(later))
                .map(later -> image.range(later).size())
                .sum();
        Piece last = pieces.get(lastLoaded);
        missing += image.range(segment).last() + 1 - last.stored() - last.size();
        return missing == 0
                ? Optional.empty()
                : Optional.of(Sources.finding(
                        Code.NO_LINES,
                        "`" + listing.name() + "` ends before the last " + Notation.count(missing, "byte")
                                + " of the program, so they have no source; look for an `opt l-` with no `opt l+` after it",
                        Sources.line(listing, listing.lineCount() - 1)));
    }
}

package playfield.workspace.imported;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playfield.assembler.cpu.Flow;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;

/**
 * Divides each segment into routines and tables, which the map, the call stack and the profile know as Sections. Bytes
 * with no source are a Section that is named for its segment.
 */
final class Sections {
    static final String RESERVED = "reserved";

    private static final int NEARBY = 40;

    private final Image image;
    private final Stages stages;
    private final Span nowhere;
    private final Map<Long, List<Name>> labels;
    private final Set<Integer> called = new HashSet<>();
    private final Set<Integer> jumpedTo = new HashSet<>();
    private final List<SectionInfo> all = new ArrayList<>();
    private final List<List<Emitted>> statements = new ArrayList<>();

    /** Bytes with no source are given {@code nowhere} as theirs. */
    Sections(Image image, Stages stages, List<Decoded> pieces, List<Name> names, Span nowhere) {
        this.image = image;
        this.stages = stages;
        this.nowhere = nowhere;
        labels = names.stream()
                .filter(name -> name.kind() == SymbolInfo.Kind.LABEL || name.kind() == SymbolInfo.Kind.PROC)
                .collect(Collectors.groupingBy(Name::value));
        IntStream.range(0, image.count()).forEach(segment -> {
            image.init(segment).ifPresent(called::add);
            image.run(segment).ifPresent(called::add);
        });
        for (Decoded piece : pieces) {
            piece.targets(flow -> flow == Flow.CALL).forEach(called::add);
            piece.targets(flow -> flow == Flow.BRANCH || flow == Flow.JUMP).forEach(jumpedTo::add);
        }
        Map<Integer, List<Decoded>> bySegment = pieces.stream()
                .collect(Collectors.groupingBy(piece -> piece.piece().segment()));
        routines(bySegment.getOrDefault(Piece.RESERVED, List.of())).forEach(this::add);
        for (int segment = 0; segment < image.count(); segment++) {
            if (!image.isVector(segment)) {
                divide(segment, bySegment.getOrDefault(segment, List.of()));
            }
        }
    }

    /** Reservations, and then the rest in the order of loading. */
    List<SectionInfo> all() {
        return all;
    }

    List<Emitted> statementsOf(SectionInfo section) {
        return statements.get(section.index());
    }

    private void divide(int segment, List<Decoded> pieces) {
        int at = image.range(segment).first();
        for (List<Decoded> routine : routines(pieces)) {
            addUnlisted(segment, at, routine.get(0).piece().stored());
            SectionInfo added = add(routine);
            at = added.storedAddress() + added.size();
        }
        addUnlisted(segment, at, image.range(segment).last() + 1);
    }

    private List<List<Decoded>> routines(List<Decoded> pieces) {
        List<List<Decoded>> routines = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            if (i == 0 || startsRoutine(pieces.get(i - 1), pieces.get(i))) {
                routines.add(new ArrayList<>());
            }
            routines.get(routines.size() - 1).add(pieces.get(i));
        }
        return routines;
    }

    private boolean startsRoutine(Decoded before, Decoded next) {
        Piece last = before.piece();
        Piece piece = next.piece();
        if (last.stored() + last.size() != piece.stored() || last.address() + last.size() != piece.address()) {
            return true;
        }
        return labelOf(piece)
                .filter(label -> label.kind() == SymbolInfo.Kind.PROC
                        || called.contains(piece.address())
                        || before.isCode() != next.isCode()
                        || (before.endsFlow() && !jumpedTo.contains(piece.address())))
                .isPresent();
    }

    /** A Proc's name, or else the nearest label. One far away may be of code that is loaded at the same address. */
    private Optional<Name> labelOf(Piece piece) {
        Span line = piece.expansion() == null ? piece.span() : piece.expansion().use();
        return labels.getOrDefault((long) piece.address(), List.of()).stream()
                .min(Comparator.comparing((Name name) -> name.linesFrom(line) > NEARBY)
                        .thenComparing(name -> name.kind() != SymbolInfo.Kind.PROC)
                        .thenComparingInt(name -> name.linesFrom(line)));
    }

    private SectionInfo add(List<Decoded> routine) {
        Piece first = routine.get(0).piece();
        Piece last = routine.get(routine.size() - 1).piece();
        Optional<Name> label = labelOf(first);
        Span start = label.map(Name::definition).orElse(first.span());
        boolean hasExtent =
                last.span().file().equals(start.file()) && last.span().end() > start.end();
        SectionInfo section = add(
                first.resized(last.address() + last.size() - first.address()),
                label.map(Name::text).orElse(Notation.address(first.address())),
                routine.get(0).isCode() ? SectionInfo.Kind.PROC : SectionInfo.Kind.SECTION,
                hasExtent ? start.file().span(start.start(), last.span().end()) : start);
        statements.add(routine.stream().map(piece -> piece.in(section)).toList());
        return section;
    }

    private void addUnlisted(int segment, int from, int to) {
        if (from < to) {
            var piece = new Piece(segment, from, from, to - from, nowhere, null, false);
            add(piece, Image.nameOf(segment), SectionInfo.Kind.SECTION, nowhere);
            statements.add(List.of());
        }
    }

    private SectionInfo add(Piece whole, String name, SectionInfo.Kind kind, Span extent) {
        boolean hasBytes = whole.segment() != Piece.RESERVED;
        var section = new SectionInfo(
                all.size(),
                hasBytes ? Image.nameOf(whole.segment()) : RESERVED,
                name,
                kind,
                SectionInfo.State.PLACED,
                whole.address(),
                whole.stored(),
                whole.size(),
                whole.address() < Target.ZERO_PAGE_SIZE,
                /* root= */ false,
                /* pinned= */ true,
                /* movable= */ false,
                hasBytes,
                stages.of(whole),
                Location.NO_BANK,
                -1,
                Sources.line(extent.file(), extent.line()),
                extent);
        all.add(section);
        return section;
    }
}

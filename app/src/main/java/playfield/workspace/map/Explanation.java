package playfield.workspace.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import playfield.assembler.finding.Finding;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Layout;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.workspace.imported.ImportedBuild;
import playfield.workspace.map.Note.Role;

/** Puts into words why a block is as it is. This asks the layout for its reasons, which may take a while. */
public final class Explanation {
    private static final int MOST_LISTED = 24;

    private final MemoryMap map;
    private final Layout layout;
    private final List<Note> notes = new ArrayList<>();

    private Explanation(MemoryMap map) {
        this.map = map;
        this.layout = map.build().layout();
    }

    /** The whole program: its bytes by kind, which is also the key to the colours, and what has grown. */
    public static List<Note> ofProgram(MemoryMap map) {
        var explanation = new Explanation(map);
        explanation.totals();
        if (map.build() instanceof ImportedBuild imported) {
            List<String> steps = imported.loading();
            explanation.list("Load segments", steps.stream().map(step -> Note.fact(step, null)), steps.size());
        }
        explanation.changes();
        return List.copyOf(explanation.notes);
    }

    /** Explains a spot. A Temporary is compared first with {@code pickedBefore}, if that is another Temporary. */
    public static List<Note> of(MemoryMap map, Spot spot, Optional<Block> pickedBefore) {
        var explanation = new Explanation(map);
        explanation.identify(spot);
        explanation.account(spot.block(), pickedBefore.map(Block::section));
        return List.copyOf(explanation.notes);
    }

    private void totals() {
        for (Block.Kind kind : Block.Kind.values()) {
            List<Block> blocks =
                    map.rows().stream().filter(block -> block.kind() == kind).toList();
            if (!blocks.isEmpty() && !kind.isOffLimits()) {
                String noun =
                        kind == Block.Kind.FREE ? "gap" : blocks.get(0).stored() != null ? kind.word() : "Section";
                String count = Notation.count(blocks.size(), noun);
                String text = kind.word() + ": " + Amounts.bytes(bytesOf(blocks)) + " in " + count;
                notes.add(new Note(Role.FACT, text, null, kind));
            }
        }
    }

    /** A byte that several Temporaries share counts once. */
    private static int bytesOf(List<Block> blocks) {
        if (blocks.get(0).kind() != Block.Kind.TEMPORARY) {
            return blocks.stream().mapToInt(Block::bytes).sum();
        }
        var taken = new BitSet();
        blocks.forEach(block -> taken.set(block.address(), block.end()));
        return taken.cardinality();
    }

    private void changes() {
        Map<String, Integer> changes = map.growth().changes();
        Map<String, Span> sources = new HashMap<>();
        layout.sections().stream()
                .filter(section -> changes.containsKey(section.fullName()))
                .forEach(section -> sources.put(section.fullName(), section.span()));
        list(
                "Since the last build",
                changes.entrySet().stream()
                        .sorted(Map.Entry.<String, Integer>comparingByValue()
                                .reversed()
                                .thenComparing(Map.Entry.comparingByKey()))
                        .map(change -> Note.fact(
                                Amounts.change(change.getValue()) + "  " + change.getKey(),
                                sources.get(change.getKey()))),
                changes.size());
    }

    private void identify(Spot spot) {
        Block block = spot.block();
        notes.add(new Note(Role.TITLE, block.fullName(), block.source(), block.kind()));
        String change = Amounts.change(map.growth().of(block));
        notes.add(Note.of(Role.ASIDE, block.summary() + (change.isEmpty() ? "" : " (" + change + ")")));
        if (block.kind() != Block.Kind.TEMPORARY) {
            spot.part().ifPresent(bytes -> notes.add(statement(block, bytes)));
        }
    }

    private Note statement(Block block, Range bytes) {
        String address = Notation.address(bytes.first());
        return map.statementAt(block, bytes.first())
                .map(statement -> statement.outermostSpan())
                .map(span -> Note.fact(address + "  " + Branch.oneLine(labelled(span)), span))
                .orElseGet(() -> Note.fact(address, null));
    }

    /** A statement with the Label that stands before it, without which one {@code .res 1} is like the next. */
    public static Span labelled(Span statement) {
        return statement.file().span(statement.file().lineStart(statement.line()), statement.end());
    }

    private void account(Block block, Optional<SectionInfo> pickedBefore) {
        SectionInfo section = block.section();
        if (map.build() instanceof ImportedBuild) {
            if (section != null && section.storedAddress() != section.address()) {
                notes.add(Note.fact("Loaded at " + Notation.address(section.storedAddress()) + ".", null));
            }
            return;
        }
        notes.addAll(PhaseNotes.of(map, block));
        if (section == null) {
            if (block.hasAddress()) {
                notes.add(Note.fact(purposeOf(block), null));
            }
        } else if (block.kind() == Block.Kind.DROPPED) {
            whyDropped(section);
        } else {
            if (block.kind() == Block.Kind.MISFIT) {
                whyNoRoom(section);
            }
            if (section.kind() == SectionInfo.Kind.TEMPORARY) {
                sharing(section, pickedBefore);
            }
            whyKept(section);
        }
    }

    private static String purposeOf(Block block) {
        return switch (block.kind()) {
            case FREE ->
                block.address() < Target.ZERO_PAGE_SIZE
                        ? "Room for zeropage Sections and Temporaries."
                        : "Room for Sections.";
            case SPARE -> "Sections go here only when there is no other room.";
            case RESERVED -> "Kept clear: the assembler places nothing here.";
            case REGISTER -> "The chips answer at these addresses.";
            default -> "A Region that Sections are placed in.";
        };
    }

    private void whyKept(SectionInfo section) {
        List<Layout.Reason> chain = layout.whyKept(section);
        notes.add(Note.of(Role.HEADING, "Kept because"));
        int skipped = Math.max(0, chain.size() - MOST_LISTED);
        for (int i = 0; i < chain.size(); i++) {
            if (i == 1 && skipped > 0) {
                notes.add(Note.of(Role.ASIDE, "… " + Notation.count(skipped, "more link")));
                i += skipped;
            }
            String before = i == 0 ? "" : chain.get(i - 1).section().name();
            notes.add(Note.fact(link(before, chain.get(i)), chain.get(i).span()));
        }
    }

    private static String link(String before, Layout.Reason reason) {
        String name = reason.section().name();
        return switch (reason.cause()) {
            case ENTRY -> "the program starts in " + name;
            case ROOT_ATTRIBUTE -> name + " is declared root";
            case ROOT_STATEMENT -> ".root hands over " + name;
            case NO_ROOTS -> "with no entry or Root, all is kept";
            case NAMED -> before + " names " + name;
            case FOLLOWS -> before + " runs into " + name;
        };
    }

    private void whyDropped(SectionInfo section) {
        notes.add(Note.of(Role.HEADING, "Dropped because"));
        List<Note> users = usersOf(section).toList();
        Optional<Span> use = usesOf(section).findFirst();
        if (section.phases().isEmpty()) {
            notes.add(Note.fact("no Phase needs its Module, " + section.module(), null));
        } else if (use.isEmpty()) {
            notes.add(Note.fact("nothing names it, and it is no Root", null));
        } else if (users.isEmpty()) {
            notes.add(Note.fact("no code that is kept needs its address", use.get()));
        } else {
            notes.add(Note.fact("no Root reaches it", null));
        }
        list("Named only by dropped Sections", users.stream(), users.size());
    }

    private Stream<Note> usersOf(SectionInfo section) {
        List<SectionInfo> others = layout.sections().stream()
                .filter(other -> other.state() == SectionInfo.State.DROPPED && other.index() != section.index())
                .toList();
        return usesOf(section)
                .flatMap(use -> others.stream()
                        .filter(other -> holds(other.extent(), use))
                        .limit(1)
                        .map(other -> Note.fact(other.name(), use)));
    }

    private Stream<Span> usesOf(SectionInfo section) {
        return map.build().symbols().all().stream()
                .filter(symbol -> symbol.definition() != null && holds(section.extent(), symbol.definition()))
                .flatMap(symbol -> symbol.uses().stream())
                .filter(use -> !holds(section.extent(), use))
                .filter(use -> !use.file().line(use.line()).matches("(?i)\\s*\\.export\\b.*"));
    }

    private void whyNoRoom(SectionInfo section) {
        int largest = map.largestGap(section.zeroPage()).map(Block::size).orElse(0);
        String where = section.zeroPage() ? "zero-page gap" : "gap";
        if (!section.pinned() && largest < section.size()) {
            int free =
                    map.gaps(section.zeroPage()).stream().mapToInt(Block::size).sum();
            notes.add(Note.of(
                    Role.FAULT,
                    "%s too large. The largest %s is %s, of %s free."
                            .formatted(
                                    Amounts.bytes(section.size() - largest),
                                    where,
                                    Amounts.bytes(largest),
                                    Amounts.number(free))));
            return;
        }
        map.build().findings().stream()
                .filter(Finding::isError)
                .filter(finding -> finding.span() != null && holds(section.extent(), finding.span()))
                .limit(MOST_LISTED)
                .forEach(finding -> notes.add(new Note(Role.FAULT, finding.message(), finding.span(), null)));
    }

    private void sharing(SectionInfo temporary, Optional<SectionInfo> pickedBefore) {
        List<SectionInfo> sharers = temporary.isPlaced() ? layout.sharers(temporary) : List.of();
        var sharing = new BitSet();
        sharers.forEach(sharer -> sharing.set(sharer.index()));
        sharing.set(temporary.index());
        int first = pickedBefore.map(SectionInfo::index).orElse(-1);
        Comparator<SectionInfo> order = Comparator.comparingInt(
                other -> other.index() == first ? 0 : Math.abs(other.index() - temporary.index()));
        List<SectionInfo> apart = layout.sections().stream()
                .filter(other -> other.kind() == SectionInfo.Kind.TEMPORARY
                        && other.state() != SectionInfo.State.DROPPED
                        && !sharing.get(other.index()))
                .sorted(order)
                .toList();
        list(
                "Shares its bytes with",
                sharers.stream().sorted(order).map(sharer -> Note.fact(sharer.name(), sharer.span())),
                sharers.size());
        list("Apart from", apart.stream().map(other -> apartFrom(temporary, other)), apart.size());
    }

    private Note apartFrom(SectionInfo temporary, SectionInfo other) {
        return layout.conflict(temporary, other)
                .map(conflict -> Note.fact(other.name() + ": " + wordsFor(conflict.clash()), conflict.span()))
                .orElseGet(() -> Note.fact(other.name() + ": never live together", null));
    }

    private static String wordsFor(Layout.Clash clash) {
        return switch (clash) {
            case BOTH_LIVE -> "both live at";
            case LIVE_OVER_CALL -> "live over the call at";
            case ALWAYS_ACTIVE -> "can run at any time, see";
        };
    }

    private void list(String heading, Stream<Note> items, int count) {
        if (count > 0) {
            notes.add(Note.of(Role.HEADING, heading));
            items.limit(MOST_LISTED).forEach(notes::add);
        }
        if (count > MOST_LISTED) {
            notes.add(Note.of(Role.ASIDE, "and " + Amounts.number(count - MOST_LISTED) + " more"));
        }
    }

    private static boolean holds(Span outer, Span inner) {
        return inner.start() >= outer.start()
                && inner.end() <= outer.end()
                && inner.file().id().equals(outer.file().id());
    }
}

package playfield.workspace.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import playfield.assembler.result.Layout;
import playfield.assembler.result.Phases;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.workspace.debug.Titles;
import playfield.workspace.map.Note.Role;

/** What the map says of Phases, Banks and storage. */
final class PhaseNotes {
    private final MemoryMap map;
    private final Phases phases;
    private final List<Note> notes = new ArrayList<>();

    private PhaseNotes(MemoryMap map) {
        this.map = map;
        phases = map.build().phases();
    }

    static List<Note> of(MemoryMap map, Block block) {
        var said = new PhaseNotes(map);
        if (block.kind() == Block.Kind.PHASE) {
            said.phases.all().stream()
                    .filter(phase -> phase.name().equals(block.name()))
                    .forEach(phase -> said.phase(phase, block.size()));
        } else if (block.kind() == Block.Kind.BANK) {
            said.bank(block);
        } else if (block.stored() != null) {
            said.stored(block.stored());
        } else if (block.section() != null) {
            said.section(block, block.section());
        }
        return said.notes;
    }

    private void phase(Phases.Info phase, int used) {
        notes.add(Note.fact("RAM: " + freeOf(new Layout.Usage(used, map.ram().size())), null));
        notes.add(Note.fact("Zero page: " + freeOf(phase.zeroPage()), null));
        notes.add(Note.of(Role.HEADING, "Entered"));
        if (phase.index() == phases.first()) {
            notes.add(Note.fact("at the start", null));
        }
        for (Phases.Edge edge : phases.edges()) {
            if (edge.to() == phase.index() && edge.from() != Phases.Edge.COLD_START) {
                Phases.Info from = phases.all().get(edge.from());
                int bytes = edge.loads().stream().mapToInt(SectionInfo::size).sum();
                notes.add(Note.fact("from " + from.name() + ", loading " + Amounts.bytes(bytes), from.span()));
            }
        }
        if (!phase.next().isEmpty()) {
            notes.add(Note.of(Role.HEADING, "Goes on to"));
            phase.next().stream()
                    .map(phases.all()::get)
                    .forEach(next -> notes.add(Note.fact(next.name(), next.span())));
        }
    }

    private static String freeOf(Layout.Usage usage) {
        return Amounts.number(usage.size() - usage.used()) + " of " + Amounts.bytes(usage.size()) + " free";
    }

    private void bank(Block whole) {
        Stream.concat(
                        map.banked().banks().stream(),
                        map.banked().units().stream().map(BankLanes.Unit::lane))
                .filter(lane -> lane.whole().equals(Optional.of(whole)))
                .limit(1)
                .flatMap(lane -> lane.blocks().stream())
                .forEach(block -> notes.add(new Note(
                        Role.FACT, block.name() + ": " + Amounts.bytes(block.size()), block.source(), block.kind())));
    }

    private void stored(Phases.Stored waiting) {
        notes.add(Note.fact("In " + map.banked().placeOf(waiting), null));
        waiting.section()
                .ifPresent(section -> notes.add(Note.fact(
                        "Loads " + Amounts.bytes(section.size()) + " at " + Notation.address(section.address())
                                + ", and takes " + Math.round(100.0 * waiting.size() / section.size()) + "% of that",
                        section.span())));
        if (!waiting.live().isEmpty()) {
            notes.add(Note.fact("Read in " + Titles.phasesOf(map.build(), waiting.live()), null));
        }
    }

    private void section(Block block, SectionInfo section) {
        String where = map.whereIs(block);
        if (!where.isEmpty()) {
            Span pane = section.pane() < 0
                    ? null
                    : map.build().target().banking().panes().get(section.pane()).span();
            notes.add(Note.fact("In " + where, pane));
        }
        for (Phases.Stored waiting : phases.storage()) {
            if (waiting.section()
                    .filter(loaded -> loaded.index() == section.index())
                    .isPresent()) {
                notes.add(Note.fact(
                        "Waits in " + map.banked().placeOf(waiting) + " (" + waiting.format() + ", "
                                + Amounts.bytes(waiting.size()) + ")",
                        null));
            }
        }
    }
}

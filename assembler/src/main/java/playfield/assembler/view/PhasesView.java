package playfield.assembler.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import playfield.assembler.merge.Symbol;
import playfield.assembler.model.Evaluator;
import playfield.assembler.model.Section;
import playfield.assembler.phase.Edge;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.result.Phases;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.storage.Frame;
import playfield.assembler.storage.Payload;

/** The Phases, with what joins them. */
final class PhasesView implements Phases {
    private final Passes passes;
    private final LayoutView layout;

    PhasesView(Passes passes, LayoutView layout) {
        this.passes = passes;
        this.layout = layout;
    }

    @Override
    public List<Info> all() {
        return layout.phases();
    }

    @Override
    public int first() {
        return passes.program().project().phasing().first();
    }

    @Override
    public OptionalInt currentPhaseAddress() {
        Symbol cell = passes.program().symbols().added("ngaCurrentPhase");
        long address = cell == null
                ? Evaluator.UNKNOWN
                : passes.addresses().value(passes.program().value(cell));
        return address == Evaluator.UNKNOWN ? OptionalInt.empty() : OptionalInt.of((int) address);
    }

    @Override
    public List<Edge> edges() {
        if (passes.packed().frames().isEmpty()) {
            return passes.residence().edges().stream()
                    .map(edge -> new Edge(edge.from(), edge.to(), List.of()))
                    .toList();
        }
        return passes.packed().frames().stream()
                .map(frame -> new Edge(
                        frame.edge().from(),
                        frame.edge().to(),
                        frame.loads().stream().map(this::info).toList()))
                .toList();
    }

    private SectionInfo info(Section section) {
        return layout.sections().get(section.index());
    }

    @Override
    public List<Stored> storage() {
        List<Stored> stored = new ArrayList<>();
        Map<Integer, PhaseSet> live = new HashMap<>();
        for (Frame frame : passes.packed().frames()) {
            int from = frame.edge().from();
            PhaseSet reading = PhaseSet.of(from == Edge.COLD_START ? first() : from);
            frame.loads().forEach(section -> live.merge(section.index(), reading, PhaseSet::plus));
            String name = "frame "
                    + (from == Edge.COLD_START ? "into" : all().get(from).name() + " ->") + " "
                    + all().get(frame.edge().to()).name();
            stored.add(stored(name, Optional.empty(), "", frame.position(), frame.size(), reading));
        }
        for (Payload payload : passes.packed().payloads()) {
            SectionInfo section = info(payload.section());
            stored.add(stored(
                    section.fullName(),
                    Optional.of(section),
                    payload.format().word(),
                    payload.position(),
                    payload.size(),
                    requireNonNull(live.get(section.index()))));
        }
        return List.copyOf(stored);
    }

    private Stored stored(
            String name, Optional<SectionInfo> section, String format, int position, int size, PhaseSet live) {
        int unitSize = passes.program().banking().storage().unitSize();
        return new Stored(name, section, format, position / unitSize, position % unitSize, size, live);
    }

    @Override
    public int state(int pane) {
        return passes.addresses().state(pane);
    }
}

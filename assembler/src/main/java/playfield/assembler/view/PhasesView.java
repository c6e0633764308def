package playfield.assembler.view;

import java.util.List;
import java.util.OptionalInt;
import playfield.assembler.result.Phases;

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
        return OptionalInt.empty();
    }

    @Override
    public List<Edge> edges() {
        return List.of();
    }

    @Override
    public List<Stored> storage() {
        return List.of();
    }

    @Override
    public int state(int pane) {
        return passes.addresses().state(pane);
    }
}

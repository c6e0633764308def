package playfield.workspace.debug;

import playfield.workspace.history.Executed;
import playfield.workspace.history.Mapping;

/** Gives the {@linkplain Overlays site} of an address quickly enough to be asked at every step. One thread uses it. */
public final class Sites {
    private final SourceMap source;
    private Mapping mapping;
    private int[] sites;

    public Sites(SourceMap source) {
        this.source = source;
        mapping = source.mapping();
        sites = source.sites();
    }

    @SuppressWarnings("ReferenceEquality") // A mapping stays the same object until it changes.
    public int of(int address, Mapping under) {
        if (under != mapping) {
            mapping = under;
            sites = source.under(under).sites();
        }
        return sites[address];
    }

    /** The site of a step's instruction. */
    public int of(Executed step) {
        return of(step.address(), step.mapping());
    }

    /** The site of the instruction that comes next. */
    public int after(Executed step) {
        return of(step.machine().pc(), step.mappingAfter());
    }
}

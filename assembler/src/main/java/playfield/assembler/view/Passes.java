package playfield.assembler.view;

import java.util.OptionalInt;
import playfield.assembler.model.Evaluator;
import playfield.assembler.model.Program;
import playfield.assembler.model.Term;
import playfield.assembler.patch.Image;
import playfield.assembler.place.Addresses;
import playfield.assembler.prune.Pruning;
import playfield.assembler.size.Sizes;
import playfield.assembler.trace.Trace;

/** What each pass gave. */
public record Passes(Program program, Pruning pruning, Sizes sizes, Trace trace, Addresses addresses, Image image) {
    /** The address of the entry Label, if there is one and it is placed. */
    public OptionalInt entry() {
        Term.Address entry = pruning.entry();
        long address = entry == null ? Evaluator.UNKNOWN : addresses.value(entry);
        return address == Evaluator.UNKNOWN ? OptionalInt.empty() : OptionalInt.of((int) address);
    }
}

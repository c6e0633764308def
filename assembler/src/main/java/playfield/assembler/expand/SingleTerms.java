package playfield.assembler.expand;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import playfield.assembler.model.Term;

/** Lists of one Term. Nearby Chunks mostly repeat a few operands, and share their lists so that a build keeps less. */
final class SingleTerms {
    private static final int SLOTS = 0x100;

    private final List<List<Term>> values = new ArrayList<>(Collections.nCopies(SLOTS, List.of()));
    private final List<List<Term.Address>> addresses = new ArrayList<>(Collections.nCopies(SLOTS, List.of()));

    List<Term> of(Term term) {
        if (term instanceof Term.Address address) {
            // Copying an unmodifiable list only changes its type.
            return List.copyOf(ofAddress(address));
        }
        if (!(term instanceof Term.Value value)) {
            return List.of(term);
        }
        int slot = Math.floorMod(value.number(), SLOTS);
        List<Term> list = values.get(slot);
        if (list.isEmpty() || ((Term.Value) list.get(0)).number() != value.number()) {
            list = List.of(term);
            values.set(slot, list);
        }
        return list;
    }

    List<Term.Address> ofAddress(Term.Address address) {
        int slot = Math.floorMod(address.label() + address.offset() * (SLOTS / 2), SLOTS);
        List<Term.Address> list = addresses.get(slot);
        if (list.isEmpty() || !isSame(list.get(0), address)) {
            list = List.of(address);
            addresses.set(slot, list);
        }
        return list;
    }

    /** A record's own {@code equals} is slow to link, which a cold build would pay for. */
    private static boolean isSame(Term.Address one, Term.Address other) {
        return one.label() == other.label() && one.offset() == other.offset() && one.section() == other.section();
    }
}

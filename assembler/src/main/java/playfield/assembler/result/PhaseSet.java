package playfield.assembler.result;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Some of a program's Phases, by their numbers. */
public final class PhaseSet {
    public static final PhaseSet NONE = new PhaseSet(new BitSet());

    private final BitSet phases;

    private PhaseSet(BitSet phases) {
        this.phases = phases;
    }

    public static PhaseSet of(int phase) {
        var phases = new BitSet();
        phases.set(phase);
        return new PhaseSet(phases);
    }

    /** Every Phase of a program that has so many. */
    public static PhaseSet all(int count) {
        var phases = new BitSet();
        phases.set(0, count);
        return new PhaseSet(phases);
    }

    public boolean contains(int phase) {
        return phase >= 0 && phases.get(phase);
    }

    public boolean containsAll(PhaseSet other) {
        return equals(other) || other.minus(this).isEmpty();
    }

    public boolean intersects(PhaseSet other) {
        return phases.intersects(other.phases);
    }

    public PhaseSet plus(PhaseSet other) {
        var union = (BitSet) phases.clone();
        union.or(other.phases);
        return new PhaseSet(union);
    }

    public PhaseSet minus(PhaseSet other) {
        var rest = (BitSet) phases.clone();
        rest.andNot(other.phases);
        return new PhaseSet(rest);
    }

    public boolean isEmpty() {
        return phases.isEmpty();
    }

    public int size() {
        return phases.cardinality();
    }

    /** The lowest number, or -1. */
    public int first() {
        return phases.nextSetBit(0);
    }

    /** The numbers, ascending. */
    public int[] toArray() {
        int[] numbers = new int[size()];
        for (int i = 0, phase = first(); phase >= 0; phase = phases.nextSetBit(phase + 1)) {
            numbers[i++] = phase;
        }
        return numbers;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this || (other instanceof PhaseSet that && phases.equals(that.phases));
    }

    @Override
    public int hashCode() {
        return phases.hashCode();
    }

    @Override
    public String toString() {
        return phases.toString();
    }
}

package playfield.assembler.machine;

import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Notation;

/** The addresses from {@code first} to {@code last}, both included. */
public record Range(int first, int last) {
    public int size() {
        return last - first + 1;
    }

    public boolean contains(int address) {
        return address >= first && address <= last;
    }

    public boolean overlaps(int start, int size) {
        return size > 0 && start <= last && start + size > first;
    }

    @Override
    public String toString() {
        return Notation.address(first) + "-" + Notation.address(last);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Range it && first == it.first && last == it.last;
    }

    @Override
    public int hashCode() {
        return first * 31 + last;
    }
}

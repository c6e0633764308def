package playfield.workspace.map;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Range;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;

/**
 * One thing on the map: a Section, a free gap or a stretch of a Region.
 *
 * @param address where it is drawn, which for a misfit is the largest gap; -1 for a dropped Section
 * @param layer its place among the blocks that lie on one another, from 0
 * @param layers how many places they take
 */
public record Block(
        Kind kind,
        String name,
        int address,
        int size,
        @Nullable Span source,
        @Nullable SectionInfo section,
        int layer,
        int layers) {

    public enum Kind {
        CODE("code"),
        DATA("data"),
        VARIABLE("variable"),
        TEMPORARY("Temporary"),
        /** Memory that the library keeps for the OS. */
        SYSTEM("OS"),
        FREE("free"),
        MISFIT("does not fit"),
        DROPPED("dropped"),
        RAM("RAM"),
        SPARE("spare RAM"),
        ROM("ROM"),
        RESERVED("reserved"),
        REGISTER("registers");

        private final String word;

        Kind(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }

        /** Whether it is a part of the user's program that is in memory. */
        public boolean isProgram() {
            return this == CODE || this == DATA || this == VARIABLE || this == TEMPORARY;
        }

        /** Whether it is a Region that the assembler puts nothing in. */
        public boolean isOffLimits() {
            return this == RESERVED || this == REGISTER;
        }
    }

    static Block of(Kind kind, SectionInfo section, int address) {
        return new Block(kind, section.name(), address, section.size(), section.span(), section, 0, 1);
    }

    static Block of(Kind kind, String name, Range range, @Nullable Span source) {
        return new Block(kind, name, range.first(), range.size(), source, null, 0, 1);
    }

    Block stacked(int place, int places) {
        return new Block(kind, name, address, size, source, section, place, places);
    }

    /** The address after its last. */
    public int end() {
        return address + size;
    }

    public Range range() {
        return new Range(address, end() - 1);
    }

    public boolean contains(int at) {
        return at >= address && at < end();
    }

    public boolean hasAddress() {
        return kind != Kind.MISFIT && kind != Kind.DROPPED;
    }

    /** Its name with its Module's, as the text map spells it. */
    public String fullName() {
        return section == null ? name : section.fullName();
    }

    /** Its addresses, or its one address; empty if it has none. */
    public String place() {
        return !hasAddress() ? "" : size <= 1 ? Notation.address(address) : range().toString();
    }

    /** Its kind, addresses and size, on one line. */
    public String summary() {
        return String.join(
                " · ",
                Stream.of(kind.word(), place(), Amounts.bytes(size))
                        .filter(part -> !part.isEmpty() && !Objects.equals(part, name))
                        .toList());
    }
}

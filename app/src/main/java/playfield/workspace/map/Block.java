package playfield.workspace.map;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Range;
import playfield.assembler.result.Phases;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;

/**
 * One thing on the map: a Section, a free gap, a stretch of a Region, something in storage, or a whole Phase or Bank.
 *
 * @param address where it is drawn, which for a misfit is the largest gap; -1 for a dropped Section
 * @param stored what it is a piece of, for a Frame or a Payload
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
        Phases.@Nullable Stored stored,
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
        REGISTER("registers"),
        /** A Section's bytes as they wait in storage. */
        PAYLOAD("Payload"),
        /** The list of what one Transition loads. */
        FRAME("Frame"),
        PHASE("Phase"),
        BANK("Bank");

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

        /** Whether it stands for a whole lane. */
        public boolean isWhole() {
            return this == PHASE || this == BANK;
        }

        /** Whether it is a Region that the assembler puts nothing in. */
        public boolean isOffLimits() {
            return this == RESERVED || this == REGISTER;
        }
    }

    static Block of(Kind kind, SectionInfo section, int address) {
        return new Block(kind, section.name(), address, section.size(), section.span(), section, null, 0, 1);
    }

    static Block of(Kind kind, String name, Range range, @Nullable Span source) {
        return new Block(kind, name, range.first(), range.size(), source, null, null, 0, 1);
    }

    static Block whole(Kind kind, String name, int used, @Nullable Span source) {
        return new Block(kind, name, -1, used, source, null, null, 0, 1);
    }

    /** Whether both show one thing, as a Section does in the lane of each of its Phases. */
    public boolean isSame(Block other) {
        if (section != null && other.section != null) {
            return section.index() == other.section.index();
        }
        return stored != null ? stored.equals(other.stored) : equals(other);
    }

    Block stacked(int place, int places) {
        return new Block(kind, name, address, size, source, section, stored, place, places);
    }

    /** Its size; for a piece of a Payload, that of the whole. */
    public int bytes() {
        return stored == null ? size : stored.size();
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
        return kind != Kind.MISFIT && kind != Kind.DROPPED && stored == null && !kind.isWhole();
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
                Stream.of(kind.word(), place(), Amounts.bytes(bytes()), stored == null ? "" : stored.format())
                        .filter(part -> !part.isEmpty() && !Objects.equals(part, name))
                        .toList());
    }
}

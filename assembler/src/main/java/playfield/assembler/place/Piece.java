package playfield.assembler.place;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import playfield.assembler.machine.Target;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.prune.Pruning;
import playfield.assembler.size.Sizes;
import playfield.assembler.source.Notation;

/**
 * What is placed as one: a Section, or the kept Procs of a chain.
 *
 * @param offsets where each member starts, and last the size of the whole
 * @param head the first member
 */
record Piece(List<Section> members, List<Integer> offsets, Section head, int size, boolean isZeroPage) {
    /** In Project order. */
    static List<Piece> all(Program program, Pruning pruning, Sizes sizes) {
        var followers = new BitSet();
        for (Section section : pruning.kept()) {
            if (program.chains().next(section.index()) >= 0) {
                followers.set(program.chains().next(section.index()));
            }
        }
        List<Piece> pieces = new ArrayList<>();
        for (Section section : pruning.kept()) {
            if (!followers.get(section.index()) && program.device(section.index()) == null) {
                pieces.add(from(section, program, sizes));
            }
        }
        return pieces;
    }

    private static Piece from(Section head, Program program, Sizes sizes) {
        List<Section> members = new ArrayList<>(1);
        List<Integer> offsets = new ArrayList<>(2);
        offsets.add(0);
        int size = 0;
        boolean isZeroPage = false;
        for (int member = head.index(); member >= 0; member = program.chains().next(member)) {
            members.add(program.section(member));
            size = Sizes.sum(size, sizes.size(program.section(member)));
            offsets.add(size);
            isZeroPage |= program.section(member).isZeroPage();
        }
        return new Piece(members, offsets, head, size, isZeroPage);
    }

    int size(int member) {
        return offsets.get(member + 1) - offsets.get(member);
    }

    /** Its name and size, as a message gives them. */
    String title() {
        return "`" + head().name() + "` (" + Notation.count(size(), "byte")
                + (members.size() > 1 ? " with its chain)" : ")");
    }

    /** The lowest start, from an address up, that meets every {@code align} and {@code within}; beyond memory if none does. */
    int firstLegal(int from) {
        int align = head().placement().align();
        int start = from;
        while (start < Target.MEMORY_SIZE) {
            start += Math.floorMod(-start, align);
            int crossing = firstCrossing(start);
            if (crossing < 0) {
                break;
            }
            int within = members.get(crossing).placement().within();
            start += within - (start + offsets.get(crossing)) % within;
        }
        return start;
    }

    /** The first member that would cross its {@code within} boundary from a start, or -1. */
    int firstCrossing(int start) {
        for (int member = 0; member < members.size(); member++) {
            int within = members.get(member).placement().within();
            if (within > 0 && (start + offsets.get(member)) % within + size(member) > within) {
                return member;
            }
        }
        return -1;
    }
}

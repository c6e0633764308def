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

/** What is placed as one: a Section, or the kept Procs of a chain. */
final class Piece {
    private final Section head;
    private final List<Section> members;
    /** Where each member starts, and last the size of the whole. */
    private final int[] offsets;

    private boolean isZeroPage;
    private boolean hasBoundary;

    private Piece(Section head, Program program, Sizes sizes) {
        this.head = head;
        int count = 0;
        for (int member = head.index(); member >= 0; member = program.chains().next(member)) {
            count++;
        }
        var chain = new Section[count];
        offsets = new int[count + 1];
        for (int i = 0, member = head.index();
                i < count;
                i++, member = program.chains().next(member)) {
            chain[i] = program.section(member);
            offsets[i + 1] = Sizes.sum(offsets[i], sizes.size(chain[i]));
            isZeroPage |= chain[i].isZeroPage();
            hasBoundary |= chain[i].placement().within() > 0;
        }
        members = List.of(chain);
    }

    /** In Project order. */
    static List<Piece> all(Program program, Pruning pruning, Sizes sizes) {
        var followers = new BitSet();
        for (Section section : pruning.kept()) {
            if (program.chains().next(section.index()) >= 0) {
                followers.set(program.chains().next(section.index()));
            }
        }
        List<Piece> pieces = new ArrayList<>(pruning.kept().size());
        for (Section section : pruning.kept()) {
            if (!followers.get(section.index()) && program.device(section.index()) == null) {
                pieces.add(new Piece(section, program, sizes));
            }
        }
        return pieces;
    }

    Section head() {
        return head;
    }

    List<Section> members() {
        return members;
    }

    boolean isZeroPage() {
        return isZeroPage;
    }

    int size() {
        return offsets[offsets.length - 1];
    }

    /** Where a member starts. */
    int offset(int member) {
        return offsets[member];
    }

    int size(int member) {
        return offsets[member + 1] - offsets[member];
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
            start += within - (start + offsets[crossing]) % within;
        }
        return start;
    }

    /** The first member that would cross its {@code within} boundary from a start, or -1. */
    int firstCrossing(int start) {
        for (int member = 0; hasBoundary && member < members.size(); member++) {
            int within = members.get(member).placement().within();
            if (within > 0 && (start + offsets[member]) % within + size(member) > within) {
                return member;
            }
        }
        return -1;
    }
}

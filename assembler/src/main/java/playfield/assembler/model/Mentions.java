package playfield.assembler.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Each time that a statement names a position whose address it depends on, numbered in the order of the points. Expand
 * fills it. Most passes need nothing else of most statements, and read this in place of the Chunks.
 */
public final class Mentions {
    private final List<Term.Address> addresses;
    private final IntList points;
    private final IntList sections;
    /** The first mention of each Section, and last their count. */
    private final IntList starts = new IntList();

    private final IntList takings = new IntList();

    public Mentions(int expected) {
        addresses = new ArrayList<>(expected);
        points = new IntList(expected);
        sections = new IntList(expected);
        starts.add(0);
    }

    /** Adds those of one Term of the latest statement. */
    public void add(int point, Chunk chunk, Term term) {
        term.addNamed(addresses);
        for (int mention = points.size(); mention < addresses.size(); mention++) {
            points.add(point);
            sections.add(addresses.get(mention).section());
            if (chunk.takesAddresses()) {
                takings.add(mention);
            }
        }
    }

    /** Forgets those from a point on. */
    public void takeBack(int point) {
        int kept = points.countBelow(point);
        addresses.subList(kept, addresses.size()).clear();
        points.truncate(kept);
        sections.truncate(kept);
        takings.truncate(takings.countBelow(kept));
    }

    public void endSection() {
        starts.add(count());
    }

    public int count() {
        return points.size();
    }

    /** The first that a Section makes; they run up to {@link #end}. */
    public int first(Section section) {
        return starts.get(section.index());
    }

    public int end(Section section) {
        return starts.get(section.index() + 1);
    }

    public int point(int mention) {
        return points.get(mention);
    }

    public Term.Address address(int mention) {
        return addresses.get(mention);
    }

    /** The Section that is named. */
    public int section(int mention) {
        return sections.get(mention);
    }

    /** Those whose addresses become values. */
    public int[] takings() {
        return takings.toArray();
    }

    /** What the statements from one point up to another name. */
    public List<Term.Address> between(int first, int end) {
        return Collections.unmodifiableList(addresses.subList(points.countBelow(first), points.countBelow(end)));
    }

    public List<Term.Address> at(int point) {
        return between(point, point + 1);
    }
}

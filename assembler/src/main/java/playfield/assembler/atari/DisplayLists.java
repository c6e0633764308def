package playfield.assembler.atari;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.result.Bytes;
import playfield.assembler.source.Notation;
import playfield.assembler.view.Passes;

/** Reads display lists as ANTIC would, whose counters for the list and for the screen carry only so far. */
final class DisplayLists {
    private static final int LIST_BLOCK = 1024;
    private static final int SCREEN_BLOCK = 4096;
    private static final int JUMP = 1;
    private static final int FINE_SCROLLED = 0x10;
    private static final int LOAD_OR_WAIT = 0x40;
    private static final int WIDE = 3;

    /** By mode, the bytes of a line for each 32 colour clocks, of which a narrow line has four. */
    private static final int[] BYTES_A_STEP = {0, 0, 8, 8, 8, 8, 4, 4, 2, 2, 4, 4, 4, 8, 8, 8};

    private final Passes passes;
    private final int width;
    private final Findings findings;
    private final Set<Place> read = new HashSet<>();

    /** Where the next line of the screen comes from, while that is in a Section. */
    private @Nullable Place screen;

    /** The address that the screen's counter cannot reach. */
    private int screenLimit;

    private record Place(int section, int address) {}

    /**
     * Starts with no list read.
     *
     * @param width the playfield's, as DMACTL gives it
     */
    DisplayLists(Passes passes, int width, Findings findings) {
        this.passes = passes;
        this.width = width;
        this.findings = findings;
    }

    void check(Term list) {
        screen = null;
        Place next = new Place(list.section(), (int) passes.addresses().value(list));
        while (next != null && read.add(next)) {
            next = readUpToJump(next);
        }
    }

    /** Gives where the list jumps to, or null if it ends or cannot be followed. */
    private @Nullable Place readUpToJump(Place start) {
        Section section = passes.program().section(start.section);
        if (!section.hasBytes()) {
            return null;
        }
        int base = passes.addresses().address(start.section);
        Bytes bytes = passes.image().slice(section, 0, passes.sizes().size(section));
        int limit = (start.address | (LIST_BLOCK - 1)) + 1;
        for (int at = start.address - base; at >= 0 && at < bytes.size(); ) {
            int instruction = bytes.get(at);
            int mode = instruction & 0x0F;
            boolean hasAddress = mode == JUMP || (mode > JUMP && (instruction & LOAD_OR_WAIT) != 0);
            int end = at + (hasAddress ? 3 : 1);
            if (end > bytes.size() || !chunkAt(section, at).emitsBytes()) {
                return null;
            } else if (base + end > limit) {
                reportListWraps(section, at, limit);
                return null;
            }
            Place operand = hasAddress ? operand(section, at + 1, bytes) : null;
            if (mode == JUMP) {
                return (instruction & LOAD_OR_WAIT) == 0 ? operand : null;
            } else if (hasAddress) {
                screen = operand;
                screenLimit = operand == null ? 0 : (operand.address | (SCREEN_BLOCK - 1)) + 1;
            }
            showLine(instruction, chunkAt(section, at));
            at = end;
        }
        return null;
    }

    private void showLine(int instruction, Chunk line) {
        if (screen == null) {
            return;
        }
        int fetched = Math.min(WIDE, width + ((instruction & FINE_SCROLLED) != 0 ? 1 : 0));
        Section section = passes.program().section(screen.section);
        screen = new Place(screen.section, screen.address + BYTES_A_STEP[instruction & 0x0F] * (fetched + 3));
        // A Section that ends at the boundary may wrap on purpose, as endless scrolling does.
        if (screen.address > screenLimit && holds(section, screenLimit)) {
            findings.report(
                            Code.SCREEN_WRAPS,
                            section.span(),
                            "the screen in `" + section.name() + "` runs across " + Notation.address(screenLimit)
                                    + ", where ANTIC goes back to " + Notation.address(screenLimit - SCREEN_BLOCK)
                                    + "; write `.section absolute within 4096`, or start a line there with a load")
                    .note("this line of the display list reads across it", line.outermostSpan());
            screen = null;
        }
    }

    private void reportListWraps(Section section, int offset, int limit) {
        findings.report(
                        Code.DISPLAY_LIST_WRAPS,
                        section.span(),
                        "the display list in `" + section.name() + "` runs across " + Notation.address(limit)
                                + ", where ANTIC goes back to " + Notation.address(limit - LIST_BLOCK)
                                + "; write `.section absolute within 1024`")
                .note(
                        "ANTIC reads it no further than here",
                        chunkAt(section, offset).outermostSpan());
    }

    /** The place that a word names, if its statement names the Section that holds it. */
    private @Nullable Place operand(Section section, int offset, Bytes bytes) {
        int address = bytes.get(offset) | bytes.get(offset + 1) << 8;
        List<Term.Address> named = passes.program().mentions().at(passes.sizes().pointAt(section.index(), offset));
        return named.stream()
                .filter(it -> holds(passes.program().section(it.section()), address))
                .map(it -> new Place(it.section(), address))
                .findFirst()
                .orElse(null);
    }

    private boolean holds(Section section, int address) {
        int base = passes.addresses().address(section.index());
        return base >= 0 && address >= base && address < base + passes.sizes().size(section);
    }

    private Chunk chunkAt(Section section, int offset) {
        return passes.program().chunk(passes.sizes().pointAt(section.index(), offset));
    }
}

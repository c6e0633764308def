package playfield.assembler.atari;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.source.Notation;
import playfield.assembler.syntax.Operator;
import playfield.assembler.view.Passes;

/** Finds what a program hands to ANTIC, and warns where ANTIC will read something else. */
public final class AtariWarnings {
    private static final int SDMCTL = 0x022F;
    private static final int SDLSTH = 0x0231;
    private static final int CHBAS = 0x02F4;
    private static final int DMACTL = 0xD400;
    private static final int DLISTH = 0xD403;
    private static final int PMBASE = 0xD407;
    private static final int CHBASE = 0xD409;

    private static final int WIDTH_BITS = 0x03;
    private static final int NARROW = 1;
    private static final int NORMAL = 2;
    private static final int PLAYER_DMA_BITS = 0x0C;
    private static final int ONE_LINE_PLAYERS = 0x10;

    private final Passes passes;
    private final Findings findings;
    private final List<Store> stores;

    private AtariWarnings(Passes passes, Findings findings) {
        this.passes = passes;
        this.findings = findings;
        this.stores = Store.allIn(passes);
    }

    public static void check(Passes passes, Findings findings) {
        if (passes.program().target().isAtari()) {
            new AtariWarnings(passes, findings).check();
        }
    }

    private void check() {
        var displayLists = new DisplayLists(passes, narrowestWidth(), findings);
        int playerAlignment = playerAlignment();
        Set<List<Long>> seen = new HashSet<>();
        for (Store store : stores) {
            Term data = store.pointer(Operator.HIGH_BYTE);
            if (data == null
                    || passes.addresses().namesUnplaced(data)
                    || !seen.add(
                            List.of((long) store.address(), passes.addresses().value(data)))) {
                continue;
            }
            if (store.isTo(SDLSTH, DLISTH)) {
                displayLists.check(data);
            } else if (store.isTo(CHBAS, CHBASE)) {
                requireAligned(store, data, fontAlignment(data), Code.FONT_MISALIGNED, "a font");
            } else if (store.address() == PMBASE) {
                requireAligned(store, data, playerAlignment, Code.PLAYERS_MISALIGNED, "the players' area");
            }
        }
        ShadowedColours.check(passes, stores, findings);
    }

    private void requireAligned(Store store, Term data, int alignment, Code code, String what) {
        long address = passes.addresses().value(data);
        if (address % alignment != 0) {
            Section section = passes.program().section(data.section());
            findings.report(
                            code,
                            section.span(),
                            "`" + section.name() + "` is " + what + " at " + Notation.address(address)
                                    + ", and ANTIC will read it from " + Notation.address(address & -alignment)
                                    + "; write `.section absolute align " + alignment + "`")
                    .note(
                            "it is given to ANTIC here",
                            passes.program().chunk(store.point()).outermostSpan());
        }
    }

    /** Anything but a whole font may be the 64 glyphs of modes 6 and 7, which need only half the alignment. */
    private int fontAlignment(Term font) {
        int size = passes.sizes().size(passes.program().section(font.section()));
        return size >= 1024 && passes.sizes().offsetOf(font) == 0 ? 1024 : 512;
    }

    /** Every value that DMACTL is given; -1 for one that is not known. */
    private List<Long> dmaControls() {
        return stores.stream()
                .filter(store -> store.isTo(SDMCTL, DMACTL))
                .map(store -> store.value() instanceof Term.Value known ? known.number() : -1L)
                .toList();
    }

    /** A line that wraps at this width wraps at every width that the program may use. */
    private int narrowestWidth() {
        return dmaControls().stream()
                .mapToInt(control -> control < 0 ? NARROW : (int) (control & WIDTH_BITS))
                .filter(width -> width > 0)
                .min()
                .orElse(NORMAL);
    }

    private int playerAlignment() {
        List<Long> withPlayers = dmaControls().stream()
                .filter(control -> (control & PLAYER_DMA_BITS) != 0)
                .toList();
        boolean oneLine = !withPlayers.isEmpty()
                && withPlayers.stream().allMatch(control -> control >= 0 && (control & ONE_LINE_PLAYERS) != 0);
        return oneLine ? 2048 : 1024;
    }
}

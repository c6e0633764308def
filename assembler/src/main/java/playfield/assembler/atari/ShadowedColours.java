package playfield.assembler.atari;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import playfield.assembler.cpu.Flow;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Mentions;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.view.Passes;

/**
 * Warns of a colour that is written once, to its register, while the OS copies the shadow over it every frame. A write
 * in a loop or a handler may be a kernel's or a timing bar's, and is left alone.
 */
final class ShadowedColours {
    private static final int COLPM0 = 0xD012;
    private static final int PCOLR0 = 0x02C0;
    private static final List<String> SHADOWS =
            List.of("PCOLR0", "PCOLR1", "PCOLR2", "PCOLR3", "COLOR0", "COLOR1", "COLOR2", "COLOR3", "COLOR4");

    private static final int NMIEN = 0xD40E;
    private static final int VERTICAL_BLANK_ON = 0x40;
    private static final int IMMEDIATE_STAGE = 6;
    private static final int SETVBV = 0xE45C;

    /** CRITIC, VVBLKI and PORTB: a write to any may stop the OS's copying. */
    private static final Set<Integer> OS_SWITCHES = Set.of(0x0042, 0x0222, 0x0223, 0xD301);

    private final Passes passes;
    private final Program program;
    /** The Sections that may run more than once, and the points of the others that may. */
    private final BitSet wholly = new BitSet();

    private final BitSet inLoops = new BitSet();

    private ShadowedColours(Passes passes) {
        this.passes = passes;
        this.program = passes.program();
    }

    static void check(Passes passes, List<Store> stores, Findings findings) {
        List<Store> suspects = new ArrayList<>();
        var shadowed = new BitSet();
        for (Store store : stores) {
            if (mayStopOs(store)) {
                return;
            } else if (store.address() >= COLPM0 && store.address() < COLPM0 + SHADOWS.size()) {
                suspects.add(store);
            } else if (store.address() >= PCOLR0 && store.address() < PCOLR0 + SHADOWS.size()) {
                shadowed.set(store.address() - PCOLR0);
            }
        }
        suspects.removeIf(store -> shadowed.get(store.address() - COLPM0));
        if (!suspects.isEmpty()) {
            new ShadowedColours(passes).report(suspects, findings);
        }
    }

    private static boolean mayStopOs(Store store) {
        return store.address() == NMIEN
                ? !(store.value() instanceof Term.Value known && (known.number() & VERTICAL_BLANK_ON) != 0)
                : OS_SWITCHES.contains(store.address());
    }

    private void report(List<Store> suspects, Findings findings) {
        if (passes.pruning().entry() == null) {
            return;
        }
        findRepeated();
        List<Store> once = new ArrayList<>();
        for (Store store : suspects) {
            if (!inLoops.get(store.point())
                    && !wholly.get(program.chunk(store.point()).section())) {
                once.add(store);
            }
        }
        if (!once.isEmpty() && !holdsOsOff()) {
            for (Store store : once) {
                program.chunk(store.point())
                        .report(
                                findings,
                                Code.COLOUR_HAS_SHADOW,
                                "this colour lasts until the next vertical blank, when the OS copies its shadow over it;"
                                        + " write to `" + SHADOWS.get(store.address() - COLPM0) + "`");
            }
        }
    }

    /** Whether the code has a {@code sei}, or may replace the immediate vertical blank. */
    private boolean holdsOsOff() {
        for (Section section : passes.pruning().kept()) {
            boolean setsVector = false;
            boolean namesStage = false;
            for (int point = section.first(); point < section.end(); point++) {
                Chunk chunk = program.chunk(point);
                if (chunk.mnemonic() != null) {
                    long operand = passes.addresses().value(chunk.operand());
                    setsVector |= operand == SETVBV;
                    namesStage |= operand == IMMEDIATE_STAGE;
                    if (chunk.mnemonic().name().equals("sei") || (setsVector && namesStage)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Finds what may run more than once: loops, Roots, and all that they or a jump lead to. */
    private void findRepeated() {
        var waiting = new IntList();
        for (Section section : passes.pruning().kept()) {
            if (passes.pruning().isRoot(section.index()) || program.chains().head(section.index()) != section.index()) {
                waiting.add(section.index());
            } else if (!wholly.get(section.index())) {
                repeatLoops(section, waiting);
            }
            while (!waiting.isEmpty()) {
                int index = waiting.pop();
                if (!wholly.get(index)) {
                    wholly.set(index);
                    repeatAll(program.section(index), waiting);
                }
            }
        }
    }

    private void repeatLoops(Section section, IntList ledTo) {
        Mentions mentions = program.mentions();
        int loopStart = section.end();
        for (int mention = mentions.end(section) - 1; mention >= mentions.first(section); mention--) {
            int point = mentions.point(mention);
            if (mentions.section(mention) == section.index()) {
                int target = program.point(mentions.address(mention));
                if (target <= point && target < loopStart) {
                    inLoops.set(target, Math.min(point + 1, loopStart));
                    loopStart = target;
                }
            } else if (point >= loopStart || program.chunk(point).flow() != Flow.CALL) {
                ledTo.add(mentions.section(mention));
            }
        }
    }

    private void repeatAll(Section section, IntList ledTo) {

        Mentions mentions = program.mentions();
        for (int mention = mentions.first(section), end = mentions.end(section); mention < end; mention++) {
            if (!wholly.get(mentions.section(mention))) {
                ledTo.add(mentions.section(mention));
            }
        }
    }
}

package playfield.workspace.beam;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import playfield.assembler.result.Emitted;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.workspace.debug.Sites;

/** A frame's cycles, each given to one {@link Share}: first the CPU's, the largest first, then the rest. */
public final class Shares {
    /** How many colours Procs have, named {@code proc-0} and so on. */
    private static final int PROC_INKS = 10;

    private static final String QUIET_INK = "main";
    private static final String TO_BE_DEALT = "";

    private final Frame frame;
    private final List<Share> all;
    private final int[] indexes;

    /** How the CPU's cycles are told apart. */
    public enum By {
        INTERRUPT,
        PROC
    }

    private record Purpose(String name, String ink, Optional<Span> source) {}

    public Shares(Frame frame, By by) {
        this.frame = frame;
        Function<Step, Purpose> purposeOf = by == By.PROC ? procs(frame) : interrupts();
        Map<Use, Purpose> others = new EnumMap<>(Use.class);
        Map<Purpose, BitSet> cycles = new LinkedHashMap<>();
        for (int at = 0; at < frame.size(); at++) {
            Use use = frame.use(at);
            Purpose purpose = use.isCpu()
                    ? purposeOf.apply(frame.step(at).orElseThrow())
                    : others.computeIfAbsent(use, Shares::purposeOf);
            cycles.computeIfAbsent(purpose, any -> new BitSet()).set(at);
        }
        List<Map.Entry<Purpose, BitSet>> order = new ArrayList<>(cycles.entrySet());
        List<Purpose> last = List.copyOf(others.values());
        order.sort(Comparator.<Map.Entry<Purpose, BitSet>>comparingInt(entry -> last.indexOf(entry.getKey()))
                .thenComparingInt(entry -> -entry.getValue().cardinality()));
        indexes = new int[frame.size()];
        List<Share> shares = new ArrayList<>();
        var dealt = new BitSet();
        for (Map.Entry<Purpose, BitSet> entry : order) {
            Purpose purpose = entry.getKey();
            entry.getValue().stream().forEach(at -> indexes[at] = shares.size());
            String ink = purpose.ink.equals(TO_BE_DEALT) ? deal(purpose.name, dealt, shares.isEmpty()) : purpose.ink;
            shares.add(new Share(purpose.name, ink, entry.getValue().cardinality(), purpose.source));
        }
        all = List.copyOf(shares);
    }

    public Frame frame() {
        return frame;
    }

    public List<Share> all() {
        return all;
    }

    /** The place in {@link #all} of the share that has a cycle. */
    public int indexAt(int position) {
        return indexes[position];
    }

    /**
     * A Proc's colour follows from its name, so it mostly keeps it from frame to frame. The largest, which most often
     * only waits, has the quiet one.
     */
    private static String deal(String name, BitSet dealt, boolean largest) {
        if (largest) {
            return QUIET_INK;
        }
        int wanted = Math.floorMod(name.hashCode(), PROC_INKS);
        int ink = dealt.nextClearBit(wanted) < PROC_INKS ? dealt.nextClearBit(wanted) : dealt.nextClearBit(0);
        dealt.set(ink);
        return "proc-" + (ink < PROC_INKS ? ink : wanted);
    }

    private static Purpose purposeOf(Use use) {
        return new Purpose(use.title(), use.name().toLowerCase(Locale.ROOT).replace('_', '-'), Optional.empty());
    }

    private static Function<Step, Purpose> interrupts() {
        var main = new Purpose("Main code", QUIET_INK, Optional.empty());
        Map<String, Purpose> known = new HashMap<>();
        return step -> step.interrupt() == null
                ? main
                : known.computeIfAbsent(
                        step.interrupt(), name -> new Purpose(name.toUpperCase(Locale.ROOT), name, Optional.empty()));
    }

    /** Code with no source goes by the address that was called. */
    private static Function<Step, Purpose> procs(Frame frame) {
        Map<Integer, Optional<Purpose>> bySite = new HashMap<>();
        var sites = new Sites(frame.source());
        Map<Integer, Purpose> byRoutine = new HashMap<>();
        return step -> bySite.computeIfAbsent(
                        sites.of(step.address(), step.mapping()),
                        site -> frame.source()
                                .codeAtSite(site)
                                .map(Emitted::section)
                                .map(section -> new Purpose(section.name(), TO_BE_DEALT, Optional.of(section.span()))))
                .orElseGet(() -> byRoutine.computeIfAbsent(step.routine(), Shares::routine));
    }

    private static Purpose routine(int address) {
        String name = address == Step.TOP_LEVEL ? "Top level" : "Routine at " + Notation.address(address);
        return new Purpose(name, TO_BE_DEALT, Optional.empty());
    }
}

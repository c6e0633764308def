package playfield.workspace.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.machine.Range;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SectionInfo;
import playfield.workspace.debug.Overlays;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.debug.SourceMap;

/** Where the cycles of a stretch of time went. It never changes. */
public final class Profile {
    private static final int PAGE_SIZE = 0x100;
    private static final int SHORT_TAKEN = 3;
    private static final int SHORT_NOT_TAKEN = 2;

    private final SourceMap source;
    private final Map<Context, Tally> tallies;
    private final Map<Context, Cost> totals = new EnumMap<>(Context.class);
    private final Cost total;
    private final int cyclesPerFrame;

    Profile(SourceMap source, Map<Context, Tally> tallies, int cyclesPerFrame) {
        this.source = source;
        this.tallies = tallies;
        this.cyclesPerFrame = cyclesPerFrame;
        tallies.forEach((context, tally) ->
                totals.put(context, tally.sites().mapToObj(tally::at).reduce(Cost.NONE, Cost::plus)));
        total = totals.values().stream().reduce(Cost.NONE, Cost::plus);
    }

    /** The source of the code that was measured. */
    public SourceMap source() {
        return source;
    }

    public Cost total() {
        return total;
    }

    public Cost total(Context context) {
        return totals.getOrDefault(context, Cost.NONE);
    }

    /** Whether the machine has a video chip, which may steal cycles. */
    public boolean hasVideo() {
        return cyclesPerFrame > 0;
    }

    /** Whether it covers a frame or more, so that a count can be given by the frame. */
    public boolean hasFrames() {
        return hasVideo() && total().elapsed() >= cyclesPerFrame;
    }

    /** How many frames it covers; 1 if it covers none, so that dividing by it leaves totals. */
    public double frames() {
        return hasFrames() ? (double) total().elapsed() / cyclesPerFrame : 1;
    }

    public Cost of(Emitted statement) {
        return costOf(statement, this::at);
    }

    /** A line with every expansion of it, and all that it expands to. Empty if it has no code. */
    public Optional<LineProfile> of(SourceLine line) {
        List<Emitted> statements =
                source.statementsOn(line).stream().filter(Emitted::isCode).toList();
        if (statements.isEmpty()) {
            return Optional.empty();
        }
        Cost sum = statements.stream().map(this::of).reduce(Cost.NONE, Cost::plus);
        List<Long> starts =
                source.startsOf(line).stream().map(start -> at(start).runs()).toList();
        boolean branch = starts.size() == statements.size()
                && statements.stream().allMatch(statement -> statement.cycles().conditional());
        long runs = starts.stream().mapToLong(Long::longValue).sum();
        return Optional.of(new LineProfile(sum.withRuns(runs, branch ? sum.taken() : 0), branch));
    }

    /** The cost of a line, and whether it is a branch that may be taken or not. */
    public record LineProfile(Cost cost, boolean isBranch) {}

    /** The cycles that a Jcc or a certain jump took beyond those of a branch that stays in its page. */
    public long extraCycles(Emitted branch) {
        Cost cost = of(branch);
        long taken = branch.cycles().conditional() ? cost.taken() : cost.runs();
        // The 1802's short branch costs the same either way.
        int shortTaken = branch.form().isPaged() ? SHORT_NOT_TAKEN : SHORT_TAKEN;
        return Math.max(0, cost.cpu() - shortTaken * taken - SHORT_NOT_TAKEN * (cost.runs() - taken));
    }

    /** The busiest first. Together they have every cycle. */
    public List<ProcCost> procs() {
        List<ProcCost> procs = new ArrayList<>();
        tallies.forEach((context, tally) -> {
            Map<SectionInfo, Cost> sections = new HashMap<>();
            Map<Integer, Cost> pages = new HashMap<>();
            tally.sites()
                    .forEach(site -> source.codeAtSite(site)
                            .ifPresentOrElse(
                                    statement -> sections.merge(
                                            statement.section(), shareOf(statement, site, tally), Cost::plus),
                                    () -> pages.merge(
                                            source.overlays().addressOf(site) & -PAGE_SIZE,
                                            tally.at(site).withRuns(0, 0),
                                            Cost::plus)));
            sections.forEach((section, cost) ->
                    procs.add(new ProcCost(section.name(), Optional.of(section.span()), context, cost)));
            pages.forEach((page, cost) -> procs.add(
                    new ProcCost(new Range(page, page + PAGE_SIZE - 1).toString(), Optional.empty(), context, cost)));
        });
        procs.sort(Comparator.comparingLong((ProcCost proc) -> -proc.cost().busy())
                .thenComparing(ProcCost::name)
                .thenComparing(ProcCost::context));
        return List.copyOf(procs);
    }

    /** An instruction's cycles, and its part in its Section's entries: runs of the start, less loops back to it. */
    private Cost shareOf(Emitted statement, int site, Tally tally) {
        int address = source.overlays().addressOf(site);
        int start = statement.section().address();
        long entries = address == start ? tally.at(site).runs() : 0;
        if (address == statement.address() && loopsTo(start, statement)) {
            Cost jumps = costOf(statement, tally::at);
            entries -= statement.cycles().conditional() ? jumps.taken() : jumps.runs();
        }
        return tally.at(site).withRuns(entries, 0);
    }

    private static boolean loopsTo(int start, Emitted statement) {
        var opcode = statement.instructions().get(0).opcode();
        Flow flow = opcode == null ? Flow.NEXT : opcode.mnemonic().flow();
        return (flow == Flow.BRANCH || flow == Flow.JUMP) && statement.targets().equals(List.of(start));
    }

    private Cost costOf(Emitted statement, IntFunction<Cost> costAt) {
        Overlays overlays = source.overlays();
        List<Instruction> instructions = statement.instructions();
        Cost first = costAt.apply(overlays.siteOf(statement));
        Cost sum = instructions.stream()
                .map(instruction -> costAt.apply(overlays.siteOf(statement.section(), instruction.address())))
                .reduce(Cost.NONE, Cost::plus);
        // A long Jcc is the opposite branch over a jump.
        return sum.withRuns(first.runs(), statement.form() == Emitted.Form.JCC_LONG ? first.notTaken() : first.taken());
    }

    private Cost at(int site) {
        return tallies.values().stream().map(tally -> tally.at(site)).reduce(Cost.NONE, Cost::plus);
    }
}

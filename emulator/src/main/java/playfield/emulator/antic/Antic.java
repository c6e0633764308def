package playfield.emulator.antic;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import playfield.emulator.bus.Bus;
import playfield.emulator.cpu.Cpu;
import playfield.emulator.gtia.Frames;
import playfield.emulator.gtia.Gtia;
import playfield.emulator.machine.Observer;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;
import playfield.emulator.timing.Scheduler;
import playfield.emulator.tv.VideoStandard;

/**
 * The chip at $D400, but for its {@link #registers}. It also keeps the machine's time. Nothing ticks it. {@link #reach} moves the beam to the CPU's
 * cycle, finishing whole lines on the way; a line's fetches lag behind the beam until {@link #fetch} or its end.
 */
public final class Antic implements Stateful {
    public static final int CYCLES_PER_LINE = 114;

    private static final int VERTICAL_BLANK = Frames.FIRST_LINE + Frames.HEIGHT;
    private static final int NO_NMI_STEP = Integer.MAX_VALUE;

    private final Bus bus;
    private final Cpu cpu;
    private final Scheduler scheduler;
    private final VideoMemory memory;
    private final Gtia gtia;
    private final Runnable frameFinished;
    private final int lines;
    private final DmaPlanner planner = new DmaPlanner();
    private final TextRows text = new TextRows();

    private final BeamClock clock;
    private final DisplayList list;
    private final Playfield playfield;
    private final Header header;
    private final Nmis nmis;
    private final Fetches fetches;
    private final Sampling sampling;
    private final FetchLog log;
    private final AnticRegisters registers;

    private @Nullable Observer observer;
    private int dmactl;
    private int line;
    private int x;
    private long frames;
    /** The beam position from which the next step towards this line's interrupt is due. */
    private int nmiStep = NO_NMI_STEP;

    public Antic(
            VideoStandard standard,
            Bus bus,
            Cpu cpu,
            Scheduler scheduler,
            VideoMemory memory,
            Gtia gtia,
            Runnable frameFinished) {
        this.bus = bus;
        this.cpu = cpu;
        this.scheduler = scheduler;
        this.memory = memory;
        this.gtia = gtia;
        this.frameFinished = frameFinished;
        lines = standard.lines();
        clock = new BeamClock(bus, planner.plan(0));
        list = new DisplayList(memory);
        playfield = new Playfield(memory, clock, list, gtia);
        header = new Header(memory, clock, planner, list, playfield, gtia);
        fetches = new Fetches(memory, clock, list, header, playfield);
        sampling = new Sampling(clock, planner, list, gtia);
        log = new FetchLog(clock, header, playfield);
        nmis = new Nmis(cpu.pins(), clock);
        registers = new AnticRegisters(this, lines, clock, list, playfield, header, nmis, fetches);
    }

    public AnticRegisters registers() {
        return registers;
    }

    public void setObserver(@Nullable Observer observer) {
        this.observer = observer;
    }

    /** Whether the signal of a line that is as it was a frame ago is kept, which changes no result. */
    public void setReusesLines(boolean reuse) {
        playfield.setReusesLines(reuse);
    }

    public int line() {
        return line;
    }

    /** The beam's cycle within the line. */
    public int x() {
        return x;
    }

    public long frames() {
        return frames;
    }

    public List<String> textRows() {
        return text.rows();
    }

    /** Moves the beam and the scheduler to the cycle of the CPU's present access, or of its next instruction. */
    public void reach(boolean writing) {
        int position = clock.locate(bus.cycle(), writing);
        x = position == CYCLES_PER_LINE || position >= nmiStep ? pass(position, writing) : position;
        scheduler.advanceTo(clock.lineStart() + x);
    }

    /** Goes through the ends of lines and the steps towards an interrupt, and gives the beam's position. */
    private int pass(int firstPosition, boolean writing) {
        int position = firstPosition;
        while (position == CYCLES_PER_LINE) {
            endLine();
            beginLine();
            position = clock.locate(bus.cycle(), writing);
        }
        if (position >= nmiStep) {
            stepNmi(position);
        }
        return position;
    }

    /** Makes the fetches that lag behind the beam. Call it before anything that they depend on changes. */
    public void fetch() {
        fetches.runTo(x, line);
    }

    /** Also finishes the signal up to the beam, for GTIA to paint. */
    public void send() {
        fetches.sendTo(x, line);
    }

    /** Makes the header's fetches that lag behind the beam. Call it before a write to GTIA, which takes some. */
    public void fetchHeader() {
        fetches.runHeaderTo(x, line);
    }

    /** Call it before a byte is stored in a page that the bus was told to watch. */
    public void beforeStore(int address) {
        fetches.beforeStore(address, x, line);
    }

    /** Call it after every write that {@link #reach} was called for. */
    public void wrote() {
        if (x < DmaPlan.HEADER_CYCLES && displayed()) {
            if (x == 0 && list.firstRow()) {
                list.decode(DmaPlan.fetchesList(planner.controlsIn(1)));
                setUpLine();
                bus.endBudget();
            }
            fetches.watchMemory();
        }
    }

    /** Lets the bus store writes unseen for as long as no fetch or interrupt can depend on when they came. */
    public void prepareBus() {
        bus.setSampledFrom(sampling.firstCpuCycle(line, dmactl));
        bus.allowDirectWritesUntil(clock.cpuCycleAt(nextStep()));
    }

    /** The CPU cycle before which instructions may start, if the machine must be looked at in a given cycle. */
    public long budget(long machineCycle) {
        return clock.cpuCycleAt((int) Math.max(x, Math.min(machineCycle - clock.lineStart(), nextStep())));
    }

    /** Goes to the line that holds a machine cycle while the CPU waits, but not past an interrupt or the frame's end. */
    public void runAhead(long machineCycle) {
        while (machineCycle - clock.lineStart() > CYCLES_PER_LINE
                && nextStep() == CYCLES_PER_LINE
                && line + 1 < lines
                && (bus.recording() || !sampling.happens(dmactl))) {
            endLine();
            beginLine();
            x = 0;
        }
    }

    private int nextStep() {
        return Math.min(clock.holdStart(), nmiStep == NO_NMI_STEP ? CYCLES_PER_LINE : Nmis.PIN_CYCLE);
    }

    /** The CPU cycle that first sees an interrupt line change in the scheduler's present cycle. */
    public long cpuCycleSeeingNow() {
        return clock.cpuCycleSeeing((int) Math.max(0, scheduler.now() - clock.lineStart()));
    }

    private boolean displayed() {
        return Frames.shows(line);
    }

    private void stepNmi(int until) {
        if (nmiStep == Nmis.STATUS_CYCLE) {
            nmis.latch(line == VERTICAL_BLANK ? Nmis.VBI : list.interrupts() ? Nmis.DLI : 0);
            nmiStep = Nmis.PIN_CYCLE;
        }
        if (until >= nmiStep) {
            nmis.pullPin();
            nmiStep = NO_NMI_STEP;
            bus.endBudget();
        }
    }

    private void endLine() {
        if (nmiStep != NO_NMI_STEP) {
            stepNmi(CYCLES_PER_LINE);
        }
        scheduler.advanceTo(clock.lineStart() + CYCLES_PER_LINE - 1);
        fetches.sendTo(CYCLES_PER_LINE, line);
        gtia.endLine();
        DmaPlan plan = clock.plan();
        if (displayed()) {
            if (list.firstRow() && Mode.isText(list.instruction()) && plan.slotCount > 0) {
                text.add(playfield.buffer(), plan.slotCount, Mode.of(list.instruction()), playfield.chbase);
            }
            list.endLine();
        }
        if (observer != null) {
            log.reportLine(observer);
        }
        planner.nextLine(plan.ring, Mode.period(list.instruction()));
        clock.nextLine();
        if (++line == lines) {
            line = 0;
            frames++;
            text.finishFrame();
            gtia.frames().finish();
            frameFinished.run();
        }
    }

    private void beginLine() {
        header.beginLine();
        if (displayed()) {
            list.beginLine(DmaPlan.fetchesList(planner.controlsIn(1)));
            setUpLine();
            fetches.watchMemory();
            return;
        }
        if (line == VERTICAL_BLANK) {
            list.beginVerticalBlank();
            playfield.beginLine(line);
            playfield.beginSignal();
            memory.watchNothing();
            nmiStep = Nmis.STATUS_CYCLE;
        }
        replan();
        gtia.beginLine(line, Mode.isHighResolution(list.instruction()), blanks());
    }

    private void setUpLine() {
        replan();
        playfield.beginLine(line);
        gtia.beginLine(line, Mode.isHighResolution(list.instruction()), false);
        nmiStep = list.mayInterrupt() ? Nmis.STATUS_CYCLE : NO_NMI_STEP;
    }

    /** A high-resolution instruction that is left over spoils the vertical blank while the playfield is on. */
    private boolean blanks() {
        return !displayed() && !(Mode.isHighResolution(list.instruction()) && playfield.width != 0);
    }

    private void replan() {
        clock.setPlan(planner.plan(displayed() ? list.shape() : 0));
    }

    /** The machine cycle before which NMIST cannot change by itself. */
    long nmistSteadyUntil() {
        return nmiStep == NO_NMI_STEP ? clock.lineStart() + CYCLES_PER_LINE : 0;
    }

    /** Makes the fetches before a cycle of the line, as a register that they depend on is about to change. */
    void fetchTo(int until) {
        fetches.runTo(until, line);
        if (observer != null) {
            log.note(until);
        }
    }

    void wsync() {
        // The clock remembers one wait, and a lagging fetch may need to know what was on the bus during the last.
        if (clock.hasWaited()) {
            fetchHeader();
            if (clock.plan().deniesFetches()) {
                fetch();
            }
        }
        clock.wsync(x, cpu.pc());
        bus.endBudget();
    }

    int dmactl() {
        return dmactl;
    }

    void setControls(int newDmactl, int hscrol) {
        if ((newDmactl & DmaPlan.WIDTH) != playfield.width) {
            send();
        }
        dmactl = newDmactl;
        playfield.width = dmactl & DmaPlan.WIDTH;
        playfield.hscrol = hscrol;
        if (planner.setControls(dmactl, hscrol, x)) {
            replan();
            gtia.setBlanked(blanks(), x);
            bus.endBudget();
        }
    }

    public ModeLine modeLine() {
        DmaPlan plan = clock.plan();
        List<Integer> slots = IntStream.range(0, plan.slotCount)
                .mapToObj(slot -> (int) plan.slots[slot])
                .toList();
        return new ModeLine(list.instruction(), list.row(), list.firstRow(), slots);
    }

    /** Call {@link #send} before saving, so that equal machines give equal states. Restore memory first. */
    @Override
    public void exchange(State state) {
        state.part("planner", planner);
        state.part("clock", clock);
        state.part("list", list);
        state.part("playfield", playfield);
        state.part("header", header);
        state.part("nmis", nmis);
        state.part("text", text);

        dmactl = state.bits("dmactl", dmactl, 6);
        line = state.within("line", line, 0, lines - 1);
        x = state.within("x", x, 0, CYCLES_PER_LINE - 1);
        frames = state.count("frames", frames);
        nmiStep = state.value("nmiStep", nmiStep);
        state.require("nmiStep", nmiStep == NO_NMI_STEP || nmiStep == Nmis.STATUS_CYCLE || nmiStep == Nmis.PIN_CYCLE);
        state.require("text", text.fitsIn(Math.max(0, line - Frames.FIRST_LINE)));
        if (state.restoring()) {
            log.forget();
            replan();
            state.require("clock", !state.checks() || clock.standsAt(x, scheduler.now()));
            fetches.watchMemory();
        }
    }
}

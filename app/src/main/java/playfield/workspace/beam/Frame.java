package playfield.workspace.beam;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import playfield.emulator.antic.ModeLine;
import playfield.emulator.atari.Atari;
import playfield.emulator.machine.Video;
import playfield.workspace.chips.Chip;
import playfield.workspace.chips.Registers;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.history.History;
import playfield.workspace.session.Picture;

/** Every cycle of one frame, by {@link Raster} position, as a spare machine ran it. It never changes. */
public final class Frame {
    /** A step is shorter than this, so the one that straddles the frame's start is recorded too. */
    private static final int LEAD_IN = 2 * Raster.CYCLES;

    private final Recorder recorded;
    private final SourceMap source;
    private final Picture picture;
    private final int[] palette;
    private final int present;
    private final List<Integer> registerWrites;
    private final List<Integer> tears;

    private Frame(Debugger debugger, Video video, long start) {
        source = debugger.source().ready();
        recorded = new Recorder(start, video.linesPerFrame());
        debugger.history().past().playFrom(start - LEAD_IN, recorded, recorded::wantsMore);
        picture = recorded.finish();
        palette = video.palette();
        long sinceStart = debugger.machine().cycles() - start;
        present = debugger.isHalted() && sinceStart < size() ? (int) sinceStart : size();
        registerWrites = IntStream.range(0, size())
                .filter(at -> use(at) == Use.WRITE && Chip.at(address(at)).isPresent())
                .filter(at -> Chip.register(address(at)) != Registers.WSYNC)
                .boxed()
                .toList();
        tears = registerWrites.stream().filter(this::mayTear).toList();
    }

    /**
     * The frame that a halted Atari is in, run on to its end, or the one that it has only just finished. For a running
     * Atari it is the next, which takes no going back. Empty for another machine.
     */
    public static Optional<Frame> current(Debugger debugger) {
        History history = debugger.history();
        boolean justFinished = history.moment() == history.lastMoment()
                && history.lastCycle() - history.firstCycle() >= Raster.CYCLES
                && debugger.machine()
                        .video()
                        .filter(on -> on.beam().line() == 0)
                        .isPresent();
        return counted(debugger, !debugger.isHalted() ? 1 : justFinished ? -1 : 0);
    }

    /** The frame so many after the one that the beam is in. */
    public static Optional<Frame> counted(Debugger debugger, int later) {
        if (!(debugger.machine() instanceof Atari atari)) {
            return Optional.empty();
        }
        Video video = atari.video().orElseThrow();
        long start = atari.cycles()
                - Raster.position(video.beam().line(), video.beam().cycle())
                + (long) later * Raster.position(video.linesPerFrame(), 0);
        return Optional.of(new Frame(debugger, video, start));
    }

    /** The source as ANTIC sees memory. */
    public SourceMap source() {
        return source.under(source.mapping().ofAntic());
    }

    /** The source as whoever had a cycle saw memory. */
    SourceMap sourceAt(int position) {
        return step(position).map(step -> source.under(step.mapping())).orElseGet(this::source);
    }

    public Picture picture() {
        return picture;
    }

    /** One of GTIA's values as {@code 0xAARRGGBB}. */
    public int argb(int colour) {
        return palette[colour];
    }

    public int lines() {
        return recorded.modeLines.length;
    }

    /** How many cycles it has. */
    public int size() {
        return recorded.uses.length;
    }

    /** Where a halted machine stands: the cycles from here on are still to come. Otherwise {@link #size}. */
    public int present() {
        return present;
    }

    /** The machine cycle at a position. */
    public long cycleAt(int position) {
        return recorded.start + position;
    }

    /** Whether history holds the whole of a scan line. */
    public boolean knows(int line) {
        return cycleAt(Raster.position(line, 0)) >= recorded.firstCycle && recorded.modeLines[line] != null;
    }

    public Use use(int position) {
        return recorded.uses[position];
    }

    public int address(int position) {
        return recorded.addresses[position];
    }

    /** What was on the data bus. For a fetch, it is what that address held at the end of the line. */
    public int value(int position) {
        return recorded.values[position];
    }

    /** The instruction that had a cycle; for a wait, the one that wrote to WSYNC. Empty for ANTIC's cycles. */
    public Optional<Step> step(int position) {
        return Optional.ofNullable(recorded.steps[position]);
    }

    /** The moment of history by which every write before a position has been made. */
    public long momentAt(int position) {
        for (int at = position - 1; at >= 0; at--) {
            if (use(at) == Use.WRITE) {
                return step(at).orElseThrow().moment() + 1;
            }
        }
        return recorded.firstMoment;
    }

    /** Empty outside the picture, and where history does not reach. */
    public Optional<ModeLine> modeLine(int line) {
        return line >= Raster.FIRST_LINE && line < Raster.END_LINE
                ? Optional.ofNullable(recorded.modeLines[line])
                : Optional.empty();
    }

    /** The positions of the writes to chips, but for those to WSYNC. */
    public List<Integer> registerWrites() {
        return registerWrites;
    }

    /** The register writes that {@link #mayTear}. */
    public List<Integer> tears() {
        return tears;
    }

    /** Whether a register write is to a video chip while the beam draws the picture, where it may show as a tear. */
    public boolean mayTear(int position) {
        int register = Chip.register(address(position));
        return Raster.inPicture(position)
                && ((register >= Registers.HPOSP0 && register <= Registers.PRIOR)
                        || List.of(Registers.DMACTL, Registers.CHACTL, Registers.HSCROL, Registers.CHBASE)
                                .contains(register));
    }

    /** What one of {@link Registers} held as the frame began. */
    int firstValue(int register) {
        return Objects.requireNonNullElse(recorded.firstValues.get(register), 0);
    }
}

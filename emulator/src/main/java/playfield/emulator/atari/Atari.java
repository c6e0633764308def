package playfield.emulator.atari;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.emulator.antic.Antic;
import playfield.emulator.antic.AnticState;
import playfield.emulator.antic.ModeLine;
import playfield.emulator.antic.VideoMemory;
import playfield.emulator.core.CpuMachine;
import playfield.emulator.gtia.Gtia;
import playfield.emulator.gtia.GtiaState;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;
import playfield.emulator.loader.LoadOptions;
import playfield.emulator.machine.Controls;
import playfield.emulator.machine.Observer;
import playfield.emulator.machine.Sound;
import playfield.emulator.machine.Switches;
import playfield.emulator.machine.Video;
import playfield.emulator.media.CartridgeImage;
import playfield.emulator.media.DiskImage;
import playfield.emulator.media.Executable;
import playfield.emulator.media.Medium;
import playfield.emulator.pia.PiaState;
import playfield.emulator.pokey.PokeyState;
import playfield.emulator.state.State;
import playfield.emulator.timing.Scheduler;

/** An 800XL or a 130XE, just switched on. Insert what it is to start from, then run it. A frame ends before line 0. */
public final class Atari extends CpuMachine {
    private static final int NMIST = 0xD40F;
    private static final int NMIST_DLI = 0x80;

    private final AtariConfig config;
    private final Scheduler scheduler = new Scheduler();
    private final VideoMemory videoMemory;
    private final MemoryMap map;
    private final Gtia gtia;
    private final Antic antic;
    private final Screen screen;
    private final Peripherals peripherals;
    private final Chips chips;

    public Atari(AtariConfig config) {
        this(config, new byte[MemoryMap.SIZE]);
    }

    private Atari(AtariConfig config, byte[] memory) {
        super(config.cpu(), memory);
        this.config = config;
        videoMemory = new VideoMemory(memory, bus);
        map = new MemoryMap(config, memory, bus, videoMemory);
        gtia = new Gtia(config.video());
        antic = new Antic(config.video(), bus, cpu, scheduler, videoMemory, gtia, this::frameFinished);
        screen = new Screen(config.video(), antic, gtia);
        peripherals = new Peripherals(this, config.video().cyclesPerSecond(), scheduler, this::setIrq, map, gtia);
        chips = new Chips(bus, cpu, scheduler, map, antic, gtia, screen, peripherals, this::runEnd);
        bus.connect(chips);
        cpu.reset();
        catchUp();
    }

    public AtariConfig config() {
        return config;
    }

    /** Takes these shortcuts and no others. At first it takes all. */
    public void setShortcuts(Set<Shortcut> shortcuts) {
        bus.setRepeatsRounds(shortcuts.contains(Shortcut.WAITING_LOOPS));
        antic.setReusesLines(shortcuts.contains(Shortcut.UNCHANGED_SIGNAL));
        gtia.setReusesLines(shortcuts.contains(Shortcut.UNCHANGED_PIXELS));
    }

    /** Puts a disk in drive 1 or a cartridge in the slot, or gives the executable to load when the OS boots. */
    public void insert(Medium medium) {
        screen.catchUp();
        if (medium instanceof Executable program) {
            insert(program, LoadOptions.NONE);
        } else if (medium instanceof DiskImage disk) {
            peripherals.insert(disk);
        } else if (medium instanceof CartridgeImage cartridge) {
            peripherals.insert(cartridge);
        }
    }

    public void insert(Executable program, LoadOptions options) {
        peripherals.insert(program, options);
    }

    /** The disk as an {@code .atr} file, if a program has written to it. */
    public Optional<byte[]> changedDisk() {
        return peripherals.changedDisk();
    }

    /** The cycle at which the executable first got control, once it has; zero with no executable. */
    public OptionalLong programStartedAt() {
        return peripherals.programStartedAt();
    }

    public AnticState anticState() {
        screen.catchUp();
        return antic.registers().view();
    }

    /** The scan line that an observer is being told the fetches of. */
    public ModeLine modeLine() {
        return antic.modeLine();
    }

    public GtiaState gtiaState() {
        screen.catchUp();
        return gtia.view();
    }

    public PokeyState pokeyState() {
        return peripherals.pokeyState();
    }

    public PiaState piaState() {
        return peripherals.piaState();
    }

    /** The byte that ANTIC would fetch from an address. On a 130XE it may see another bank than the CPU. */
    public int peekAsAntic(int address) {
        return videoMemory.read(address);
    }

    /** The levels on PORTB, which choose the ROMs and the bank. */
    public int portB() {
        return map.portB();
    }

    @Override
    public Optional<Switches> switches() {
        return Optional.of(map);
    }

    @Override
    public Optional<Video> video() {
        return Optional.of(screen);
    }

    @Override
    public Optional<Sound> sound() {
        return Optional.of(peripherals);
    }

    @Override
    public Optional<Controls> controls() {
        return Optional.of(this::apply);
    }

    private void apply(Input input) {
        if (!(input instanceof Input.KeyChange change && change.key() == Key.RESET)) {
            peripherals.apply(input);
        } else if (change.down()) {
            screen.catchUp();
            antic.registers().reset();
            peripherals.reset();
            cpu.reset();
        }
        catchUp();
    }

    private void setIrq(boolean asserted) {
        if (asserted != cpu.pins().irqAsserted()) {
            cpu.pins().irq(asserted, antic.cpuCycleSeeingNow());
            if (asserted) {
                bus.endBudget();
            }
        }
    }

    private void frameFinished() {
        peripherals.catchUp();
    }

    @Override
    public int peek(int address) {
        return chips.peek(address & 0xFFFF);
    }

    @Override
    protected void place(int address, int value) {
        screen.catchUp();
        chips.store(address, value);
        catchUp();
    }

    @Override
    protected void catchUp() {
        antic.reach(false);
        if (observer() == null) {
            antic.prepareBus();
        }
    }

    @Override
    protected long budget(long untilCycle) {
        return chips.budget(untilCycle);
    }

    @Override
    public long cycles() {
        return scheduler.now();
    }

    @Override
    public long frames() {
        return antic.frames();
    }

    @Override
    public double cyclesPerSecond() {
        return config.video().cyclesPerSecond();
    }

    @Override
    public void setObserver(@Nullable Observer observer) {
        super.setObserver(observer);
        chips.setObserver(observer);
        antic.setObserver(observer);
        antic.prepareBus();
    }

    @Override
    protected String nmiName() {
        return (peek(NMIST) & NMIST_DLI) != 0 ? "dli" : "vbi";
    }

    @Override
    protected String name() {
        String name = config.model().id() + " " + config.video().id() + " "
                + config.cpu().id();
        return name.toUpperCase(Locale.ROOT);
    }

    @Override
    protected void exchangeParts(State state) {
        if (!state.restoring()) {
            screen.catchUp();
            peripherals.catchUp();
        }
        state.part("scheduler", scheduler);
        state.part("memory", map);
        state.part("peripherals", peripherals);
        state.part("antic", antic);
        state.part("gtia", gtia);
        if (state.restoring()) {
            antic.prepareBus();
        }
    }
}

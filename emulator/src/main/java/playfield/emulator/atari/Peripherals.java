package playfield.emulator.atari;

import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import playfield.emulator.cartridge.CartridgeSlot;
import playfield.emulator.core.CpuMachine;
import playfield.emulator.gtia.Gtia;
import playfield.emulator.input.Input;
import playfield.emulator.loader.ExecutableLoader;
import playfield.emulator.loader.LoadOptions;
import playfield.emulator.machine.Sound;
import playfield.emulator.machine.Stop;
import playfield.emulator.media.CartridgeImage;
import playfield.emulator.media.DiskImage;
import playfield.emulator.media.Executable;
import playfield.emulator.pia.Pia;
import playfield.emulator.pia.PiaState;
import playfield.emulator.pokey.Pokey;
import playfield.emulator.pokey.PokeyState;
import playfield.emulator.sio.DiskDrive;
import playfield.emulator.sio.FastSio;
import playfield.emulator.sio.SerialBus;
import playfield.emulator.sound.Synthesizer;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;
import playfield.emulator.timing.IrqLine;
import playfield.emulator.timing.Scheduler;

/** The wiring of POKEY, the PIA, the controls and the media. Everything happens in the scheduler's present cycle. */
final class Peripherals implements Sound, Stateful {
    private static final int POKEY_PAGE = 0xD2;
    private static final int PIA_PAGE = 0xD3;
    private static final int CARTRIDGE_PAGE = 0xD5;
    private static final int UNDRIVEN = 0xFF;
    private static final int SPEAKER_LEVEL = Synthesizer.FULL_SCALE / 4;

    private final Scheduler scheduler;
    private final IrqLine irq;
    private final MemoryMap map;
    private final Gtia gtia;

    private final Synthesizer synthesizer;
    private final Pia pia = new Pia();
    private final DiskDrive drive = new DiskDrive();
    private final SerialBus serialBus = new SerialBus(drive);
    private final CartridgeSlot slot = new CartridgeSlot();
    private final Pokey pokey;
    private final FastSio fastSio;
    private final ExecutableLoader loader;
    private final ControlPanel controls;

    private boolean speaker = true;

    Peripherals(
            CpuMachine machine, double cyclesPerSecond, Scheduler scheduler, IrqLine irq, MemoryMap map, Gtia gtia) {
        this.scheduler = scheduler;
        this.irq = irq;
        this.map = map;
        this.gtia = gtia;
        synthesizer = new Synthesizer(cyclesPerSecond);
        pokey = new Pokey(synthesizer, serialBus);
        controls = new ControlPanel(pokey, pia, gtia);
        fastSio = new FastSio(machine, drive);
        loader = new ExecutableLoader(machine);
        scheduler.onAlarm(this::pokeyEvent);
        machine.setTrap(FastSio.SIOV, this::serveSio);
    }

    void insert(Executable program, LoadOptions options) {
        loader.insert(program, options);
    }

    void insert(DiskImage disk) {
        drive.insert(disk);
    }

    void insert(CartridgeImage cartridge) {
        slot.insert(cartridge);
        showCartridge(true);
    }

    Optional<byte[]> changedDisk() {
        return drive.changedImage();
    }

    OptionalLong programStartedAt() {
        return loader.startedAt();
    }

    private @Nullable Stop serveSio() {
        if (!map.osMapped()) {
            return null;
        }
        if (loader.startedAt().isEmpty()) {
            return loader.boot();
        }
        fastSio.serve();
        return null;
    }

    /** A read of a page from $D1 to $D7 that is not ANTIC's, with no side effect. */
    int peek(int address) {
        return switch (address >> 8) {
            case POKEY_PAGE -> pokey.read(address, scheduler.now());
            case PIA_PAGE -> pia.peek(address);
            default -> UNDRIVEN;
        };
    }

    /** The cycle before which a read gives what it has just given, and does nothing. */
    long steadyUntil(int address) {
        return switch (address >> 8) {
            case POKEY_PAGE -> Math.min(scheduler.next(), pokey.steadyUntil(address, scheduler.now()));
            case PIA_PAGE -> pia.steady() ? Scheduler.NEVER : 0;
            default -> 0;
        };
    }

    /** Whether a read changes the memory map, so that ANTIC must have caught up. */
    static boolean readRemaps(int address) {
        return address >> 8 == CARTRIDGE_PAGE;
    }

    static boolean writeRemaps(int address) {
        return address >> 8 == CARTRIDGE_PAGE || address >> 8 == PIA_PAGE;
    }

    int read(int address) {
        if (address >> 8 == PIA_PAGE) {
            int value = pia.read(address);
            updateIrq();
            return value;
        }
        if (address >> 8 == CARTRIDGE_PAGE) {
            slot.read(address);
            showCartridge(false);
        }
        return peek(address);
    }

    void write(int address, int value) {
        switch (address >> 8) {
            case POKEY_PAGE -> {
                pokey.write(address, value, scheduler.now());
                if (!Pokey.onlySounds(address)) {
                    pokeyChanged();
                }
            }
            case PIA_PAGE -> {
                pia.write(address, value);
                piaChanged();
            }
            case CARTRIDGE_PAGE -> {
                slot.write(address, value);
                showCartridge(false);
            }
            default -> {}
        }
    }

    private void pokeyEvent() {
        pokey.catchUp(scheduler.now());
        pokeyChanged();
    }

    private void pokeyChanged() {
        updateIrq();
        scheduler.setAlarm(pokey.nextEvent());
    }

    private void updateIrq() {
        irq.set(pokey.irq() || pia.irq());
    }

    private void piaChanged() {
        map.setPortB(pia.portB());
        pokey.catchUp(scheduler.now());
        serialBus.setCommandLine(pia.commandAsserted(), scheduler.now());
        pokey.peerChanged(scheduler.now());
        pokeyChanged();
    }

    private void showCartridge(boolean anew) {
        map.showCartridge(slot, anew);
        controls.senseCartridge(slot.offsetAtA000() != CartridgeSlot.UNMAPPED);
    }

    /** Call it after a write to GTIA, which drives the console speaker. */
    void gtiaChanged() {
        if (gtia.speaker() != speaker) {
            speaker = gtia.speaker();
            synthesizer.step(scheduler.now(), speaker ? -SPEAKER_LEVEL : SPEAKER_LEVEL);
        }
    }

    void reset() {
        pia.reset();
        piaChanged();
    }

    /** Applies any input but the Reset key. */
    void apply(Input input) {
        controls.apply(input, scheduler.now());
        pokeyChanged();
    }

    PokeyState pokeyState() {
        return pokey.view(scheduler.now());
    }

    PiaState piaState() {
        return pia.view();
    }

    /** Brings everything that lags up to the present. Call it at least once a frame. */
    void catchUp() {
        pokey.finish(scheduler.now());
    }

    @Override
    public short[] takeSamples() {
        catchUp();
        return synthesizer.take();
    }

    @Override
    public void exchange(State state) {
        state.part("pokey", pokey);
        state.part("pia", pia);
        state.part("drive", drive);
        state.part("serialBus", serialBus);
        state.part("slot", slot);
        state.part("loader", loader);
        state.part("controls", controls);
        speaker = state.value("speaker", speaker);
        if (state.restoring()) {
            map.showCartridge(slot, true);
        }
    }
}

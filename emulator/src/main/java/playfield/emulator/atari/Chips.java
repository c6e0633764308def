package playfield.emulator.atari;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import playfield.emulator.antic.Antic;
import playfield.emulator.bus.Bus;
import playfield.emulator.bus.Devices;
import playfield.emulator.cpu.Cpu;
import playfield.emulator.gtia.Gtia;
import playfield.emulator.machine.Observer;
import playfield.emulator.timing.Scheduler;

/** Takes the CPU's accesses to the chip at their address, once the beam has come to their cycle. */
final class Chips implements Devices {
    private static final int GTIA_PAGE = 0xD0;
    private static final int ANTIC_PAGE = 0xD4;
    private static final int CONSOL = 0xD01F;
    private static final int CONSOL_OPTION = 0x04;
    private static final int IRQ_LATENCY = 2;

    private final Bus bus;
    private final Cpu cpu;
    private final Scheduler scheduler;
    private final MemoryMap map;
    private final Antic antic;
    private final Gtia gtia;
    private final Screen screen;
    private final Peripherals peripherals;
    private final LongSupplier runEnd;

    private @Nullable Observer observer;

    Chips(
            Bus bus,
            Cpu cpu,
            Scheduler scheduler,
            MemoryMap map,
            Antic antic,
            Gtia gtia,
            Screen screen,
            Peripherals peripherals,
            LongSupplier runEnd) {
        this.bus = bus;
        this.cpu = cpu;
        this.scheduler = scheduler;
        this.map = map;
        this.antic = antic;
        this.gtia = gtia;
        this.screen = screen;
        this.peripherals = peripherals;
        this.runEnd = runEnd;
    }

    void setObserver(@Nullable Observer observer) {
        this.observer = observer;
    }

    /** A read that takes no time and changes nothing. */
    int peek(int address) {
        if (!MemoryMap.isHardware(address)) {
            return bus.load(address);
        }
        return switch (address >> 8) {
            case ANTIC_PAGE -> antic.registers().read(address);
            case GTIA_PAGE -> readGtia(address);
            default -> peripherals.peek(address);
        };
    }

    @Override
    public int read(int address) {
        antic.reach(false);
        int value = MemoryMap.isHardware(address) ? readChip(address) : bus.load(address);
        if (observer != null) {
            observer.read(scheduler.now(), address, value);
        }
        return value;
    }

    private int readChip(int address) {
        if (address >> 8 == ANTIC_PAGE) {
            return antic.registers().read(address);
        }
        if (address >> 8 == GTIA_PAGE) {
            // An OS that saw Option up would switch the blank ROM on, and lose 8 KB of RAM to it.
            boolean holdsOption = address == CONSOL && map.isOsWithoutBasic(cpu.pc());
            return readGtia(address) & ~(holdsOption ? CONSOL_OPTION : 0);
        }
        if (Peripherals.readRemaps(address)) {
            antic.fetch();
        }
        return peripherals.read(address);
    }

    private int readGtia(int address) {
        if (Gtia.readsCollisions(address)) {
            screen.catchUp();
        }
        return gtia.read(address);
    }

    @Override
    public long steadyUntil(int address) {
        if (observer != null) {
            return 0;
        }
        if (address >> 8 == ANTIC_PAGE) {
            return antic.registers().steadyUntil(address);
        }
        if (address >> 8 == GTIA_PAGE) {
            return Gtia.readsCollisions(address) ? 0 : Scheduler.NEVER;
        }
        return peripherals.steadyUntil(address);
    }

    @Override
    public long waitUntil(long machineCycle) {
        long untilCycle = runEnd.getAsLong();
        antic.runAhead(Math.min(machineCycle, Math.min(untilCycle, scheduler.next())));
        antic.prepareBus();
        bus.setBudget(budget(untilCycle));
        return machineCycle <= scheduler.now() ? 0 : antic.budget(machineCycle);
    }

    @Override
    public void write(int address, int value) {
        antic.reach(true);
        store(address, value);
        if (observer != null) {
            observer.write(scheduler.now(), address, value);
        }
    }

    /** A write that takes no time. */
    void store(int address, int value) {
        if (!MemoryMap.isHardware(address)) {
            if (bus.watched(address)) {
                antic.beforeStore(address);
            }
            bus.store(address, value);
        } else if (address >> 8 == ANTIC_PAGE) {
            antic.registers().write(address, value);
        } else if (address >> 8 == GTIA_PAGE) {
            storeInGtia(address, value);
        } else {
            storeInPeripherals(address, value);
        }
        antic.wrote();
    }

    private void storeInGtia(int address, int value) {
        if (Gtia.clearsCollisions(address)) {
            screen.catchUp();
        }
        antic.fetchHeader();
        boolean tookDma = gtia.takesDma();
        gtia.write(address, value, antic.x());
        if (gtia.takesDma() != tookDma) {
            bus.endBudget();
        }
        peripherals.gtiaChanged();
    }

    private void storeInPeripherals(int address, int value) {
        if (Peripherals.writeRemaps(address)) {
            antic.fetch();
        }
        long nextAlarm = scheduler.next();
        peripherals.write(address, value);
        if (scheduler.next() < nextAlarm) {
            bus.shortenBudget(alarmBudget());
        }
    }

    /** The CPU cycle before which no chip needs a look, in a run that ends at a machine cycle. */
    long budget(long untilCycle) {
        long budget = antic.budget(untilCycle);
        return scheduler.next() == Scheduler.NEVER ? budget : Math.min(budget, alarmBudget());
    }

    /** An alarm can wait for as long as the CPU cannot yet take an interrupt that it raises. */
    private long alarmBudget() {
        return antic.budget(scheduler.next()) + IRQ_LATENCY;
    }
}

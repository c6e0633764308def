package playfield.emulator.pokey;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import playfield.emulator.sio.DiskDrive;
import playfield.emulator.sio.SerialBus;
import playfield.emulator.sound.Synthesizer;

/** A POKEY on a serial bus, with a clock that the test moves. Accesses take no time. */
public final class PokeyRig {
    public static final double CYCLES_PER_SECOND = 1_792_000;

    public static final int AUDF1 = 0x0;
    public static final int AUDC1 = 0x1;
    public static final int AUDF2 = 0x2;
    public static final int AUDC2 = 0x3;
    public static final int AUDF3 = 0x4;
    public static final int AUDC3 = 0x5;
    public static final int AUDF4 = 0x6;
    public static final int AUDCTL = 0x8;
    public static final int STIMER = 0x9;
    public static final int SKRES = 0xA;
    public static final int POTGO = 0xB;
    public static final int SEROUT = 0xD;
    public static final int IRQEN = 0xE;
    public static final int SKCTL = 0xF;

    public static final int POT0 = 0x0;
    public static final int ALLPOT = 0x8;
    public static final int KBCODE = 0x9;
    public static final int RANDOM = 0xA;
    public static final int SERIN = 0xD;
    public static final int IRQST = 0xE;
    public static final int SKSTAT = 0xF;

    /** What {@link #waitFor} gives when nothing came. */
    public static final int TIMED_OUT = -1;

    private static final int PATIENCE = 100_000;
    private static final int FRAME = 28_000;

    public final DiskDrive drive = new DiskDrive();
    public final SerialBus bus = new SerialBus(drive);
    public final Synthesizer synthesizer = new Synthesizer(CYCLES_PER_SECOND);
    public final Pokey pokey = new Pokey(synthesizer, bus);
    public long now;

    public PokeyRig write(int register, int value) {
        pokey.write(0xD200 + register, value, now);
        return this;
    }

    public int read(int register) {
        return pokey.read(0xD200 + register, now);
    }

    public PokeyRig pass(int cycles) {
        for (long end = now + cycles; now < end; ) {
            now = Math.min(end, (now / FRAME + 1) * FRAME);
            if (now % FRAME == 0) {
                pokey.finish(now);
            }
        }
        return this;
    }

    /** The cycles that pass until the condition holds. */
    public int waitFor(BooleanSupplier condition) {
        for (int waited = 0; waited < PATIENCE; waited++, pass(1)) {
            if (condition.getAsBoolean()) {
                return waited;
            }
        }
        return TIMED_OUT;
    }

    /** Acknowledges and enables one source, and gives the cycles until it shows in IRQST. */
    public int waitForInterrupt(int source) {
        write(IRQEN, 0).write(IRQEN, source);
        return waitFor(() -> (read(IRQST) & source) == 0);
    }

    /** The cycles to each of the next few interrupts, from the one before. */
    List<Integer> intervals(int source, int count) {
        List<Integer> intervals = new ArrayList<>();
        while (intervals.size() < count) {
            intervals.add(waitForInterrupt(source));
        }
        return intervals;
    }

    /** The next half second of sound, after any step in level has died away. */
    short[] listen() {
        pass(4 * FRAME);
        pokey.finish(now);
        synthesizer.take();
        pass((int) CYCLES_PER_SECOND / 2);
        pokey.finish(now);
        return synthesizer.take();
    }
}

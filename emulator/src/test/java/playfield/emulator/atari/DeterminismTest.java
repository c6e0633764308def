package playfield.emulator.atari;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import playfield.emulator.machine.Observer;
import playfield.emulator.machine.Video;
import playfield.emulator.state.Snapshot;

class DeterminismTest {
    private static final int FRAMES = 5;

    /** What a run left: a hash of each frame's picture, text and sound, and the whole state at its end. */
    private record Outcome(List<List<Integer>> frames, Snapshot end) {}

    @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
    void aRestoredSnapshotReplaysTheSame(@ForAll long seed) {
        Atari atari = RandomProgram.machine(seed);
        atari.runUntil(new Random(seed).nextInt(100_000));
        atari.sound().orElseThrow().takeSamples();
        Snapshot snapshot = atari.snapshot();
        byte[] file = atari.saveState();
        Outcome first = run(atari, atari::runFrame);

        atari.restore(snapshot);
        assertThat(run(atari, atari::runFrame)).isEqualTo(first);

        var fresh = new Atari(atari.config());
        fresh.loadState(file);
        assertThat(run(fresh, fresh::runFrame)).isEqualTo(first);
    }

    @Property(tries = 40, seed = "2", shrinking = ShrinkingMode.OFF)
    void cuttingARunAndLookingChangeNothing(@ForAll long seed) {
        Atari atari = RandomProgram.machine(seed);
        var random = new Random(seed);
        Runnable inPieces = () -> {
            switch (random.nextInt(8)) {
                case 0 -> atari.step();
                case 1 -> atari.peek(0xD000 + random.nextInt(0x800));
                case 2 -> atari.gtiaState();
                case 3 -> atari.anticState();
                case 4 -> atari.setBreakpoint(atari.pc(), random.nextInt(8) == 0);
                default -> atari.runFrameUntil(atari.cycles() + random.nextInt(400));
            }
            if (random.nextInt(100) == 0) {
                atari.restore(atari.snapshot());
            }
        };
        assertThat(withoutSound(run(atari, inPieces))).isEqualTo(withoutSound(straight(seed)));
    }

    /** With an observer every access goes to the chips. */
    @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
    void anObservedRunIsTheSame(@ForAll long seed) {
        Atari atari = RandomProgram.machine(seed);
        atari.setObserver(new Observer() {});
        atari.setShortcuts(Set.of());
        assertThat(run(atari, atari::runFrame)).isEqualTo(straight(seed));
    }

    @Property(tries = 45, seed = "5", shrinking = ShrinkingMode.OFF)
    void aShortcutChangesNothing(@ForAll long seed, @ForAll Shortcut shortcut) {
        Atari atari = RandomProgram.machine(seed);
        atari.setShortcuts(EnumSet.complementOf(EnumSet.of(shortcut)));

        assertThat(run(atari, atari::runFrame)).isEqualTo(straight(seed));
    }

    @Property(tries = 20, seed = "4", shrinking = ShrinkingMode.OFF)
    void theSoundDoesNotDependOnTheCuts(@ForAll long seed) {
        Atari atari = RandomProgram.machine(seed);
        var random = new Random(seed);
        Runnable inPieces = () -> {
            atari.runFrameUntil(atari.cycles() + random.nextInt(4000));
            atari.snapshot();
        };
        assertThat(run(atari, inPieces)).isEqualTo(straight(seed));
    }

    /** A restore drops the samples that nobody has taken yet. */
    private static Outcome withoutSound(Outcome outcome) {
        return new Outcome(
                outcome.frames().stream().map(hashes -> hashes.subList(0, 2)).toList(), outcome.end());
    }

    private static Outcome straight(long seed) {
        Atari atari = RandomProgram.machine(seed);
        return run(atari, atari::runFrame);
    }

    private static Outcome run(Atari atari, Runnable advance) {
        Video video = atari.video().orElseThrow();
        var pixels = new byte[video.width() * video.height()];
        var frames = new ArrayList<List<Integer>>();
        while (frames.size() < FRAMES) {
            for (long frame = atari.frames(); atari.frames() == frame; ) {
                advance.run();
                RandomProgram.revive(atari);
            }
            video.copyFrame(pixels);
            short[] sound = atari.sound().orElseThrow().takeSamples();
            frames.add(List.of(Arrays.hashCode(pixels), video.textRows().hashCode(), Arrays.hashCode(sound)));
        }
        return new Outcome(frames, atari.snapshot());
    }
}

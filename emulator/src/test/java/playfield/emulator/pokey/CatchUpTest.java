package playfield.emulator.pokey;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import playfield.emulator.input.Key;
import playfield.emulator.state.Snapshot;

/** However lazily POKEY is brought up to date, a program and a listener get the same. */
class CatchUpTest {
    private static final int STEPS = 150;

    /** Does one random thing, after a random wait. */
    private static void act(PokeyRig rig, Random random, boolean eagerly) {
        int wait = 1 + random.nextInt(random.nextBoolean() ? 12 : 1500);
        for (int left = eagerly ? wait : 0; left > 0; left--) {
            rig.pass(1).pokey.finish(rig.now);
        }
        if (eagerly) {
            rig.pokey.view(rig.now);
        }
        rig.pass(eagerly ? 0 : wait);
        int register = random.nextInt(17);
        int value = random.nextInt(register % 2 == 0 && register < 8 && random.nextBoolean() ? 3 : 256);
        if (register == 16) {
            rig.pokey.setKey(value < 128 ? Key.A : Key.SHIFT, random.nextBoolean(), rig.now);
            rig.pokey.setPaddle(0, value % 20, rig.now);
        } else {
            rig.write(register, value);
        }
    }

    private static List<Integer> reads(PokeyRig rig, Random random, boolean eagerly) {
        List<Integer> reads = new ArrayList<>();
        for (int step = 0; step < STEPS; step++) {
            act(rig, random, eagerly);
            rig.pass(1);
            reads.add(rig.read(random.nextBoolean() ? PokeyRig.IRQST : random.nextInt(16)));
        }
        rig.pokey.finish(rig.now);
        return reads;
    }

    @Property(seed = "1", tries = 40)
    void lookingAndCatchingUpOnEveryCycleChangeNothing(@ForAll long seed) {
        var lazy = new PokeyRig();
        var eager = new PokeyRig();
        assertThat(reads(lazy, new Random(seed), false)).isEqualTo(reads(eager, new Random(seed), true));
        assertThat(lazy.synthesizer.take()).isEqualTo(eager.synthesizer.take());
        assertThat(Snapshot.of(lazy.pokey)).isEqualTo(Snapshot.of(eager.pokey));
    }

    @Property(seed = "3", tries = 100)
    void aSnapshotReplaysToTheSameSound(@ForAll long seed) {
        var first = new PokeyRig();
        reads(first, new Random(seed), false);
        first.synthesizer.take();
        var second = new PokeyRig();
        Snapshot.of(first.pokey).restoreTo(second.pokey);
        second.now = first.now;
        assertThat(reads(second, new Random(~seed), false)).isEqualTo(reads(first, new Random(~seed), false));
        assertThat(second.synthesizer.take()).isEqualTo(first.synthesizer.take());
    }

    @Property(seed = "4", tries = 40)
    void theIrqLineKeepsStillUntilTheNextEvent(@ForAll long seed) {
        var rig = new PokeyRig();
        var random = new Random(seed);
        for (int step = 0; step < STEPS; step++) {
            act(rig, random, false);
            boolean irq = rig.pokey.irq();
            rig.pass((int) Math.min(3000, rig.pokey.nextEvent() - 1 - rig.now));
            rig.pokey.catchUp(rig.now);
            assertThat(rig.pokey.irq()).isEqualTo(irq);
        }
    }
}

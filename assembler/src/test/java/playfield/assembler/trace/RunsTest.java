package playfield.assembler.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RunsTest {
    private static final int LIMIT = 40;

    @Test
    void agreesWithABitSet() {
        var random = new Random(1);
        for (int round = 0; round < 500; round++) {
            BitSet first = some(random);
            BitSet second = some(random);
            Runs runs = Runs.of(first);
            var both = (BitSet) first.clone();
            both.and(second);
            assertThat(runs.lastWith(Runs.of(second))).isEqualTo(both.length() - 1);

            runs.addAll(Runs.of(second));
            first.or(second);
            assertThat(runs.toBitSet()).isEqualTo(first);
            for (int number = 0; number < LIMIT; number++) {
                assertThat(runs.contains(number)).isEqualTo(first.get(number));
            }
        }
    }

    private static BitSet some(Random random) {
        var numbers = new BitSet();
        random.ints(random.nextInt(LIMIT), 0, LIMIT).forEach(numbers::set);
        return numbers;
    }
}

package playfield.emulator.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class PackedSnapshotTest {
    @Test
    void unpacksWholeAndPaysOnlyForWhatChanged() {
        byte[] noise = new byte[100_001];
        new Random(1).nextBytes(noise);
        byte[] rom = new byte[16_384];
        Stateful part = state -> {
            state.value("first", noise[0]);
            state.prefix("noise", noise, noise.length);
            state.shared("rom", rom);
        };
        var packer = new PackedSnapshot.Packer();
        Snapshot first = Snapshot.of(part);
        PackedSnapshot packedFirst = packer.pack(first);
        noise[0]++;
        Snapshot second = Snapshot.of(part);
        PackedSnapshot packedSecond = packer.pack(second);

        assertThat(packedFirst.unpack()).isEqualTo(first);
        assertThat(packedSecond.unpack()).isEqualTo(second).isNotEqualTo(first);
        assertThat(packedFirst.ownBytes()).isGreaterThan(116_000);
        assertThat(packedSecond.ownBytes()).isLessThan(5_000);
    }
}

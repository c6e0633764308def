package playfield.workspace.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pacer and the speaker together, in simulated time. */
class PacingTest {
    private static final long FRAME = 20_000_000;
    private static final int FRAME_SAMPLES = 960;

    private final Pacer pacer = new Pacer();
    private long now;

    @ParameterizedTest
    @ValueSource(ints = {47_500, 48_000, 48_500})
    void theDeviceSetsTheSpeedAndNeverRunsDry(int deviceRate) {
        var device = new Device(deviceRate);
        Speaker speaker = speakerOf(device);
        var lateness = new Random(1);
        for (int frame = 0; frame < 5000; frame++) {
            now += pacer.timeToWait(now) + lateness.nextInt(15_000_000);
            pacer.ran(FRAME, speaker.play(tone()), now);
            assertThat(device.queued()).isLessThan(2 * Speaker.WANTED);
        }
        assertThat(device.timesDry).isZero();
        assertThat(5000.0 * FRAME_SAMPLES / (now / 1e9)).isCloseTo(deviceRate, withinPercentage(0.1));
    }

    @Test
    void soundStartsAndEndsWithNoJump() {
        var device = new Device(48_000);
        Speaker speaker = speakerOf(device);
        speaker.play(tone());
        speaker.rest();
        speaker.play(tone());
        speaker.rest();
        assertThat(device.loudest).isEqualTo(20_000);
        assertThat(device.largestJump).isLessThan(100);
        assertThat(device.level).isZero();
    }

    @Test
    void aStalledDeviceIsFlushedAndCannotHoldTheMachineUp() {
        Speaker speaker = speakerOf(new Device(0));
        for (int frame = 0; frame < 1000; frame++) {
            pacer.ran(FRAME, speaker.play(tone()), now);
            now += pacer.timeToWait(now);
        }
        assertThat(now).isCloseTo(1000 * FRAME, withinPercentage(25));
    }

    @Test
    void aLongHoldUpIsNotCaughtUpOn() {
        now = 10 * Pacer.MOST_BEHIND;
        pacer.ran(FRAME, 0, now);
        pacer.ran(FRAME, 0, now);
        assertThat(pacer.timeToWait(now)).isEqualTo(FRAME);
    }

    private static Speaker speakerOf(Device device) {
        var speaker = new Speaker(() -> Optional.of(device));
        speaker.connect();
        return speaker;
    }

    private static short[] tone() {
        short[] samples = new short[FRAME_SAMPLES];
        Arrays.fill(samples, (short) 20_000);
        return samples;
    }

    /** Takes its samples in blocks, as real ones do. */
    private final class Device implements SoundDevice {
        private static final int BLOCK = 1024;

        final int rate;
        long written;
        int timesDry;
        int level;
        int loudest;
        int largestJump;

        Device(int rate) {
            this.rate = rate;
        }

        @Override
        public void write(short[] samples) {
            if (written > 0 && queued() == 0) {
                timesDry++;
            }
            written += samples.length;
            for (short sample : samples) {
                largestJump = Math.max(largestJump, Math.abs(sample - level));
                loudest = Math.max(loudest, sample);
                level = sample;
            }
        }

        @Override
        public int queued() {
            long played = (long) (now / 1e9 * rate) / BLOCK * BLOCK;
            return (int) Math.max(0, written - played);
        }

        @Override
        public void flush() {
            written -= queued();
        }

        @Override
        public void close() {}
    }
}

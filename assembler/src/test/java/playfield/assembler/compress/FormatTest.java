package playfield.assembler.compress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playfield.assembler.result.Bytes;

/** The encoders' sizes. That the bytes decode is tested on the emulator, with the library's decoders. */
class FormatTest {
    private static final int END_MARK_BITS = 18;

    private static Bytes encode(Format format, byte[] plain) {
        return format.encode(Bytes.copyOf(plain), () -> false).bytes();
    }

    /** Noise over a few values, with pieces of itself copied about and then scratched. */
    private static byte[] sample(Random random, int size) {
        byte[] plain = new byte[size];
        int values = 1 << random.nextInt(9);
        for (int at = 0; at < size; ) {
            int offset = at == 0 || random.nextBoolean() ? 0 : 1 + random.nextInt(at);
            for (int end = Math.min(size, at + 1 + random.nextInt(40)); at < end; at++) {
                plain[at] = offset == 0 || random.nextInt(5) == 0 ? (byte) random.nextInt(values) : plain[at - offset];
            }
        }
        return plain;
    }

    @Test
    void rleRepeatsFromThreeBytesOnAndCountsTo127() {
        assertThat(encode(Format.RLE, new byte[] {1, 1, 2, 2, 2, 3})).hasToString("02 01 01 83 02 01 03");
        assertThat(encode(Format.RLE, new byte[130])).hasToString("FF 00 83 00");
    }

    @Property(tries = 150, seed = "1")
    void noZx0ParseIsShorter(@ForAll Random random) {
        byte[] plain = sample(random, 1 + random.nextInt(180));
        assertThat(encode(Format.ZX0, plain).size()).isEqualTo((fewestBits(plain) + END_MARK_BITS + 7) / 8);
    }

    /** Tries every block from every position with every last offset. */
    private static int fewestBits(byte[] plain) {
        int size = plain.length;
        int[][] afterCopy = new int[size + 1][size + 1];
        int[][] afterLiterals = new int[size + 1][size + 1];
        Stream.of(afterCopy, afterLiterals).flatMap(Arrays::stream).forEach(row -> Arrays.fill(row, 1 << 24));
        afterCopy[0][1] = -1;
        for (int at = 0; ; at++) {
            int least = IntStream.concat(Arrays.stream(afterCopy[at]), Arrays.stream(afterLiterals[at]))
                    .min()
                    .orElseThrow();
            if (at == size) {
                return least;
            }
            for (int offset = 1; offset <= size; offset++) {
                boolean matches = offset <= at;
                for (int end = at + 1; end <= size; end++) {
                    int length = end - at;
                    afterLiterals[end][offset] = Math.min(
                            afterLiterals[end][offset], afterCopy[at][offset] + 1 + gamma(length) + 8 * length);
                    matches = matches && plain[end - 1] == plain[end - 1 - offset];
                    if (matches) {
                        int reused = afterLiterals[at][offset] + 1 + gamma(length);
                        int named = length < 2 ? reused : least + 8 + gamma((offset + 127) / 128) + gamma(length - 1);
                        afterCopy[end][offset] = Math.min(afterCopy[end][offset], Math.min(reused, named));
                    }
                }
            }
        }
    }

    private static int gamma(int value) {
        return 2 * Integer.toBinaryString(value).length() - 1;
    }

    @Test
    void zx0CanBeCancelled() {
        assertThatThrownBy(() -> Format.ZX0.encode(Bytes.copyOf(new byte[9]), () -> true))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void theReferenceToolUnpacksOursAndPacksNoSmaller(@TempDir Path folder) throws Exception {
        Path tools = Path.of(System.getenv().getOrDefault("PLAYFIELD_OUTSIDE", ""), "ZX0");
        assumeTrue(Files.isExecutable(tools.resolve("dzx0")), "needs zx0 and dzx0 in $PLAYFIELD_OUTSIDE/ZX0");
        var random = new Random(2);
        for (int i = 0; i < 20; i++) {
            byte[] plain = sample(random, 1 + random.nextInt(3000));
            Bytes ours = encode(Format.ZX0, plain);
            assertThat(through(tools.resolve("dzx0"), ours.toArray(), folder)).isEqualTo(plain);
            assertThat(through(tools.resolve("zx0"), plain, folder).length).isGreaterThanOrEqualTo(ours.size());
        }
    }

    private static byte[] through(Path tool, byte[] input, Path folder) throws Exception {
        Path in = Files.write(folder.resolve("in"), input);
        Path out = folder.resolve("out");
        Process process = new ProcessBuilder(tool.toString(), "-f", in.toString(), out.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(process.waitFor()).isZero();
        return Files.readAllBytes(out);
    }
}

package playfield.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.BeforeTry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the encoders write, the library's 6502 decoders read back on the emulator. */
class CompressionTest {
    private static final String IDLE = ".proc entry\n@wait   jmp @wait\n.endp\n";

    private Path folder;

    @BeforeTry
    @BeforeEach
    void makeFolder() throws IOException {
        folder = Files.createDirectories(Path.of("target", "compression-test"));
    }

    /** Noise, runs and copies of every length, with long and short offsets. */
    private static byte[] sample(Random random, int size) {
        byte[] plain = new byte[size];
        for (int at = 0; at < size; ) {
            int offset = at == 0 ? 0 : List.of(0, 1, 1 + random.nextInt(at)).get(random.nextInt(3));
            int length = random.nextInt(9) == 0 ? 255 + random.nextInt(4) : 1 + random.nextInt(1 << random.nextInt(10));
            boolean isScratched = random.nextInt(4) == 0;
            for (int end = Math.min(size, at + length); at < end; at++) {
                boolean isNew = offset == 0 || (isScratched && random.nextInt(6) == 0);
                plain[at] = isNew ? (byte) random.nextInt() : plain[at - offset];
            }
        }
        return plain;
    }

    private void write(byte[] plain, String project) throws IOException {
        Files.write(folder.resolve("data.bin"), plain);
        Files.writeString(folder.resolve("main.ngp"), project);
    }

    private void assertMemoryHolds(byte[] plain, int address) {
        Console console =
                Console.of("run", folder, "--frames", 90, "--dump", address + ":" + (address + plain.length - 1));
        assertThat(console.err()).isEmpty();
        assertThat(HexFormat.of().parseHex(console.out().replaceAll("(?m)^\\w+:|\\s", "")))
                .isEqualTo(plain);
    }

    private long fileSize() throws IOException {
        assertThat(Console.of("build", folder, "-o", folder.resolve("out.xex")).status())
                .isZero();
        return Files.size(folder.resolve("out.xex"));
    }

    @Property(tries = 12, seed = "1")
    void aPayloadArrivesAsItWas(@ForAll Random random, @ForAll boolean isZx0) throws IOException {
        byte[] plain = sample(random, 1 + random.nextInt(1 << (3 + random.nextInt(11))));
        int address = 0x8000 + random.nextInt(256);
        Files.writeString(folder.resolve("first.asm"), ".proc entry\n .transition second\n.endp\n");
        Files.writeString(folder.resolve("second.asm"), IDLE);
        write(plain, """
                include "atari/130xe.ngp"
                modules { "first.asm" "second.asm" "stream/rle.asm" binary( "data.bin", root, at = %d ) }
                resident { rle }
                phase first { needs first  then second }
                phase second { needs second, data }
                entry first
                transform %s { data.data }
                """.formatted(address, isZx0 ? "zx0" : "rle"));
        assertMemoryHolds(plain, address);
    }

    private void writeCompressed(byte[] plain, String how) throws IOException {
        Files.writeString(folder.resolve("main.asm"), IDLE);
        write(plain, """
                include "atari/130xe.ngp"
                modules { "main.asm" binary( "data.bin", root, at = $3F80 ) }
                container xex compress %s
                """.formatted(how));
    }

    @Property(tries = 12, seed = "2")
    void aCompressedFileLoadsAsItWas(@ForAll Random random, @ForAll boolean isZx0) throws IOException {
        byte[] plain = sample(random, 4000 + random.nextInt(4000));
        writeCompressed(plain, isZx0 ? "zx0" : "rle");
        assertThat(fileSize()).isLessThan(plain.length);
        assertMemoryHolds(plain, 0x3F80);
    }

    @Test
    void aTailOfNoiseIsStillDecodedInPlace() throws IOException {
        byte[] plain = new byte[9000];
        new Random(3).nextBytes(plain);
        Arrays.fill(plain, 0, 4000, (byte) 7);
        writeCompressed(plain, "rle");
        assertThat(fileSize()).isLessThan(6000);
        assertMemoryHolds(plain, 0x3F80);
    }

    @Test
    void anExceptedModuleIsStoredAsItIs() throws IOException {
        writeCompressed(new byte[2000], "zx0 except { data }");
        assertThat(fileSize()).isBetween(2000L, 2030L);
    }
}

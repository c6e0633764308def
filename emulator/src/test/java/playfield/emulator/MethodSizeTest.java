package playfield.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import playfield.emulator.cpu.Cpu;

class MethodSizeTest {
    /** HotSpot leaves a larger method to its interpreter, which makes the machine ten times slower. */
    private static final int LARGEST_COMPILED = 8000;

    private static final Pattern INSTRUCTION = Pattern.compile("(?m)^ +(\\d+): [a-z]");

    @Test
    void everyMethodIsSmallEnoughToBeCompiled() throws IOException, URISyntaxException {
        Path classes = Path.of(
                Cpu.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        var listing = new StringWriter();
        try (Stream<Path> files = Files.walk(classes)) {
            Stream<String> names = files.map(Path::toString).filter(name -> name.endsWith(".class"));
            String[] arguments = Stream.concat(Stream.of("-p", "-c"), names).toArray(String[]::new);
            var out = new PrintWriter(listing);
            assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments))
                    .isZero();
        }
        int largest = INSTRUCTION
                .matcher(listing.toString())
                .results()
                .mapToInt(offset -> Integer.parseInt(offset.group(1)))
                .max()
                .orElseThrow();
        assertThat(largest).isLessThan(LARGEST_COMPILED);
    }
}

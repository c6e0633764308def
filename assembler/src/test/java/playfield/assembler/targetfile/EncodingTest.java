package playfield.assembler.targetfile;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import playfield.assembler.result.Bytes;

class EncodingTest {
    private static final Path GOLDEN =
            Path.of(System.getProperty("playfield.root", "."), "../shared/data/target-files");
    private static final Pattern CASE =
            Pattern.compile("\"case\": \"(.+?)\",\\s+\"lineLength\": (\\d+),\\s+\"blocks\": \\[([^]]*)");
    private static final Pattern BLOCK = Pattern.compile("\"address\": \"(\\w+)\",\\s+\"bytes\": \"(\\w+)\"");

    private static Block block(long address, String hex) {
        return new Block(address, Bytes.copyOf(HexFormat.of().parseHex(hex)));
    }

    private static String text(Encoding encoding, List<Block> blocks) {
        return new String(encoding.write(blocks), US_ASCII);
    }

    private static Map<Long, Integer> memory(List<Block> blocks) {
        Map<Long, Integer> memory = new TreeMap<>();
        for (Block block : blocks) {
            for (int i = 0; i < block.bytes().size(); i++) {
                memory.put(block.address() + i, block.bytes().get(i));
            }
        }
        return memory;
    }

    /** Two blocks of noise, the first across a 64 KB boundary if the format has one. */
    private static List<Block> noise(TargetFormat format, int seed) {
        var random = new Random(seed);
        long top = 1L << format.addressBits();
        byte[] bytes = new byte[4 * (20 + random.nextInt(200))];
        random.nextBytes(bytes);
        return List.of(
                new Block(top / 2 - 4L * random.nextInt(20), Bytes.copyOf(bytes)),
                new Block(top - 44, Bytes.copyOf(bytes, 0, 44)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HEX | A9FF60/
            AP1 | 1234: A9 FF 60/
            INT | :03123400A9FF60AF/:00000001FF/
            INS | :020000040000FA/:03123400A9FF60AF/:00000001FF/
            S19 | S1061234A9FF60AB/S9030000FC/
            S28 | S207001234A9FF60AA/S804000000FB/
            S37 | S30800001234A9FF60A9/S70500000000FA/
            MOS | ;031234A9FF600251/;0000010001/
            SIG | :12340346A9FF6072/:123700/
            TEK | /1234030DA9FF6037//1237000D/
            E52 | 03 1234:A9 FF 60 0208/
            """)
    void writesOneRecord(TargetFormat format, String expected) {
        assertThat(text(Encoding.of(format), List.of(block(0x1234, "A9FF60"))).replaceAll("[\r\n]", "/"))
                .isEqualTo(expected);
    }

    @Test
    void aFormatWithNoAddressesFillsGapsAndLosesNothing() {
        List<Block> blocks = List.of(block(0x1004, "CC"), block(0x1000, "AABB"));
        assertThat(new Encoding(TargetFormat.BIN, 16, 0xFF).write(blocks))
                .asHexString()
                .isEqualTo("AABBFFFFCC");
        assertThat(text(Encoding.of(TargetFormat.HEX), blocks)).isEqualTo("AABB0000CC\n");
    }

    /** The output of SB-Assembler 3, with its faulty S37 end record and TEK checksums mended. */
    @ParameterizedTest
    @EnumSource
    void matchesTheGoldenFiles(TargetFormat format) throws IOException {
        assumeTrue(Files.exists(GOLDEN), GOLDEN + " is absent");
        var cases = CASE.matcher(Files.readString(GOLDEN.resolve("cases.json")))
                .results()
                .toList();
        assertThat(cases).hasSize(13);
        for (var each : cases) {
            if (each.group(1).equals("address-change") && !format.hasAddresses()) {
                continue; // Those two files have lost bytes.
            }
            List<Block> blocks = BLOCK.matcher(each.group(3))
                    .results()
                    .map(found -> block(Long.parseLong(found.group(1), 16), found.group(2)))
                    .toList();
            String stem = format == TargetFormat.S37 || format == TargetFormat.TEK ? "corrected." : "out.";
            assertThat(new Encoding(format, Integer.parseInt(each.group(2)), 0).write(blocks))
                    .as(each.group(1))
                    .isEqualTo(Files.readAllBytes(GOLDEN.resolve(each.group(1)).resolve(stem + format.word())));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "INT, -Intel",
        "INS, -Intel",
        "S19, -Motorola",
        "S28, -Motorola",
        "S37, -Motorola",
        "MOS, -MOS_Technologies",
        "SIG, -SIGnetics",
        "TEK, -Tektronix",
        "E52, -Emon52",
        "FPC, -Four_Packed_Code"
    })
    void srecCatReadsBackWhatWasWritten(TargetFormat format, String option, @TempDir Path folder) throws Exception {
        Path tool = Path.of("/usr/bin/srec_cat");
        assumeTrue(Files.isExecutable(tool), "srec_cat is not installed");
        for (int length : new int[] {8, 20, 32}) {
            List<Block> blocks = noise(format, length);
            Path file = Files.write(folder.resolve("ours"), new Encoding(format, length, 0).write(blocks));
            Process process = new ProcessBuilder(tool.toString(), file.toString(), option, "-o", "-")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String records = new String(process.getInputStream().readAllBytes(), US_ASCII);
            assertThat(process.waitFor()).isZero();
            assertThat(memory(HexFile.parse(records).blocks())).isEqualTo(memory(blocks));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"INT", "INS", "S19", "S28", "S37"})
    void theReaderTakesEveryLineLengthAsPeopleSaveIt(TargetFormat format) throws ParseException {
        for (int length = Encoding.SHORTEST_LINE; length <= Encoding.LONGEST_LINE; length++) {
            List<Block> blocks = noise(format, length);
            String saved =
                    "\uFEFF" + text(new Encoding(format, length, 0), blocks).replace("\n", " \r\n") + "\u001A";
            assertThat(memory(HexFile.parse(saved).blocks())).isEqualTo(memory(blocks));
        }
    }

    @Test
    void theReaderFindsTheStartAndFollowsSegments() throws ParseException {
        HexFile intel = HexFile.parse(":020000020100FB\n:01000100ea14\n:0400000500001001E6\n:00000001FF");
        assertThat(intel.blocks()).containsExactly(block(0x1001, "EA"));
        assertThat(intel.start()).hasValue(0x1001);
        assertThat(HexFile.parse("S9031234B6").start()).hasValue(0x1234);
        assertThat(HexFile.parse("S9030000FC").start()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        ":03123400A9FF60AE, checksum",
        ":04123400A9FF60AF, as long",
        ":03123400A9FF60AF, end record",
        ":0G, hex digits",
        "S1, as long",
        "S5030002FA, counts 2",
        ":00000007F9, type 7",
        "hello, starts with"
    })
    void theReaderNamesAFaultAndItsLine(String record, String cause) {
        assertThatThrownBy(() -> HexFile.parse("\n" + record))
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        ParseException.class,
                        e -> assertThat(e.getErrorOffset()).isEqualTo(2));
    }
}

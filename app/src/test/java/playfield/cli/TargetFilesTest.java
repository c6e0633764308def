package playfield.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.Programs.EXAMPLES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TargetFilesTest {
    private static final Path EPROM = EXAMPLES.resolve("eprom");

    @TempDir
    Path folder;

    private Path project(String project, String module) throws IOException {
        Files.writeString(folder.resolve("one.asm"), module);
        return Files.writeString(folder.resolve("board.ngp"), project + "\nmodules { \"one.asm\" }");
    }

    @Test
    void aFolderTakesEveryOutputAndTheRomRunsFromItsFile() {
        assertThat(Console.of("build", EPROM, "-o", folder).status()).isZero();
        assertThat(folder.resolve("settings.s19")).content().startsWith("S10B00000004504C415946492B\n");
        assertThat(folder.resolve("microcode.bin"))
                .binaryContent()
                .asHexString()
                .isEqualTo("81422400001810001200");
        Console run =
                Console.of("run", folder.resolve("rom.hex"), "--load", "$C000", "--cycles", 1000, "--dump", "0:0");
        assertThat(run.out()).isEqualToIgnoringNewLines("0000: 37");
    }

    @Test
    void theFormatOptionsChangeTheFirstFileAndTheOthersGoBesideIt() {
        Path rom = folder.resolve("mine.s37");
        Console.of("build", EPROM, "-o", rom, "--format", "S37", "--line-length", 8);
        assertThat(rom).content().startsWith("S30D00000000A2FF9AA20DBD13C0").endsWith("S70500000000FA\n");
        assertThat(folder.resolve("microcode.bin")).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"int", "s19", "s28", "s37"})
    void aProgramRunsTheSameFromAHexFile(String format) {
        Path source = EXAMPLES.resolve("forth");
        Path file = folder.resolve("forth." + format);
        Console.of("build", source, "-o", file, "--format", format);
        assertThat(Console.of("run", file, "--machine", "kimklone", "--stats"))
                .isEqualTo(Console.of("run", source, "--stats"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "phase a { needs one }  phase b { needs one }  entry a",
                "include \"atari/130xe.ngp\"  phase a { needs one  then b }  phase b { needs one }  entry a",
                "include \"atari/130xe.ngp\"  panes in ext { maps }",
                "include \"atari/xegs32.ngp\""
            })
    void moreThanOneImageOfMemoryIsRefused(String machine) throws IOException {
        Path file = folder.resolve("rom.hex");
        Console build =
                Console.of("build", project(machine, ".proc entry\n rts\n.endp\n"), "-o", file, "--format", "int");
        assertThat(build.err()).contains("a target file holds one image of memory");
        assertThat(file).doesNotExist();
    }

    @Test
    void aLineIsShortOnlyWhereTheAddressJumps() throws IOException {
        Path project = project("", """
                .section root
                a       .byte 1, 2
                .ends
                .section root
                b       .byte 3
                .ends
                .section absolute at $3000, root
                c       .byte 4
                .ends
                """);
        Console.of("build", project, "-o", folder, "--format", "ap1");
        assertThat(folder.resolve("board.ap1")).binaryContent().asString().isEqualTo("2000: 01 02 03\r3000: 04\r");
    }

    @Test
    void wordsDoubleTheTargetAddressAndALabelOrTheEndPads() throws IOException {
        Path project = project("target { region flash $0010 .. $0FFF words }", """
                .section in flash
                start   .word $E50A
                        .hex "112233"
                        .hex "4455"
                here    .word $CFFF
                        .byte $66
                next    .word 0, here
                        .byte $77
                .ends
                """);
        assertThat(Console.of("build", project, "-o", folder).err()).isEmpty();
        assertThat(folder.resolve("board-flash.hex"))
                .hasContent(":100020000AE5112233445500FFCF660000001400" + "9A\n:02003000770057\n:00000001FF\n");
        assertThat(folder.resolve("board.bin")).doesNotExist();
    }

    @Test
    void aTargetAddressHas32BitsAndANarrowFormatWarns() throws IOException {
        Path project = project(
                "target { region rom $C000 .. $FFFF rom } output \"rom.s37\" { format s37 from rom at $12345670 }",
                ".proc entry\n jmp entry\n.endp\n");
        assertThat(Console.of("build", project, "-o", folder).err()).isEmpty();
        assertThat(folder.resolve("rom.s37")).content().startsWith("S308123456704C00C0");
        Console narrow = Console.of("build", project, "-o", folder, "--format", "s19");
        assertThat(narrow.status()).isZero();
        assertThat(narrow.err()).contains("warning[PF7102]", "$12345672");
        assertThat(folder.resolve("rom.s19")).content().startsWith("S10656704C00C0");
        assertThat(Console.of("run", folder.resolve("rom.s37")).err()).contains("memory ends at $FFFF");
    }

    @Test
    void anOutputNeverReplacesASource() throws IOException {
        Path project = project("output \"one.asm\" { format int }", ".proc entry\n rts\n.endp\n");
        assertThat(Console.of("build", project, "-o", folder).status()).isEqualTo(2);
        assertThat(folder.resolve("one.asm")).content().contains("rts");
    }

    @ParameterizedTest
    @CsvSource({
        "build tick --format srec, 2, --format takes",
        "build tick --format int --line-length 33, 2, 8 to 32",
        "build tick --line-length 8, 1, no format",
        "run pixie --machine 130xe, 1, does not take the CPU",
        "run tick --machine elf, 1, does not take the CPU",
        "run pixie --screen-text, 2, needs an Atari",
        "run forth --check, 2, needs an Atari"
    })
    void aMisuseIsNamed(String line, int status, String cause) {
        String[] words = line.split(" ", -1);
        words[1] = EXAMPLES.resolve(words[1]).toString();
        Console console = Console.of((Object[]) words);
        assertThat(console.status()).isEqualTo(status);
        assertThat(console.err()).contains(cause);
    }

    @Test
    void aDamagedHexFileIsRefusedByItsLine() throws IOException {
        Path file = Files.writeString(folder.resolve("BAD.HEX"), ":01000000609F\r\n:01000100609F\r\n");
        Console console = Console.of("run", file);
        assertThat(console.status()).isEqualTo(1);
        assertThat(console.err()).contains("BAD.HEX:2: the checksum is wrong");
    }
}

package playfield.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.Programs.EXAMPLES;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildCommandTest {
    @TempDir
    Path folder;

    @Test
    void writesTheContainerAndTheMap() {
        Path output = folder.resolve("tick.xex");
        Console console = Console.of("build", EXAMPLES.resolve("tick"), "-o", output, "--map", "-");
        assertThat(console.status()).isZero();
        assertThat(console.err()).isEmpty();
        assertThat(console.out()).startsWith("NGA memory map\n").contains("tick.onVerticalBlank");
        assertThat(output).binaryContent().startsWith(0xFF, 0xFF);
    }

    @Test
    void aFailedBuildLeavesTheOldFile() throws IOException {
        Path output = Files.writeString(folder.resolve("old.xex"), "old");
        Console console = Console.of("build", module("lda missing"), "-o", output);
        assertThat(console.status()).isEqualTo(1);
        assertThat(console.out()).isEmpty();
        assertThat(console.err()).contains("error[NGA", "one.asm:2:7");
        assertThat(output).hasContent("old");
    }

    @Test
    void aSourceIsNeverOverwritten() throws IOException {
        Path source = module("nop");
        Path link = Files.createSymbolicLink(folder.resolve("link"), source);
        assertThat(Console.of("build", source, "-o", link).status()).isEqualTo(2);
        assertThat(source).content().contains("nop");
    }

    @Test
    void anAssetIsNeverOverwritten() throws IOException {
        Path asset = Files.writeString(folder.resolve("font.bin"), "AB");
        Path project = Files.writeString(folder.resolve("main.ngp"), "modules { binary( \"font.bin\", at = $2001 ) }");
        assertThat(Console.of("build", project, "-o", asset).status()).isEqualTo(2);
    }

    @Test
    void aDefineIsAConstant() throws IOException {
        Path output = folder.resolve("one.xex");
        Console.of("build", module("lda #LEVEL"), "--define", "LEVEL=$2A", "-o", output);
        assertThat(output).binaryContent().containsSequence(0xA9, 0x2A, 0x60);
    }

    @Test
    void findingsComeAsJson() throws IOException {
        Console console = Console.of("build", module("lda missing"), "--json");
        JsonObject report = JsonParser.parseString(console.out()).getAsJsonObject();
        JsonObject finding = report.getAsJsonArray("findings").get(0).getAsJsonObject();
        assertThat(report.get("succeeded").getAsBoolean()).isFalse();
        assertThat(finding.get("severity").getAsString()).isEqualTo("error");
        assertThat(finding.getAsJsonObject("location").toString())
                .contains("\"line\":2,\"column\":7,\"endLine\":2,\"endColumn\":14");
    }

    @Test
    void aWarningCanBeDeniedOrSilenced() throws IOException {
        Path source = Files.writeString(folder.resolve("off.asm"), ".proc entry\n  nop\n.endp\n");
        assertThat(Console.of("build", source).err()).contains("warning[NGA4612]");
        assertThat(Console.of("build", source, "--deny", "nga4612").status()).isEqualTo(1);
        assertThat(Console.of("build", source, "--off", "NGA4612").err()).isEmpty();
    }

    @Test
    void anOutputThatCannotBeWrittenIsNamed() throws IOException {
        Path output = folder.resolve("no").resolve("one.xex");
        assertThat(Console.of("build", module("nop"), "-o", output))
                .isEqualTo(new Console(
                        1,
                        "",
                        "playfield: cannot write " + output + ": no such file or folder" + System.lineSeparator()));
    }

    @ParameterizedTest
    @CsvSource({
        "--cpu, z80, --cpu takes one of 6502",
        "--define, 1x=2, is not a name",
        "--define, x=y, is not a number",
        "--off, NGA0, is not the code of a finding",
        "-o, -, a binary needs a file name",
        "--mapp, -, --map"
    })
    void aWrongOptionIsExplained(String option, String value, String advice) throws IOException {
        Console console = Console.of("build", module("nop"), option, value);
        assertThat(console.status()).isEqualTo(2);
        assertThat(console.err()).contains(advice);
    }

    @Test
    void explainsACode() {
        assertThat(Console.of("explain", "nga4612").out()).startsWith("NGA4612 (warning): ");
        assertThat(Console.of("explain").out()).contains("NGA4612", "NGA4601");
        assertThat(Console.of("explain", "X1").status()).isEqualTo(2);
    }

    private Path module(String statement) throws IOException {
        return Files.writeString(folder.resolve("one.asm"), ".proc entry\n  " + statement + "\n  rts\n.endp\n");
    }

    @Test
    void outputThatCannotBeWrittenIsAFailure() {
        var full = new PrintWriter(new StringWriter());
        full.close();
        var err = new StringWriter();
        assertThat(Main.run(full, new PrintWriter(err), "--help")).isEqualTo(Main.FAILED);
        assertThat(err.toString()).contains("cannot write to standard output");
    }
}

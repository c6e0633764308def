package playfield.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;
import playfield.assembler.result.Build;
import playfield.assembler.result.OutputFile;

class InputTest {
    private static final String CLEAN = ".proc entry\n lda #'A' ; a remark\n@ bne @-\n rts\n.endp\n";
    private static final String BYTES = "A9 41 D0 FE 60";

    @TempDir
    Path folder;

    @Test
    void aFileAsPeopleSaveItGivesTheSameBytes() throws IOException {
        for (String saved : List.of(
                CLEAN,
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace('\n', '\r'),
                "\uFEFF" + CLEAN,
                CLEAN.replace(' ', '\t'),
                CLEAN.strip(),
                CLEAN.replace("lda", "LDA").replace(".endp", ".ENDP"))) {
            assertThat(built(saved.getBytes(StandardCharsets.UTF_8))
                            .outputs()
                            .get(0)
                            .bytes())
                    .hasToString(BYTES);
        }
    }

    @Test
    void aStrayByteMattersOnlyOutsideComments() throws IOException {
        assertThat(built(CLEAN.replace("remark", "café").getBytes(StandardCharsets.ISO_8859_1))
                        .findings())
                .isEmpty();
        assertThat(built(CLEAN.replace("'A'", "'é'").getBytes(StandardCharsets.ISO_8859_1))
                        .findings())
                .extracting(Finding::code)
                .containsExactly(Code.NOT_UTF8);
        assertThat(built(CLEAN.getBytes(StandardCharsets.UTF_16)).findings())
                .extracting(Finding::code)
                .containsExactly(Code.NOT_UTF8);
    }

    @Test
    void aLoneModuleHasTheAtarisNamesAndMayDefineThemItself() throws IOException {
        String source = "COLBK = 5\n.proc entry\n lda COLBK\n sta COLOR4\n rts\n.endp\n";
        Build build = new Assembler().build(BuildRequest.of(Files.writeString(folder.resolve("hardware.asm"), source)));
        assertThat(build.findings()).isEmpty();
        assertThat(build.outputs().get(0).bytes().toArray()).containsSequence(0xA5, 0x05, 0x8D, 0xC8, 0x02);
    }

    @Test
    void aLoneModuleIsBuiltForThe130xe() throws IOException {
        Build build = new Assembler().build(BuildRequest.of(Files.writeString(folder.resolve("lone.asm"), CLEAN)));
        assertThat(build.target().machine()).contains("130xe");
        assertThat(build.outputs()).extracting(OutputFile::name).containsExactly("lone.xex");
    }

    @Test
    void aMissingProjectIsAFinding() {
        Build build = new Assembler().build(BuildRequest.of(folder));
        assertThat(build.findings()).extracting(Finding::code).containsExactly(Code.UNREADABLE_FILE);
        Views.checkAgree(build);
    }

    @Test
    void absurdInputGetsAnErrorAndNoOverflow() {
        for (String body : List.of(
                " lda #" + "(".repeat(50_000),
                " lda #" + "-".repeat(50_000) + "1",
                " lda #1" + "+1".repeat(50_000),
                " lda #" + "1?1:".repeat(50_000) + "1",
                ".if 1\n".repeat(50_000),
                "v .temp 65536\nw .temp 65536\n sta v\n sta w\n lda v",
                "v .temp 1 << 62")) {
            Build build = Sources.of(".proc entry\n" + body + "\n rts\n.endp").build();
            assertThat(build.succeeded()).isFalse();
            Views.checkAgree(build);
        }
    }

    @Test
    void sourceThatWouldFillTheHeapIsRefused() {
        for (String body : List.of(" .byte " + "1,".repeat(500_000) + "1", " nop\n".repeat(500_000))) {
            assertThat(Sources.of(".macro unused\n" + body + "\n.endm").build().findings())
                    .extracting(Finding::code)
                    .containsExactly(Code.BEYOND_LIMIT);
        }
        Sources project = Sources.of("").with("main.ngp", "modules {" + " \"a\"".repeat(1_000_000) + " }");
        assertThat(project.build().findings()).extracting(Finding::code).containsExactly(Code.BEYOND_LIMIT);
    }

    @Test
    void aLineThatIsTooLongHasNoOtherFinding() {
        Sources table = Sources.of(".section\ntable .byte " + "1,".repeat(500_000) + "1\n.ends\n");
        assertThat(table.build().findings()).extracting(Finding::code).containsExactly(Code.BEYOND_LIMIT);
    }

    @Test
    void macrosAndIncludesNestAsDeepAsTheManualSays() {
        String recursion = ".macro down n\n.if n > 1\n down n - 1\n.endif\n.endm\n.proc entry\n down %d\n rts\n.endp\n";
        assertThat(Sources.of(recursion.formatted(1024)).build().findings()).isEmpty();
        assertThat(Sources.of(recursion.formatted(1025)).build().findings())
                .extracting(Finding::code)
                .containsExactly(Code.MACRO_TOO_DEEP);

        Sources nested =
                Sources.of(recursion.formatted(1)).with("main.ngp", "modules { \"main.asm\" }\ninclude \"1.ngp\"");
        for (int depth = 1; depth <= 64; depth++) {
            nested = nested.with(depth + ".ngp", "include \"" + (depth + 1) + ".ngp\"");
        }
        assertThat(nested.with("64.ngp", "").build().findings()).isEmpty();
        assertThat(nested.with("65.ngp", "").build().findings())
                .extracting(Finding::code)
                .containsExactly(Code.BEYOND_LIMIT);
    }

    @Test
    void longChainsTakeNoStack() {
        var source = new StringBuilder(
                "C5000 = 7\nv .ztemp 1\n.proc entry\n lda #C0\n sta v\n jsr p0\n rts\n.endp\n.proc p5000\n lda v\n rts\n.endp\n");
        for (int i = 0; i < 5000; i++) {
            source.append("C%d = C%d\n.proc p%d\n jsr p%d\n rts\n.endp\n".formatted(i, i + 1, i, i + 1));
        }
        assertThat(Sources.of(source.toString())
                        .build()
                        .outputs()
                        .get(0)
                        .bytes()
                        .toString())
                .startsWith("A9 07 85 80");
    }

    private Build built(byte[] module) throws IOException {
        Files.write(Files.createDirectories(folder.resolve("my source")).resolve("the game.asm"), module);
        Files.writeString(folder.resolve("main.ngp"), "\uFEFFmodules {\r\n\t\"my source/the game.asm\"\r\n}");
        return new Assembler().build(BuildRequest.of(folder));
    }
}

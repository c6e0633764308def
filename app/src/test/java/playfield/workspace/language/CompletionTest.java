package playfield.workspace.language;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.language.Sample.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playfield.assembler.parse.ModuleParser;
import playfield.assembler.project.ProjectReader;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;

class CompletionTest {
    private static final String OTHER = """
            .export draw, wait
            hidden = 3
            .proc draw
                    .declare arg u8
            column  .ztemp 1
            @row    rts
            .endp
            .macro wait frames
                    nop
            .endm
            """;

    private static List<String> offered(Sample sample) {
        SourceFile file = sample.source.file();
        int lineStart = file.lineStart(file.lineOf(sample.caret));
        return Completion.wordStart(file.text().substring(lineStart, sample.caret), sample.source.isProjectFile())
                .stream()
                .boxed()
                .flatMap(column -> Completion.at(sample.source, lineStart + column, sample.caret).stream())
                .map(Suggestion::text)
                .toList();
    }

    private static List<String> inModule(String main) {
        return offered(Sample.of(main, OTHER));
    }

    private static List<String> inProject(String tail) {
        return offered(Sample.of(Sample.PROJECT + tail, entry("nop"), OTHER));
    }

    @Test
    void aStatementStartsWithAMnemonicOfThisProcessorOrAMacro() {
        assertThat(inModule(entry("l¦")))
                .contains("lda", "jcc", "wait", ".byte")
                .doesNotContain("stz", "draw");
        assertThat(offered(Sample.of(Sample.PROJECT + "target { cpu \"65sc02\" }", entry("s¦"), "")))
                .contains("stz");
    }

    @Test
    void capitalsAreAnsweredInCapitals() {
        assertThat(inModule(entry("LD¦"))).contains("LDA").doesNotContain("lda");
    }

    @Test
    void aDotStartsADirectiveInColumnOneToo() {
        assertThat(inModule(".¦")).contains(".proc").doesNotContain("lda");
        assertThat(inModule(".pr¦")).contains(".proc");
    }

    @Test
    void anOperandTakesWhatItsLineCanSeeWithTheNearestFirst() {
        List<String> offered = inModule("speed = 2\n.proc entry\ncount .ztemp 1\n        lda c¦\n.endp\n");
        assertThat(offered)
                .containsSubsequence("count", "speed", "draw", "COLBK")
                .contains("draw.column", "RTCLOK", "PORTB")
                .doesNotContain("hidden", "wait", "@row", "lda");
    }

    @Test
    void aProcThatIsNotClosedStillHasItsScope() {
        assertThat(inModule(".proc first\n@old nop\n.proc entry\n@loop dex\n        bne @¦"))
                .contains("@loop", "@-loop")
                .doesNotContain("@old", "@+loop", "COLBK");
    }

    @Test
    void aQualifierLeadsInside() {
        assertThat(inModule(entry("sta draw.¦"))).contains("column").doesNotContain("draw", "@row", "COLBK");
        assertThat(inModule(entry("jsr draw / lda #entry.run¦"))).contains("runtimeSectionSize");
    }

    @Test
    void aMacroBodySeesItsParameters() {
        assertThat(inModule(".macro fill value\n        lda #v¦\n.endm\n")).contains("value");
        assertThat(inModule(".macro fill value\n.endm\n" + entry("lda #v¦"))).doesNotContain("value");
    }

    @Test
    void eachDirectiveTakesItsOwnWords() {
        assertThat(inModule(entry("lda 5,¦"))).containsExactly("x", "y");
        assertThat(inModule(".section z¦")).contains("zeropage", "root").doesNotContain("draw");
        assertThat(inModule("base = 1\n.section absolute at b¦")).contains("base");
        assertThat(inModule(entry(".root ¦"))).contains("vbi", "dlist");
        assertThat(inModule(entry(".off N¦"))).contains("NGA4612").doesNotContain("NGA2206");
        assertThat(inModule("speed = 1\n.export s¦")).containsExactly("speed");
    }

    @Test
    void nothingIsOfferedWhereNoKnownWordBelongs() {
        for (String text : List.of("new¦", " lda #$a¦", " nop ; c¦", " .byte \"c¦", ".proc n¦", " rts c¦")) {
            assertThat(inModule(text)).as(text).isEmpty();
        }
    }

    @Test
    void aProjectFileOffersByBlock() {
        assertThat(inProject("c¦")).contains("constants", "container").doesNotContain("cpu");
        assertThat(inProject("target { c¦")).contains("cpu", "region").doesNotContain("constants");
        assertThat(inProject("target { cpu \"¦")).contains("65sc02\"");
        assertThat(inProject("target { region $4000 .. $4FFF r¦")).contains("ram", "reserved");
        assertThat(inProject("phase one { needs main, ¦")).contains("other");
        assertThat(inProject("phase one { entry ¦")).contains("entry", "draw");
        assertThat(inProject("diagnostics { off N¦")).contains("NGA4612");
        assertThat(inProject("include \"¦")).contains("atari/800xl.ngp\"").doesNotContain("atari/130xe.ngp\"");
    }

    @Test
    void aModulesBlockOffersTheFilesThatAreNotListed(@TempDir Path folder) throws IOException {
        Files.createDirectory(folder.resolve("gfx"));
        for (String name : List.of("listed.asm", "gfx/font.asm", "notes.txt")) {
            Files.writeString(folder.resolve(name), "");
        }
        String text = "modules { \"listed.asm\" }\nmodules { \"";
        Source source = Source.alone(new SourceId.OnDisk(folder.resolve("main.ngp")), text)
                .orElseThrow();
        assertThat(Completion.at(source, text.length(), text.length()))
                .extracting(Suggestion::text)
                .startsWith("gfx/font.asm\"")
                .contains("atari/hardware.asm\"")
                .doesNotContain("listed.asm\"", "notes.txt\"");
    }

    @Test
    void theGlossaryHasTheAssemblersWords() {
        assertThat(Glossary.DIRECTIVES)
                .extracting(Glossary.Term::word)
                .containsExactlyInAnyOrderElementsOf(ModuleParser.DIRECTIVES);
        assertThat(Glossary.PROJECT)
                .extracting(Glossary.Term::word)
                .containsExactlyInAnyOrderElementsOf(ProjectReader.WORDS);
    }
}

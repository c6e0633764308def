package playfield.workspace.language;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.language.Sample.entry;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import playfield.assembler.finding.Finding;
import playfield.assembler.source.Span;
import playfield.documents.TextEdit;

/** Each fix arrives at the caret's line, and leaves a program with no finding. */
class QuickFixesTest {
    private static final String HANDLER = ".proc handler\n        rts\n.endp\n";

    private static Sample fixed(Sample broken, String code, String titleHolds) {
        assertThat(broken.findings()).anyMatch(finding -> finding.startsWith(code));
        assertThat(QuickFixes.lines(broken.source).get(broken.source.file().lineOf(broken.caret)))
                .isTrue();
        List<Finding.Fix> fixes = QuickFixes.at(broken.source, broken.caret);
        assertThat(fixes).extracting(Finding.Fix::title).anyMatch(title -> title.contains(titleHolds));
        Finding.Fix fix = fixes.stream()
                .filter(it -> it.title().contains(titleHolds))
                .findFirst()
                .orElseThrow();
        Span span = fix.span();
        Sample after =
                broken.edited(Map.of(span.file(), List.of(new TextEdit(span.start(), span.end(), fix.replacement()))));
        assertThat(after.findings()).as(after.text(span.file().name())).isEmpty();
        return after;
    }

    @Test
    void aBranchThatDoesNotReachBecomesAJcc() {
        Sample broken = Sample.of(entry("¦bcc @far / " + "nop / ".repeat(130) + "@far nop"));
        assertThat(fixed(broken, "NGA6102", "jcc").text("main.asm")).contains("jcc @far");
    }

    @Test
    void anAddressOfCodeGainsOwnOrRoot() {
        Sample broken = Sample.of(entry("¦lda #<handler") + HANDLER);
        assertThat(fixed(broken, "NGA4606", ".own").text("main.asm")).containsPattern("\\.own\\n +lda #<handler");
        assertThat(fixed(broken, "NGA4606", ".root").text("main.asm")).containsPattern("\\.root\\n +lda #<handler");
    }

    @Test
    void ownLeavesALabelOnItsInstruction() {
        Sample broken = Sample.of(entry("@again ¦lda #<handler / bne @again") + HANDLER);
        assertThat(fixed(broken, "NGA4606", ".own").text("main.asm")).contains("@again");
    }

    @Test
    void theAddressOfATemporaryGainsOwn() {
        fixed(Sample.of("buffer .temp 4\n" + entry("¦lda #<buffer")), "NGA4601", ".own");
    }

    @Test
    void aPrivateNameIsExported() {
        assertThat(fixed(Sample.of(entry("jsr ¦handler"), HANDLER), "NGA", "Export")
                        .text("other.asm"))
                .contains(".export handler");
        fixed(Sample.of(entry("lda ¦table"), ".section\ntable .byte 1\n.ends\n"), "NGA", "Export");
    }

    @Test
    void theProcessorIsSet() {
        String main = entry("¦stz $80");
        assertThat(fixed(Sample.of(main), "NGA5107", "65sc02").text("main.ngp")).contains("cpu \"65sc02\"");
        String pinned = Sample.PROJECT + "target { cpu \"6502\" }\n";
        assertThat(fixed(Sample.of(pinned, main, ""), "NGA5107", "65sc02").text("main.ngp"))
                .doesNotContain("\"6502\"");
    }

    @Test
    void aMisspellingIsMended() {
        fixed(Sample.of(entry("jsr ¦hadnler") + HANDLER), "NGA2206", "handler");
        fixed(Sample.of(entry("sta ¦wsync")), "NGA2206", "WSYNC");
        fixed(Sample.of(entry("@loop dex / bne ¦@lopo")), "NGA", "@loop");
        fixed(Sample.of(entry("¦.byet $EA")), "NGA", ".byte");
        fixed(Sample.of(Sample.PROJECT + "¦optimise size\n", entry("nop"), ""), "NGA", "optimize");
    }

    @Test
    void aHardwareNameListsItsModule() {
        String project = Sample.PROJECT.replace("\"atari/hardware.asm\"", "");
        fixed(Sample.of(project, entry("sta ¦WSYNC"), ""), "NGA2206", "hardware.asm");
    }
}

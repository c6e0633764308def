package playfield.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import playfield.assembler.machine.Range;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Layout;
import playfield.assembler.result.Location;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

class BuildViewsTest {
    private static final String SOURCE = """
            .macro twice
                    inx
                    inx
            .endm
            ; Where it starts.
            .proc entry
            count   .ztemp 1 ; Passes left
                    sta count
            @loop   twice
                    twice
                    jsr pick
                    dec count
                    jne @loop
                    rts
            .endp
            .proc pick
            spare   .ztemp 1
                    sta spare
                    .dispatch @one, @two
            @one    nop
            @two    rts
            .endp
            .section
            unused  .res 9
            .ends
            """;
    private static final SourceId MAIN = Sources.id("main.asm");

    private final Build build = Sources.of(SOURCE).build();

    @Test
    void aLineLeadsToItsCodeInEveryExpansion() {
        assertThat(build.code().startsOfLine(MAIN, 2)).containsExactly(Location.of(0x2002), Location.of(0x2004));
        assertThat(build.code().startsOfLine(MAIN, 10)).containsExactly(Location.of(0x2004));
        assertThat(build.code().onLine(MAIN, 9)).extracting(Emitted::address).containsExactly(0x2002, 0x2003);
        assertThat(build.code()
                        .at(Location.of(0x2005))
                        .orElseThrow()
                        .outermostSpan()
                        .line())
                .isEqualTo(10);
    }

    @Test
    void aRunawayMacroLeavesNothingThatItNamed() {
        Build broken = Sources.of("""
                .macro endless
                        .root
                        lda #<inside
                        sta inside
                        jsr entry
                        endless
                .endm
                .proc entry
                        sta before
                        endless
                        sta after
                        rts
                .endp
                .section
                before  .res 1
                .ends
                .section
                inside  .res 1
                .ends
                .section
                after   .res 1
                .ends
                """).build();

        assertThat(broken.findings()).hasSize(1);
        assertThat(broken.layout().sections())
                .filteredOn(SectionInfo::isPlaced)
                .extracting(SectionInfo::name)
                .containsExactly("entry", "before", "after");
    }

    @Test
    void aStatementKnowsItsFormCostAndTargets() {
        Emitted jump = build.code().onLine(MAIN, 13).get(0);
        assertThat(jump.form()).isEqualTo(Emitted.Form.JCC_SHORT);
        assertThat(jump.cycles()).hasToString("2/3");
        assertThat(jump.distance()).isEqualTo(-11);
        Emitted dispatch = build.code().onLine(MAIN, 19).get(0);
        assertThat(dispatch.instructions()).hasSize(6);
        assertThat(dispatch.cycles()).hasToString("22");
        assertThat(dispatch.targets()).containsExactly(0x201E, 0x201F);
    }

    @Test
    void symbolsHaveTheirValuesCommentsAndUses() {
        SymbolInfo count = build.symbols().named("main.entry.count").get(0);
        assertThat(count.value()).hasValue(0x80);
        assertThat(count.comment()).isEqualTo("Passes left");
        assertThat(count.uses()).extracting(Span::line).containsExactly(8, 12);
        assertThat(build.symbols().at(MAIN, SOURCE.lastIndexOf("count"))).contains(count);
        assertThat(build.symbols().atAddress(0x2000).orElseThrow().comment()).isEqualTo("Where it starts.");
    }

    @Test
    void theLayoutGivesItsReasons() {
        Layout layout = build.layout();
        assertThat(layout.whyKept(section(build, "pick.spare")))
                .extracting(reason -> reason.section().name())
                .containsExactly("entry", "pick", "pick.spare");
        assertThat(section(build, "unused").state()).isEqualTo(SectionInfo.State.DROPPED);
        Layout.Conflict conflict = layout.conflict(section(build, "entry.count"), section(build, "pick.spare"))
                .orElseThrow();
        assertThat(conflict.clash()).isEqualTo(Layout.Clash.LIVE_OVER_CALL);
        assertThat(conflict.span().line()).isEqualTo(11);
        assertThat(build.liveness().liveRanges(section(build, "entry.count")))
                .containsExactly(new Range(0x2000, 0x200C));
    }

    @Test
    void aFailedLayoutKeepsWhatWasPlacedAndEverySize() {
        Build failed =
                Sources.of(SOURCE + ".section root\nhuge .res $9000\n.ends").build();
        assertThat(failed.outputs()).isEmpty();
        assertThat(section(failed, "huge").state()).isEqualTo(SectionInfo.State.UNPLACED);
        assertThat(section(failed, "huge").size()).isEqualTo(0x9000);
        assertThat(section(failed, "pick").address())
                .isEqualTo(section(build, "pick").address());
    }

    @Test
    void everyViewSurvivesTheSourceBeingTyped() {
        for (int typed = 0; typed < SOURCE.length(); typed++) {
            Views.checkAgree(Sources.of(SOURCE.substring(0, typed)).build());
            Views.checkAgree(Sources.of(SOURCE.substring(0, typed) + SOURCE.substring(typed + 1))
                    .build());
        }
    }

    private static SectionInfo section(Build build, String name) {
        return build.layout().sections().stream()
                .filter(section -> section.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}

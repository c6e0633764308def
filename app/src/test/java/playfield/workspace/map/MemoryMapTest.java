package playfield.workspace.map;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.map.MapPrograms.MIXED;
import static playfield.workspace.map.MapPrograms.mapOf;
import static playfield.workspace.map.MapPrograms.named;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import playfield.assembler.machine.Range;
import playfield.workspace.Programs;
import playfield.workspace.debug.SourceLine;

class MemoryMapTest {
    private final MemoryMap map = MapPrograms.mixed();

    @Test
    void listsSectionsByKindWithTheGapsBetweenAndTheDroppedLast() {
        assertThat(map.rows().stream().map(block -> block.name() + ": " + block.summary()))
                .containsExactly(
                        "total: variable · $0080-$0081 · 2 bytes",
                        "entry.kept: Temporary · $0082 · 1 byte",
                        "first.one: Temporary · $0083 · 1 byte",
                        "second.two: Temporary · $0083 · 1 byte",
                        "free: $0084-$00FF · 124 bytes",
                        "table: data · $2000-$2003 · 4 bytes",
                        "entry: code · $2004-$2013 · 16 bytes",
                        "first: code · $2014-$2018 · 5 bytes",
                        "second: code · $2019-$201D · 5 bytes",
                        "free: $201E-$BFFF · 40,930 bytes",
                        "unused: dropped · 4 bytes",
                        "helper: dropped · 1 byte");
        assertThat(map.programRange()).contains(new Range(0x2000, 0x201D));
    }

    @Test
    void stacksOnlyTheTemporariesThatShare() {
        assertThat(map.memory().at(0x83)).extracting(Block::layer).containsExactly(0, 1);
        assertThat(named(map, "first.one").layers()).isEqualTo(2);
        assertThat(named(map, "entry.kept").layers()).isEqualTo(1);
    }

    @Test
    void everyAddressOfAnAtariHasExactlyOneRow() {
        MemoryMap atari = mapOf(Programs.atari(".proc entry\n jmp entry\n.endp\n"));
        int next = 0;
        for (Block block : atari.rows().stream().filter(Block::hasAddress).toList()) {
            assertThat(block.address()).as(block.name()).isEqualTo(next);
            next = block.end();
        }
        assertThat(next).isEqualTo(0x10000);
        assertThat(List.of(0x12, 0x1FF, 0x700, 0xD000, 0xE456))
                .map(address -> atari.at(address).orElseThrow().kind())
                .containsExactly(
                        Block.Kind.SYSTEM,
                        Block.Kind.RESERVED,
                        Block.Kind.RESERVED,
                        Block.Kind.REGISTER,
                        Block.Kind.SYSTEM);
    }

    @Test
    void aLineAndItsBytesLeadToOneAnother() {
        Spot spot = spotOf("jsr second");
        assertThat(spot).isEqualTo(new Spot(named(map, "entry"), new Range(0x200C, 0x200E)));
        assertThat(map.sourceOf(Spot.ofByte(spot.block(), 0x200D)).orElseThrow().text())
                .contains("jsr second");
    }

    @Test
    void aLineWithNoBytesLeadsToItsSection() {
        assertThat(spotOf(".proc first").block().name()).isEqualTo("first");
        assertThat(spotOf("jsr helper").block().name()).isEqualTo("unused");
        assertThat(spotOf("two     .ztemp").block().name()).isEqualTo("second.two");
    }

    @Test
    void aFailedLayoutKeepsWhatFitsAndHoldsTheRestAgainstTheLargestGap() {
        MemoryMap failed = mapOf(Programs.tryBare(MapPrograms.TOO_LARGE));
        assertThat(failed.build().succeeded()).isFalse();
        assertThat(named(failed, "entry").address()).isEqualTo(0x2000);
        assertThat(failed.misfits().blocks()).singleElement().satisfies(misfit -> {
            assertThat(misfit.name()).isEqualTo("huge");
            assertThat(misfit.range()).isEqualTo(new Range(0x2004, 0xC003));
        });
        assertThat(failed.lanes()).contains(failed.misfits());
    }

    @Test
    void growthOutlastsCommentsAndHalfTypedLines() {
        String grown = MIXED.replace("ldy one", "ldy one\n nop\n nop");
        Growth growth = map.growth();
        assertThat(growth.changes()).isEmpty();
        growth = growth.after(Programs.tryBare(MIXED.replace("ldy one", "ldy one\n lda (")));
        growth = growth.after(Programs.bare(grown));
        assertThat(growth.changes()).isEqualTo(Map.of("test.first", 2));
        growth = growth.after(Programs.bare(grown + "; a comment\n"));
        assertThat(growth.changes()).isEqualTo(Map.of("test.first", 2));
        growth = growth.after(Programs.bare(grown.replace("jsr second", "")));
        assertThat(growth.changes()).isEqualTo(Map.of("test.entry", -3, "test.second", -5, "test.second.two", -1));
        assertThat(growth.total()).isEqualTo(-9);
    }

    @Test
    void theZeroPageGridFoldsTheRowsThatHoldNothingOfTheProgram() {
        assertThat(ZeroPageGrid.of(map, 8).rows())
                .map(row -> row.range() + (row.folded() ? " folded" : " in " + row.layers()))
                .containsExactly("$0000-$007F folded", "$0080-$0087 in 2", "$0088-$00FF folded");
    }

    @Test
    void aSectionOfTheZeroPageIsPartedIntoItsVariables() {
        MemoryMap two = MapPrograms.mapOf(Programs.bare(
                ".section zeropage\nframes .res 2\nball .res 1\n.ends\n.proc entry\n lda ball\n rts\n.endp\n"));
        assertThat(two.variablesOf(MapPrograms.named(two, "frames")))
                .map(part -> part.name() + " " + part.place())
                .containsExactly("frames $0080-$0081", "ball $0082");
    }

    private Spot spotOf(String text) {
        SourceLine line = Programs.lineOf(MIXED, text);
        return map.spotOf(line.file(), line.line()).orElseThrow();
    }
}

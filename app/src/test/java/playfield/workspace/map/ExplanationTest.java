package playfield.workspace.map;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.map.MapPrograms.mapOf;
import static playfield.workspace.map.MapPrograms.named;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import playfield.assembler.result.Build;
import playfield.assembler.source.Span;
import playfield.workspace.Programs;

class ExplanationTest {
    private final MemoryMap map = MapPrograms.mixed();

    @Test
    void aKeptSectionHasItsChainFromARoot() {
        assertThat(about(map, "first.one"))
                .containsSequence(
                        "Kept because",
                        "the program starts in entry <.proc entry>",
                        "entry names first <jsr first>",
                        "first names first.one <stx one>");
    }

    @Test
    void aDroppedSectionSaysWhoNamesIt() {
        assertThat(about(map, "unused")).contains("nothing names it, and it is no Root");
        assertThat(about(map, "helper")).containsSequence("Named only by dropped Sections", "unused <jsr helper>");
    }

    @Test
    void aTemporarySaysWhoSharesAndWhichLineKeepsTheOthersApart() {
        assertThat(about(map, "first.one"))
                .containsSequence(
                        "Shares its bytes with",
                        "second.two <two     .ztemp 1>",
                        "Apart from",
                        "entry.kept: live over the call at <jsr first>");
    }

    @Test
    void theTemporaryPickedBeforeIsComparedFirst() {
        var spot = new Spot(named(map, "entry.kept"));
        assertThat(lines(Explanation.of(map, spot, Optional.of(named(map, "second.two")))))
                .containsSequence("Apart from", "second.two: live over the call at <jsr second>");
    }

    @Test
    void aMisfitSaysByHowMuch() {
        assertThat(about(mapOf(Programs.tryBare(MapPrograms.TOO_LARGE)), "huge"))
                .contains("4 bytes too large. The largest gap is 40,956 bytes, of 40,956 free.");
    }

    @Test
    void aLongChainKeepsItsEnds() {
        var source = new StringBuilder(".proc entry\n jmp p0\n.endp\n.proc p100\n rts\n.endp\n");
        for (int i = 0; i < 100; i++) {
            source.append(".proc p%d\n jmp p%d\n.endp\n".formatted(i, i + 1));
        }
        assertThat(about(mapOf(Programs.bare(source.toString())), "p100"))
                .containsSequence(
                        "the program starts in entry <.proc entry>", "… 78 more links", "p77 names p78 <jmp p78>")
                .endsWith("p99 names p100 <jmp p100>");
    }

    @Test
    void theTotalsCountASharedByteOnce() {
        assertThat(lines(Explanation.ofProgram(map)))
                .contains("code: 26 bytes in 3 Sections", "Temporary: 2 bytes in 3 Sections");
    }

    private static List<String> about(MemoryMap map, String name) {
        return lines(Explanation.of(map, new Spot(named(map, name)), Optional.empty()));
    }

    /** Each note, with the line that it leads to. */
    private static List<String> lines(List<Note> notes) {
        return notes.stream()
                .map(note -> {
                    Span link = note.link();
                    return note.text()
                            + (link == null
                                    ? ""
                                    : " <" + link.file().line(link.line()).strip() + ">");
                })
                .toList();
    }

    @Test
    void aByteIsNamedByItsLabelAndWhatGrewLeadsToItsSource() {
        String source = ".proc entry\n lda fuel\n rts\n.endp\n.section\nfuel .res 1\nspeed .res %d\n.ends\n";
        Build build = Programs.bare(source.formatted(3));
        var map = new MemoryMap(
                build, Growth.NONE.after(Programs.bare(source.formatted(1))).after(build));
        Block block = map.rows().stream()
                .filter(row -> row.name().equals("fuel"))
                .findFirst()
                .orElseThrow();
        assertThat(Explanation.of(map, Spot.ofByte(block, block.address() + 2), Optional.empty()))
                .anyMatch(note -> note.text().endsWith("  speed .res 3"));
        assertThat(Explanation.ofProgram(map))
                .filteredOn(note -> note.text().startsWith("+2"))
                .map(Note::link)
                .containsExactly(block.source());
    }

    @Test
    void aDroppedSectionThatIsNamedOrInNoPhaseSaysSo() {
        var map = new MemoryMap(
                Programs.project("""
                        include "atari/800xl.ngp"
                        modules { "a.asm" "b.asm" }
                        phase only { needs a }
                        entry only
                        container xex
                        """, Map.of("a.asm", """
ALIAS = named
.export idle
.proc entry
 rts
.endp
.proc named
 rts
.endp
.proc idle
 rts
.endp
""", "b.asm", ".export stray\n.proc stray\n rts\n.endp\n")),
                Growth.NONE);
        assertThat(map.rows())
                .filteredOn(block -> List.of("named", "idle", "stray").contains(block.name()))
                .map(block -> Explanation.of(map, new Spot(block), Optional.empty())
                        .get(3)
                        .text())
                .containsExactly(
                        "no code that is kept needs its address",
                        "nothing names it, and it is no Root",
                        "no Phase needs its Module, b");
    }
}

package playfield.workspace.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import playfield.workspace.Overlaid;

class LanesTest {
    private final MemoryMap map = new MemoryMap(Overlaid.phases("130xe", "xex"), Growth.NONE);

    private static List<String> notes(MemoryMap map, Block block) {
        return Explanation.of(map, new Spot(block), Optional.empty()).stream()
                .map(Note::text)
                .toList();
    }

    @Test
    void eachPhaseAndBankHasALane() {
        assertThat(map.lanes()).map(Lane::title).containsExactly("first", "second", "Bank 0");
        assertThat(map.phases()).map(lane -> lane.at(0x3100).get(0).name()).containsExactly("apples", "pears");
        assertThat(new MemoryMap(Overlaid.panes(Overlaid.PANES), Growth.NONE)
                        .banked()
                        .banks())
                .map(lane -> lane.at(0x5000).get(0).name())
                .containsExactlyInAnyOrder("leftByte", "rightByte");
    }

    @Test
    void storageLeadsToTheSource() {
        for (MemoryMap each : List.of(map, new MemoryMap(Overlaid.phases("800xl", "atr"), Growth.NONE))) {
            List<Block> stored = each.banked().units().get(0).lane().blocks();
            assertThat(stored)
                    .filteredOn(block -> block.kind() == Block.Kind.FRAME)
                    .map(block -> each.sourceOf(new Spot(block)).orElseThrow().line())
                    .containsExactlyInAnyOrder(4, 5);
            Block packed = stored.stream()
                    .filter(block -> block.name().equals("second.secondStart"))
                    .findFirst()
                    .orElseThrow();
            assertThat(packed.summary()).endsWith("zx0");
            assertThat(each.sourceOf(new Spot(packed)).orElseThrow().text()).contains("secondStart");
        }
    }

    @Test
    void theOsRomTakesNoneOfACartridgesRam() {
        var cartridge = new MemoryMap(Overlaid.phases("xegs32", "car \"xegs32\""), Growth.NONE);
        assertThat(cartridge.ram().used())
                .as("the OS's five pages, and a few variables")
                .isBetween(0x500, 0x600);
    }

    @Test
    void aPhaseSaysWhatEnteringItLoads() {
        assertThat(notes(map, map.phases().get(1).whole().orElseThrow()))
                .anyMatch(note -> note.matches("from first, loading \\d+ bytes"))
                .endsWith("Goes on to", "first");
        assertThat(notes(map, map.phases().get(1).at(0x3000).get(0)))
                .contains("In Phase second")
                .anyMatch(note -> note.startsWith("Waits in Bank 0"));
    }
}

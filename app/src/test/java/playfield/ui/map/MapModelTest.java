package playfield.ui.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static playfield.workspace.map.MapPrograms.MIXED;

import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import playfield.assembler.machine.Range;
import playfield.ui.widgets.Latest;
import playfield.workspace.Programs;
import playfield.workspace.map.Block;
import playfield.workspace.map.MemoryMap;
import playfield.workspace.map.Note;
import playfield.workspace.map.Spot;
import playfield.workspace.map.Zoom;

class MapModelTest {
    private static final String GROWN = MIXED.replace("3, 4", "3, 4, 5, 6");

    private final MapModel model = new MapModel(() -> new Latest(Runnable::run, Runnable::run));

    @BeforeEach
    void build() {
        model.follow(Optional.of(Programs.bare(MIXED)), true);
    }

    @Test
    void framesTheProgramUntilTheUserZooms() {
        assertThat(zoom()).isEqualTo(Zoom.around(new Range(0x2000, 0x201D)));
        model.follow(Optional.of(Programs.bare(GROWN)), true);
        assertThat(zoom()).isEqualTo(Zoom.around(new Range(0x2000, 0x201F)));
        model.changeZoom(zoom -> Zoom.ALL);
        model.follow(Optional.of(Programs.bare(MIXED)), true);
        assertThat(zoom()).isEqualTo(Zoom.ALL);
    }

    @Test
    void zoomsFromAllOfMemoryToSingleBytesAboutTheSelection() {
        model.select(model.find("$2010"));
        model.changeZoom(zoom -> Zoom.ALL);
        for (int step = 0; step < 20; step++) {
            model.magnify(2);
            assertThat(zoom().shows(new Range(0x2010, 0x2010))).isTrue();
        }
        assertThat(zoom().span()).isCloseTo(8, within(0.001));
        model.magnify(1e-9);
        assertThat(zoom()).isEqualTo(Zoom.ALL);
    }

    @Test
    void theCaretSelectsItsBlockAndBringsItIntoView() {
        model.caretAt(Programs.lineOf(MIXED, "total   .res"));
        assertThat(selected().name()).isEqualTo("total");
        assertThat(zoom().shows(selected().range())).isTrue();
        assertThat(model.notes().getValue()).extracting(Note::text).startsWith("test.total");
    }

    @Test
    void theSelectionFollowsItsSectionThroughABuild() {
        model.select(model.find("second"));
        model.follow(Optional.of(Programs.bare(GROWN)), true);
        assertThat(selected().name()).isEqualTo("second");
        assertThat(selected().address()).isEqualTo(0x201B);
    }

    @Test
    void keysWalkBlocksBytesAndSharers() {
        model.select(model.find("table"));
        model.select(model.blockBeside(1));
        assertThat(selected().name()).isEqualTo("entry");
        model.select(model.byteBeside(3, 0x10000));
        assertThat(model.selectedSource().orElseThrow().text()).contains("sta kept");
        model.select(model.find("$83"));
        model.select(model.sharerBeside(1));
        assertThat(selected().name()).isEqualTo("second.two");
        model.select(model.byteBeside(1000, 0x100));
        assertThat(model.selection().getValue().map(Spot::range)).contains(new Range(0xFF, 0xFF));
    }

    @Test
    void aHiddenMapIsNotMadeButStillKnowsWhatGrew() {
        MemoryMap before = map();
        model.follow(Optional.of(Programs.bare(GROWN)), false);
        var last = Programs.bare(GROWN.replace("5, 6", "5, 6, 7"));
        model.follow(Optional.of(last), false);
        assertThat(map()).isSameAs(before);
        model.follow(Optional.of(last), true);
        assertThat(map().growth().total()).isEqualTo(1);
    }

    @Test
    void closingTheProjectForgetsIt() {
        model.select(model.find("entry"));
        model.follow(Optional.empty(), false);
        assertThat(model.selection().getValue()).isEmpty();
        model.follow(Optional.of(Programs.bare(GROWN)), true);
        assertThat(map().growth().changes()).isEmpty();
    }

    @Test
    void aPointOfThePictureIsASectionFromAfarAndAStatementFromNear() {
        var far = new StripLayout(map(), Zoom.ALL, 600, 150, false);
        double y = far.lanes.get(0).top() + 5;
        assertThat(far.spotAt(far.axis.x(0x2000) + 1, y)
                        .orElseThrow()
                        .block()
                        .kind()
                        .isProgram())
                .isTrue();
        var near = new StripLayout(map(), new Zoom(0x2000, 100), 600, 150, false);
        assertThat(near.spotAt(near.axis.x(0x200D), y).flatMap(Spot::part)).contains(new Range(0x200C, 0x200E));
    }

    @Test
    void eachSharerHasItsOwnPartOfAZeroPageCell() {
        var grid = new GridLayout(map(), 600, 150);
        double x = GridLayout.LEFT + 3.5 * grid.cellWidth;
        assertThat(grid.spotAt(x, grid.top(1) + 2).orElseThrow().block().name()).isEqualTo("first.one");
        assertThat(grid.spotAt(x, grid.top(2) - 2).orElseThrow().block().name()).isEqualTo("second.two");
    }

    private MemoryMap map() {
        return model.map().getValue().orElseThrow();
    }

    private Zoom zoom() {
        return model.zoom().getValue();
    }

    private Block selected() {
        return model.selection().getValue().orElseThrow().block();
    }
}

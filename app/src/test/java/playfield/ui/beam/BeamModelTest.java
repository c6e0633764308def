package playfield.ui.beam;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import playfield.workspace.Scene;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.Shares;

class BeamModelTest {
    private static final Frame FRAME = Frame.current(Scene.debug()).orElseThrow();

    private final List<Long> visited = new ArrayList<>();
    private final BeamModel model = new BeamModel(
            new SimpleObjectProperty<>(Optional.of(new Shares(FRAME, Shares.By.INTERRUPT))), visited::add);

    @BeforeEach
    void giveRoom() {
        model.resize(456, 150);
    }

    @Test
    void zoomingLeavesTheCycleUnderTheMouseThere() {
        model.centreOn(57, 100);
        var under = model.grid().positionAt(301, 41);

        for (int times = 0; times < 8; times++) {
            model.magnify(BeamModel.ZOOM_STEP, 301, 41);
            assertThat(model.grid().positionAt(301, 41)).isEqualTo(under);
        }
        assertThat(model.grid().cycleWidth()).isGreaterThan(10);
    }

    @Test
    void theWholeFrameFillsTheRoom() {
        model.showWholeFrame();

        assertThat(model.grid().positionAt(0, 0)).hasValue(0);
        assertThat(model.grid().positionAt(455.9, 149.9)).hasValue(35_567);
        assertThat(model.detail()).isEqualTo("114 × 312 = 35,568 cycles");
    }

    @Test
    void aLateWriteIsFoundShownAndGoneTo() {
        model.moveToTear();
        model.goToPointed();

        int write = model.pointed.get().orElseThrow();
        assertThat(Raster.line(write)).isEqualTo(63);
        assertThat(model.grid().shows(write)).isTrue();
        assertThat(model.detail()).contains("COLPF0=$56", "sta COLPF0");
        assertThat(visited).containsExactly(FRAME.step(write).orElseThrow().cycle());

        model.moveToWrite(true);
        assertThat(model.detail()).contains("COLBK=$56").doesNotContain("in the picture");
        model.moveToWrite(false);
        assertThat(model.pointed.get()).hasValue(write);
    }
}

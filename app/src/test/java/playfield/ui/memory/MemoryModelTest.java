package playfield.ui.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import playfield.ui.widgets.AddressCursor;
import playfield.workspace.Programs;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Motion;
import playfield.workspace.inspect.MemoryCopy;

class MemoryModelTest {
    private final Debugger debugger = Programs.debug(Programs.bare("""
            .section zeropage
            letter  .res 2
            .ends
            .proc entry
                    lda #$21
                    sta letter + 1
                    rts
            .endp
            """));
    private final MemoryModel model = new MemoryModel();

    @BeforeEach
    void show() {
        model.cursor.setRows(4);
        model.show(Optional.of(MemoryCopy.of(debugger)));
    }

    @Test
    void marksAndNamesTheByteThatTheProgramChanged() {
        Programs.go(debugger, Motion.RUN);
        model.show(Optional.of(MemoryCopy.of(debugger)));
        model.cursor.choose(0x81);

        assertThat(firstRow().cells())
                .filteredOn(MemoryModel.Cell::changed)
                .containsExactly(new MemoryModel.Cell("21", true, true));
        assertThat(firstRow().names()).isEqualTo("letter");
        assertThat(model.chosenName()).isEqualTo("letter+1");
        assertThat(firstRow().characters()).startsWith("·!");
        model.screenCodes.set(true);
        assertThat(firstRow().characters()).startsWith(" A");
    }

    @Test
    void twoHexDigitsMakeAByteAndAnythingElseGivesUp() {
        assertThat(model.type('4')).isEmpty();
        assertThat(firstRow().cells().get(0).text()).isEqualTo("4_");
        assertThat(model.type('x')).isEmpty();
        assertThat(model.type('c')).isEmpty();
        assertThat(model.type('0')).hasValue(0xC0);
        assertThat(model.cursor.chosen()).isEqualTo(0x81);
    }

    @Test
    void theViewFollowsTheCursorAndStopsAtTheEndsOfMemory() {
        model.cursor.choose(0x83);
        model.cursor.moveBy(4);
        assertThat(model.cursor.window().getValue()).isEqualTo(new AddressCursor.Window(0x90, 4, 0xC3));

        model.cursor.jumpTo(0xFFFF);
        model.cursor.moveBy(9);
        assertThat(model.rows().getValue()).map(MemoryModel.Row::address).containsExactly(0xFFE0, 0xFFF0);
        model.cursor.scrollBy(-9999);
        assertThat(firstRow().address()).isZero();
    }

    private MemoryModel.Row firstRow() {
        return model.rows().getValue().get(0);
    }
}

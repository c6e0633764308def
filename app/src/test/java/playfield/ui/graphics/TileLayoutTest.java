package playfield.ui.graphics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.OptionalInt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.workspace.graphics.Tile;

class TileLayoutTest {
    @ParameterizedTest
    @CsvSource({"880, 140, 32, 24", "880, 80, 48, 16", "300, 400, 16, 16"})
    void aFontIsAsLargeAsFitsInRowsOfSixteens(int width, int height, int columns, int size) {
        var glyph = new Tile(8, 8, (x, y) -> 0, "", "", OptionalInt.empty());

        TileLayout layout = TileLayout.of(Collections.nCopies(128, glyph), width, height);

        assertThat(layout.columns()).isEqualTo(columns);
        assertThat(layout.boxes().get(0).getWidth()).isEqualTo(size);
        assertThat(layout.at(size + 8, size + 8)).hasValue(columns + 1);
    }
}

package playfield.workspace.graphics;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import playfield.assembler.source.Notation;
import playfield.emulator.gtia.Gtia;
import playfield.emulator.gtia.Priority;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.RegisterLog;
import playfield.workspace.beam.Step;
import playfield.workspace.chips.Meanings;
import playfield.workspace.chips.Registers;

/** The images that players and missiles have in a frame. One that is used again lower down gives several. */
public final class Sprites {
    /** An image goes on across fewer empty lines than this. */
    private static final int GAP = 5;

    private static final List<Integer> WIDTHS = List.of(1, 2, 1, 4);
    /** Each line is looked at in the middle of the picture. */
    private static final int MIDDLE = (Raster.FIRST_CYCLE + Raster.END_CYCLE) / 2;

    private final Frame frame;
    private final RegisterLog registers;

    private Sprites(Frame frame) {
        this.frame = frame;
        registers = new RegisterLog(frame);
    }

    public static List<Tile> in(Frame frame) {
        var sprites = new Sprites(frame);
        List<Tile> tiles = new ArrayList<>();
        for (int sprite = 0; sprite < RegisterLog.SPRITES; sprite++) {
            sprites.addImages(sprite, tiles);
        }
        return List.copyOf(tiles);
    }

    private void addImages(int sprite, List<Tile> tiles) {
        int first = -1;
        int last = -1;
        for (int line = Raster.FIRST_LINE; line < Raster.END_LINE; line++) {
            if (registers.graphics(sprite, middleOf(line)) != 0) {
                if (first >= 0
                        && (line - last > GAP || (line - last > 1 && place(sprite, line) != place(sprite, last)))) {
                    tiles.add(image(sprite, first, last));
                    first = -1;
                }
                first = first < 0 ? line : first;
                last = line;
            }
        }
        if (first >= 0) {
            tiles.add(image(sprite, first, last));
        }
    }

    private static int middleOf(int line) {
        return Raster.position(line, MIDDLE);
    }

    private int place(int sprite, int line) {
        return registers.value(Registers.HPOSP0 + sprite, middleOf(line));
    }

    private Tile image(int sprite, int first, int last) {
        boolean player = sprite < Gtia.PLAYERS;
        int dot = 2 * WIDTHS.get(registers.size(sprite, middleOf(first)));
        int[] rows = new int[last - first + 1];
        int[] colours = new int[rows.length];
        for (int y = 0; y < rows.length; y++) {
            int at = middleOf(first + y);
            boolean fifth = !player && (registers.value(Registers.PRIOR, at) & Priority.FIFTH_PLAYER) != 0;
            rows[y] = registers.graphics(sprite, at);
            colours[y] = frame.argb(
                    registers.colour(fifth ? Registers.COLPF3 : Registers.COLPM0 + sprite % Gtia.PLAYERS, at));
        }
        int loadedAt = registers.loadedAt(sprite, middleOf(first));
        boolean fetched = loadedAt != RegisterLog.BEFORE && frame.use(loadedAt).isFetch();
        OptionalInt address = fetched
                ? OptionalInt.of(frame.address(loadedAt))
                : loadedAt == RegisterLog.BEFORE
                        ? OptionalInt.empty()
                        : frame.step(loadedAt).stream().mapToInt(Step::address).findFirst();
        return new Tile(
                dot * (player ? 8 : 2),
                rows.length,
                (x, y) -> (rows[y] << (x / dot) & 0x80) != 0 ? colours[y] : 0,
                (player ? "P" : "M") + sprite % Gtia.PLAYERS,
                Meanings.join(
                        RegisterLog.nameOf(sprite),
                        "lines " + first + "–" + last,
                        "position " + place(sprite, first),
                        fetched ? "from " + Notation.address(address.getAsInt()) : "with no DMA"),
                address);
    }
}

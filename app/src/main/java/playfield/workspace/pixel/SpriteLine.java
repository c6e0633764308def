package playfield.workspace.pixel;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playfield.emulator.gtia.Gtia;
import playfield.emulator.gtia.Signal;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.RegisterLog;
import playfield.workspace.chips.Registers;

/** Finds the players and missiles in each colour clock of one scan line, by shifting out bits that know their origin. */
final class SpriteLine {
    private final List<List<Dot>> dots = Stream.<List<Dot>>generate(ArrayList::new)
            .limit(Signal.CLOCKS_PER_LINE)
            .toList();

    /**
     * One set bit of a sprite.
     *
     * @param column counted from its left
     * @param clock where the sprite began
     * @param loadedAt the position at which its graphics were set, or {@link RegisterLog#BEFORE}
     * @param placedAt the same for its horizontal position
     */
    record Dot(int sprite, int column, int clock, int loadedAt, int placedAt) {}

    SpriteLine(RegisterLog registers, int line) {
        for (int sprite = 0; sprite < RegisterLog.SPRITES; sprite++) {
            shift(registers, sprite, line);
        }
    }

    List<Dot> at(int clock) {
        return dots.get(clock);
    }

    /** It begins a line early, as an image may be left in the shift register at a line's end. */
    private void shift(RegisterLog registers, int sprite, int shownLine) {
        @Nullable Dot[] shifter = new Dot[Byte.SIZE + 1];
        int phase = 0;
        for (int line = shownLine - 1; line <= shownLine; line++) {
            for (int clock = 0; clock < Signal.CLOCKS_PER_LINE; clock++) {
                int placed = Raster.deadline(line, clock, Gtia.POSITION_DELAY);
                boolean starts = registers.value(Registers.HPOSP0 + sprite, placed) == clock;
                phase = starts
                        ? 0
                        : (phase + 1) & registers.size(sprite, Raster.deadline(line, clock, Gtia.SIZE_DELAY));
                if (phase == 0) {
                    System.arraycopy(shifter, 1, shifter, 0, Byte.SIZE);
                }
                int loaded = Raster.deadline(line, clock, Gtia.GRAPHICS_DELAY);
                for (int column = 0; starts && column < Byte.SIZE; column++) {
                    if ((registers.graphics(sprite, loaded) << column & 0x80) != 0) {
                        int placedAt = registers.setAt(Registers.HPOSP0 + sprite, placed);
                        shifter[column] = new Dot(sprite, column, clock, registers.loadedAt(sprite, loaded), placedAt);
                    }
                }
                Dot shown = shifter[0];
                if (line == shownLine && shown != null) {
                    dots.get(clock).add(shown);
                }
            }
        }
    }
}

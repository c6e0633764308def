package playfield.journeys;

import java.util.HashMap;
import java.util.Map;
import javafx.scene.image.Image;
import playfield.emulator.machine.Machine;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.launch.Program;

/** Reads a GRAPHICS 0 screen back from the window's pixels, by matching them against the OS's capitals and digits. */
final class ScreenText {
    private static final int FONT = 0xE000;
    private static final int WIDTH = 336;
    private static final int HEIGHT = 240;
    private static final int LEFT = 8;
    private static final int TOP = 24;

    private final Map<Long, Character> glyphs = new HashMap<>();

    ScreenText() throws LaunchException {
        Machine atari = Launch.of(new Program.Nothing(), Hardware.DEFAULT).boot();
        for (char character = ' '; character <= 'Z'; character++) {
            long glyph = 0;
            for (int row = 0; row < 8; row++) {
                glyph = glyph << 8 | atari.peek(FONT + (character - ' ') * 8 + row);
            }
            glyphs.put(glyph, character);
        }
    }

    String row(Image screen, int row) {
        int paper = colour(screen, LEFT, TOP + row * 8);
        var text = new StringBuilder();
        for (int column = 0; column < 40; column++) {
            long glyph = 0;
            for (int bit = 0; bit < 64; bit++) {
                glyph = glyph << 1
                        | (colour(screen, LEFT + column * 8 + bit % 8, TOP + row * 8 + bit / 8) == paper ? 0 : 1);
            }
            text.append(glyphs.getOrDefault(glyph, '?'));
        }
        return text.toString().strip();
    }

    private static int colour(Image screen, int x, int y) {
        return screen.getPixelReader()
                .getArgb(x * (int) screen.getWidth() / WIDTH, y * (int) screen.getHeight() / HEIGHT);
    }
}

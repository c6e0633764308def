package playfield.emulator.atari;

import java.util.List;
import playfield.emulator.antic.Antic;
import playfield.emulator.gtia.Frames;
import playfield.emulator.gtia.Gtia;
import playfield.emulator.machine.Video;
import playfield.emulator.tv.Palette;
import playfield.emulator.tv.VideoStandard;

/** The picture that ANTIC and GTIA make together. */
final class Screen implements Video {
    private final VideoStandard standard;
    private final Antic antic;
    private final Gtia gtia;

    Screen(VideoStandard standard, Antic antic, Gtia gtia) {
        this.standard = standard;
        this.antic = antic;
        this.gtia = gtia;
    }

    /** Brings both chips up to the beam. When that is done changes nothing. */
    void catchUp() {
        antic.send();
        gtia.paintTo(antic.x());
    }

    @Override
    public int width() {
        return Frames.WIDTH;
    }

    @Override
    public int height() {
        return Frames.HEIGHT;
    }

    @Override
    public double pixelAspect() {
        return standard.pixelAspect();
    }

    @Override
    public int linesPerFrame() {
        return standard.lines();
    }

    @Override
    public int cyclesPerLine() {
        return Antic.CYCLES_PER_LINE;
    }

    @Override
    public int[] palette() {
        return Palette.of(standard);
    }

    @Override
    public void copyFrame(byte[] pixels) {
        gtia.frames().copyFinished(pixels);
    }

    @Override
    public void copyPartialFrame(byte[] pixels) {
        catchUp();
        gtia.frames().copyPartial(pixels);
    }

    @Override
    public Beam beam() {
        return new Beam(antic.line(), antic.x());
    }

    @Override
    public List<String> textRows() {
        return antic.textRows();
    }
}

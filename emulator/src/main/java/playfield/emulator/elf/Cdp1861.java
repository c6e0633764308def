package playfield.emulator.elf;

import java.util.Arrays;
import java.util.List;
import playfield.emulator.machine.Video;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The Pixie. It counts machine cycles and never waits: a byte that the CPU does not give in its cycle stays dark. */
final class Cdp1861 implements Video, Stateful {
    private static final int CYCLES_PER_LINE = 14;
    private static final int LINES = 262;
    private static final int FIRST_SHOWN = 80;
    private static final int SHOWN = 128;
    private static final int FIRST_DMA_CYCLE = 2;
    private static final int BYTES_PER_LINE = 8;
    private static final int INTERRUPT_LINES = 2;
    private static final int FLAG_LINES = 4;

    private final byte[] drawing = new byte[SHOWN * BYTES_PER_LINE];
    private final byte[] finished = new byte[SHOWN * BYTES_PER_LINE];
    private boolean on;
    private int cycle;
    private int line;
    private long frames;

    void tick() {
        if (++cycle == CYCLES_PER_LINE) {
            cycle = 0;
            if (++line == LINES) {
                line = 0;
                frames++;
                System.arraycopy(drawing, 0, finished, 0, drawing.length);
                Arrays.fill(drawing, (byte) 0);
            }
        }
    }

    long frames() {
        return frames;
    }

    boolean isOn() {
        return on;
    }

    void turn(boolean on) {
        this.on = on;
    }

    boolean wantsInterrupt() {
        return on && inLinesBefore(FIRST_SHOWN, INTERRUPT_LINES);
    }

    boolean wantsDma() {
        return on
                && inLinesBefore(FIRST_SHOWN + SHOWN, SHOWN)
                && cycle >= FIRST_DMA_CYCLE
                && cycle < FIRST_DMA_CYCLE + BYTES_PER_LINE;
    }

    /** EF1, which runs whether or not the display is on. */
    boolean flag() {
        return inLinesBefore(FIRST_SHOWN, FLAG_LINES) || inLinesBefore(FIRST_SHOWN + SHOWN, FLAG_LINES);
    }

    private boolean inLinesBefore(int end, int count) {
        return line >= end - count && line < end;
    }

    /** Takes the byte of the DMA cycle that is due. */
    void show(int value) {
        drawing[bytesPassed()] = (byte) value;
    }

    private int bytesPassed() {
        int inLine = Math.max(0, Math.min(cycle - FIRST_DMA_CYCLE, BYTES_PER_LINE));
        return Math.max(0, Math.min((line - FIRST_SHOWN) * BYTES_PER_LINE + inLine, drawing.length));
    }

    @Override
    public int width() {
        return BYTES_PER_LINE * Byte.SIZE;
    }

    @Override
    public int height() {
        return SHOWN;
    }

    /** Four lines make a square pixel. */
    @Override
    public double pixelAspect() {
        return 4;
    }

    @Override
    public int linesPerFrame() {
        return LINES;
    }

    @Override
    public int cyclesPerLine() {
        return CYCLES_PER_LINE;
    }

    @Override
    public int[] palette() {
        int[] colours = new int[256];
        Arrays.fill(colours, 0xFFFFFFFF);
        colours[0] = 0xFF000000;
        return colours;
    }

    @Override
    public void copyFrame(byte[] pixels) {
        unpack(finished, finished.length, pixels);
    }

    @Override
    public void copyPartialFrame(byte[] pixels) {
        copyFrame(pixels);
        unpack(drawing, bytesPassed(), pixels);
    }

    private static void unpack(byte[] bytes, int count, byte[] pixels) {
        for (int pixel = 0; pixel < count * Byte.SIZE; pixel++) {
            pixels[pixel] = (byte) (bytes[pixel / Byte.SIZE] >> (7 - pixel % Byte.SIZE) & 1);
        }
    }

    @Override
    public Beam beam() {
        return new Beam(line, cycle);
    }

    @Override
    public List<String> textRows() {
        return List.of();
    }

    @Override
    public void exchange(State state) {
        state.array("drawing", drawing);
        state.array("finished", finished);
        on = state.value("on", on);
        cycle = state.within("cycle", cycle, 0, CYCLES_PER_LINE - 1);
        line = state.within("line", line, 0, LINES - 1);
        frames = state.count("frames", frames);
    }
}

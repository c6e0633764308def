package playfield.emulator.tv;

/** The television standards that an Atari was built for. */
public enum VideoStandard {
    PAL("pal", 312, 14_187_570 / 8.0, 1.04),
    NTSC("ntsc", 262, 14_318_180 / 8.0, 0.857);

    private final String id;
    private final int lines;
    private final double cyclesPerSecond;
    private final double pixelAspect;

    VideoStandard(String id, int lines, double cyclesPerSecond, double pixelAspect) {
        this.id = id;
        this.lines = lines;
        this.cyclesPerSecond = cyclesPerSecond;
        this.pixelAspect = pixelAspect;
    }

    /** The name that the command line uses. */
    public String id() {
        return id;
    }

    public int lines() {
        return lines;
    }

    public double cyclesPerSecond() {
        return cyclesPerSecond;
    }

    /** A high-resolution pixel's width over its height. */
    public double pixelAspect() {
        return pixelAspect;
    }
}

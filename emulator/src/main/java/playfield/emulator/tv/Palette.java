package playfield.emulator.tv;

/** The colours that a television shows for GTIA's 256 values, worked out from the phase of each hue's signal. */
public final class Palette {
    /** PAL's hues 1 to 15, in steps of 22.5 degrees on the UV plane. */
    private static final int[] PAL_STEPS = {6, 5, 4, 3, 2, 1, 15, 14, 13, 12, 10, 9, 8, 7, 6};
    /** NTSC's hue 1 is gold, and each delay stage turns it on by this much, so that hue 15 is nearly gold again. */
    private static final double NTSC_FIRST_HUE = 165;

    private static final double NTSC_STEP = 25.7;
    private static final double SATURATION = 0.17;

    private Palette() {}

    /** A new array of 256 colours as {@code 0xAARRGGBB}. */
    public static int[] of(VideoStandard standard) {
        var colours = new int[256];
        for (int value = 0; value < colours.length; value++) {
            int hue = value >> 4;
            double chroma = hue == 0 ? 0 : SATURATION;
            double angle = hue == 0 ? 0 : StrictMath.toRadians(degrees(standard, hue));
            colours[value] = rgb((value & 0xF) / 15.0, chroma * StrictMath.cos(angle), chroma * StrictMath.sin(angle));
        }
        return colours;
    }

    private static double degrees(VideoStandard standard, int hue) {
        return standard == VideoStandard.PAL ? 22.5 * PAL_STEPS[hue - 1] : NTSC_FIRST_HUE - NTSC_STEP * (hue - 1);
    }

    /** The conversion of ITU-R BT.601. */
    private static int rgb(double y, double u, double v) {
        return 0xFF000000 | level(y + 1.140 * v) << 16 | level(y - 0.395 * u - 0.581 * v) << 8 | level(y + 2.032 * u);
    }

    private static int level(double value) {
        return (int) Math.round(255 * Math.max(0, Math.min(1, value)));
    }
}

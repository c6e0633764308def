package playfield.emulator.antic;

import org.jspecify.annotations.Nullable;
import playfield.emulator.gtia.Bytes;

/** What a scan line's signal was last made from. While all of it stays the same, the signal still holds. */
final class SentLine {
    private final long[] names = new long[Playfield.BUFFER_SIZE / Long.BYTES];
    private @Nullable DmaPlan plan;
    private long settings;
    private long glyphsVersion;

    /** Takes what the line is made from now, with so many bytes of the buffer, and says whether it is the same. */
    boolean madeAlike(DmaPlan newPlan, long newSettings, long newGlyphsVersion, byte[] buffer, int count) {
        long difference = (plan == newPlan ? 0 : 1) | (settings ^ newSettings) | (glyphsVersion ^ newGlyphsVersion);
        for (int i = 0; i * Long.BYTES < count; i++) {
            int beyond = Math.max(0, (i + 1) * Long.BYTES - count);
            long eight = Bytes.eight(buffer, i * Long.BYTES) << (Byte.SIZE * beyond);
            difference |= names[i] ^ eight;
            names[i] = eight;
        }
        if (difference == 0) {
            return true;
        }
        plan = newPlan;
        settings = newSettings;
        glyphsVersion = newGlyphsVersion;
        return false;
    }

    void forget() {
        plan = null;
    }
}

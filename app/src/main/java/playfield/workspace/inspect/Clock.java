package playfield.workspace.inspect;

import java.util.Locale;
import playfield.assembler.source.Notation;
import playfield.emulator.machine.Machine;

/**
 * A machine's measures of time.
 *
 * @param cyclesPerFrame 0 for a machine with no video
 */
public record Clock(double cyclesPerSecond, int cyclesPerFrame) {
    private static final int FEW_SECONDS = 2;

    public static Clock of(Machine machine) {
        return new Clock(
                machine.cyclesPerSecond(),
                machine.video()
                        .map(video -> video.linesPerFrame() * video.cyclesPerLine())
                        .orElse(0));
    }

    /** A length of time in the unit that suits it: cycles, whole frames or seconds. */
    public String words(long cycles) {
        if (cycles >= FEW_SECONDS * cyclesPerSecond) {
            return String.format(Locale.ROOT, "%.1f s", cycles / cyclesPerSecond);
        }
        return cyclesPerFrame > 0 && cycles >= cyclesPerFrame
                ? Notation.count(cycles / cyclesPerFrame, "frame")
                : String.format(Locale.ROOT, "%,d cycle%s", cycles, cycles == 1 ? "" : "s");
    }
}

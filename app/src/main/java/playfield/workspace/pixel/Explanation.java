package playfield.workspace.pixel;

import java.util.List;
import java.util.Optional;
import playfield.emulator.machine.Video;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.RegisterLog;
import playfield.workspace.debug.Debugger;

/**
 * Why a pixel of the paused screen has its colour.
 *
 * @param colour GTIA's value for it, as it was drawn
 * @param argb the same as {@code 0xAARRGGBB}
 * @param causes from the colour back to the display list
 * @param whyNot why there are no causes; otherwise empty
 */
public record Explanation(int line, int clock, int colour, int argb, List<Cause> causes, String whyNot) {
    /** Of a pixel of the half-drawn picture; empty on a machine with none. */
    public static Optional<Explanation> of(Debugger debugger, int x, int y) {
        return debugger.machine().video().flatMap(video -> {
            int line = Raster.FIRST_LINE + y;
            int beam = Raster.position(video.beam().line(), video.beam().cycle());
            boolean drawnAnew = Raster.position(line, Raster.clockOf(x) / 2) < beam;
            return Frame.counted(debugger, drawnAnew ? 0 : -1)
                    .map(frame -> explain(debugger, frame, x, line, drawn(video, x, y)));
        });
    }

    private static int drawn(Video video, int x, int y) {
        var pixels = new byte[video.width() * video.height()];
        video.copyPartialFrame(pixels);
        return pixels[y * video.width() + x] & 0xFF;
    }

    private static Explanation explain(Debugger debugger, Frame frame, int x, int line, int drawn) {
        String whyNot = "It was drawn before history begins. Step a frame, and ask again.";
        if (frame.knows(line)) {
            var bytes = new FetchedBytes(frame, debugger.history().past());
            var registers = new RegisterLog(frame, bytes);
            Trace trace = new Tracer(frame, registers, bytes, line).at(x);
            if (trace.isWhole() && trace.colour() == drawn) {
                List<Cause> causes = new Causes(debugger, frame, registers, bytes, trace).all();
                return new Explanation(line, trace.clock(), drawn, frame.argb(drawn), causes, "");
            }
            whyNot = "This frame's fetches and writes do not account for it. That happens where ANTIC's DMA has run"
                    + " away, or where the debugger changed a register.";
        }
        return new Explanation(line, Raster.clockOf(x), drawn, frame.argb(drawn), List.of(), whyNot);
    }
}

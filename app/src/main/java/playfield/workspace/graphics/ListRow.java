package playfield.workspace.graphics;

import java.util.List;
import java.util.Optional;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.emulator.antic.Mode;
import playfield.workspace.beam.Band;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.Step;
import playfield.workspace.chips.Meanings;
import playfield.workspace.inspect.Labels;

/**
 * A band of the display list in words.
 *
 * @param screen where its first screen byte lies
 * @param handler for a DLI, the Proc that it led to
 * @param warning a mistake that it shows; may be empty
 */
public record ListRow(Band band, String words, String screen, String handler, String warning, Optional<Span> source) {
    private static final int OS_ROM = 0xC000;

    public static List<ListRow> in(Frame frame) {
        return Band.runs(frame).stream().map(band -> of(frame, band)).toList();
    }

    private static ListRow of(Frame frame, Band band) {
        return new ListRow(
                band,
                (band.count() > 1 ? band.count() + " × " : "") + Meanings.instruction(band.instruction()),
                band.screen().isEmpty() ? "" : named(frame, band.screen().getAsInt()),
                band.interrupts() ? handler(frame, band) : "",
                warning(frame, band),
                frame.source().spanAt(band.address()));
    }

    private static String named(Frame frame, int address) {
        return (Notation.address(address) + " "
                        + new Labels(frame.source()).within(address).orElse(""))
                .strip();
    }

    /** The first code of the interrupt that is outside the OS, which only passes it on. */
    private static String handler(Frame frame, Band band) {
        int line = Mode.of(band.instruction()) == Mode.JUMP ? band.firstLine() : band.endLine() - 1;
        boolean entered = false;
        for (int at = Raster.position(line, 0); at < Raster.position(line + 2, 0); at++) {
            Optional<Step> step = frame.step(at).filter(it -> "dli".equals(it.interrupt()));
            entered |= step.filter(Step::isEntry).isPresent();
            if (entered && step.filter(it -> it.address() < OS_ROM).isPresent()) {
                int address = step.get().address();
                return new Labels(frame.source()).within(address).orElse(Notation.address(address));
            }
        }
        return entered ? "" : "not taken";
    }

    /** ANTIC's counters wrap at 4 KB of screen and at 1 KB of list, which is seldom what was meant. */
    private static String warning(Frame frame, Band band) {
        int screen = -1;
        int list = -1;
        for (int at = Raster.position(band.firstLine(), 0); at < Raster.position(band.endLine(), 0); at++) {
            switch (frame.use(at)) {
                case SCREEN -> screen = frame.address(at);
                case DISPLAY_LIST -> list = frame.address(at);
                default -> {}
            }
        }
        if (screen >= 0 && screen < band.screen().orElse(0)) {
            return "wraps at 4 KB";
        }
        boolean atEnd = (list & 0x3FF) == 0x3FF && Mode.of(band.instruction()) != Mode.JUMP;
        return list < band.address() || atEnd ? "list wraps at 1 KB" : "";
    }
}

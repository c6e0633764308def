package playfield.workspace.chips;

import java.util.List;
import playfield.emulator.atari.Atari;
import playfield.workspace.debug.Debugger;

/** Decodes a chip's state. */
public final class Readings {
    private Readings() {}

    /** Always the same readings of a chip in the same order; none on a machine that is no Atari. */
    public static List<Reading> of(Debugger debugger, Chip chip) {
        if (!(debugger.machine() instanceof Atari atari)) {
            return List.of();
        }
        return switch (chip) {
            case ANTIC -> VideoReadings.antic(atari.anticState(), debugger.source());
            case GTIA -> VideoReadings.gtia(atari);
            case POKEY -> PortReadings.pokey(atari.pokeyState(), atari.cyclesPerSecond());
            case PIA -> PortReadings.pia(atari.piaState(), atari.config().model());
        };
    }
}
